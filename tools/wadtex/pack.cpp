#include "pack.hpp"

#include <algorithm>

namespace mw::wadtex {
namespace {

// A list is taken for another IWAD's if it redefines this many stock textures without a picture of
// its own. Fewer will do if it also lacks some.
constexpr std::size_t restatements_alone = 64;
constexpr std::size_t restatements_with_gaps = 16;

// How well a pack's lists read through a PNAMES: first by having no bad index, then by how many
// stock textures come out as the base has them.
std::pair<bool, int> fit_of(const Lump& pnames, const Wad& pack, const Base& base) {
    std::pair fit(true, 0);
    for (const char* list : texture_list_names) {
        const Lump* lump = pack.find(list);
        if (lump == nullptr)
            continue;
        for (const TextureDef& def :
             read_texture_list(lump->blob(), read_pnames(pnames.blob())).textures) {
            fit.first &= std::ranges::all_of(
                def.patches, [](const Placement& at) { return at.patch.has_value(); });
            const Texture* stock = base.wall(def.name);
            fit.second += int{stock != nullptr && stock->def == def};
        }
    }
    return fit;
}

// A pack without PNAMES goes by the nearest earlier one, unless it was plainly made for the base's.
std::optional<Wad> borrowed_pnames(std::span<const Wad> earlier, const Wad& pack,
                                   const Base& base) {
    const Lump* nearest = find_lump(earlier, "PNAMES");
    if (nearest == nullptr || pack.find("PNAMES") != nullptr)
        return std::nullopt;
    const Lump* stock = find_lump(base.set.wads(), "PNAMES");
    if (stock != nullptr && fit_of(*stock, pack, base) > fit_of(*nearest, pack, base))
        return std::nullopt;
    const LumpView lump{"PNAMES", nearest->bytes()};
    return Wad(Blob(*nearest->holder, write_pwad({&lump, 1})));
}

// Some packs come as several files, with the lists in one and the patches in another.
void borrow_missing_patches(Tables& tables, std::span<const Wad> wads) {
    for (Wall& wall : tables.walls)
        for (std::size_t i = 0; i < wall.texture.pictures.size(); ++i)
            if (const auto& patch = wall.texture.def.patches[i].patch;
                patch && wall.texture.pictures[i] == nullptr)
                wall.texture.pictures[i] =
                    find_lump(wads, *patch, {Section::global, Section::patches});
}

Change change_in(const Texture& texture, const Base& base) {
    const Texture* stock = base.wall(texture.name());
    if (stock == nullptr)
        return texture.is_dummy && texture.name().text().starts_with("AA") ? Change::unseen
                                                                           : Change::deliberate;
    return stock->is_dummy || same_recipe(texture, *stock) ? Change::none : Change::deliberate;
}

void mark_restatements(Pack& pack, const Base& base) {
    std::vector<Wall*> suspects;
    std::size_t stock_names = 0;
    for (Wall& wall : pack.tables.walls) {
        if (base.wall(wall.name()) == nullptr)
            continue;
        ++stock_names;
        const auto is_own = [&](const Lump* lump) { return lump != nullptr && !base.holds(lump); };
        const auto has_patch = [](const Placement& at) { return at.patch.has_value(); };
        if (wall.change != Change::none && std::ranges::none_of(wall.texture.pictures, is_own) &&
            std::ranges::all_of(wall.texture.def.patches, has_patch))
            suspects.push_back(&wall);
    }
    const bool has_gaps = stock_names < base.tables.walls.size();
    if (suspects.size() < (has_gaps ? restatements_with_gaps : restatements_alone))
        return;
    // Where the other IWAD's patches are not to be had, the base's own definition is the better.
    for (Wall* wall : suspects)
        wall->change = wall->texture.lacks_patches() ? Change::none : Change::restated;
}

Pack read_pack(std::span<const Wad> wads, std::size_t place, const Base& base,
               TableReader& reader) {
    Pack pack{wads[place]};
    if (auto pnames = borrowed_pnames(wads.first(place), pack.wad, base))
        pack.borrowed.push_back(std::move(*pnames));
    const TextureSet set = load_soundly(
        stacked(stacked(base.set.wads(), pack.borrowed), {&pack.wad, 1}), base.set.rules());
    pack.tables = reader.read(set, {&pack.wad, 1});
    pack.layout = set.layout();
    borrow_missing_patches(pack.tables, wads);

    for (const Texture& texture : set.textures())
        if (const Texture* shown = set.listed_texture(texture.name());
            texture.is_listed() && pack.wad.holds(texture.source) && !same_recipe(texture, *shown))
            pack.hidden.push_back(texture.name());
    for (Wall& wall : pack.tables.walls)
        wall.change = change_in(wall.texture, base);
    mark_restatements(pack, base);
    for (Wall& wall : pack.tables.walls)
        if (const Texture* stock = base.wall(wall.name());
            stock != nullptr && wall.change == Change::deliberate &&
            base.set.painter().same_look(wall.texture, *stock))
            wall.change = Change::unseen;
    for (Flat& flat : pack.tables.flats)
        if (const Lump* stock = base.set.flat(flat.name);
            stock != nullptr && same_bytes(*stock, *flat.lump))
            flat.change = Change::unseen;
    return pack;
}

} // namespace

const Texture* Base::wall(LumpName name) const {
    const auto found = walls_by_name.find(name);
    return found == walls_by_name.end() ? nullptr : found->second;
}

bool Pack::has_lists() const {
    return std::ranges::any_of(texture_list_names,
                               [&](LumpName list) { return wad.find(list) != nullptr; });
}

Names Pack::walls_with(Change change) const {
    Names names;
    for (const Wall& wall : tables.walls)
        if (wall.change == change)
            names.push_back(wall.name());
    return names;
}

Packs read_packs(std::vector<Wad> base, std::span<const Wad> wads, const Target& target) {
    NameMint mint(stacked(base, wads));
    Packs all{{load_soundly(std::move(base), as_intended(target))}, {}, std::move(mint)};
    TableReader reader(all.mint);
    all.base.tables = reader.read(all.base.set, all.base.set.wads());
    for (const Wall& wall : all.base.tables.walls)
        all.base.walls_by_name[wall.name()] = &wall.texture;
    for (std::size_t place = 0; place < wads.size(); ++place)
        all.packs.push_back(read_pack(wads, place, all.base, reader));
    return all;
}

void require_patch_names(const Pack& pack) {
    for (const Wall& wall : pack.tables.walls)
        for (const Placement& at : wall.texture.def.patches)
            if (!at.patch && pack.wad.holds(wall.texture.source))
                fail(wall.texture.source->origin(),
                     "texture {} uses patch {}, past the end of PNAMES", wall.name(), at.index);
}

std::unordered_set<const Lump*> patches_of(const Pack& pack) {
    std::unordered_set<const Lump*> patches;
    for (const Lump& lump : pack.wad.lumps())
        if (lump.section == Section::patches)
            patches.insert(&lump);
    if (const Lump* pnames = pack.wad.find("PNAMES"))
        for (const LumpName name : read_pnames(pnames->blob()))
            if (const Lump* lump = pack.wad.find(name, {Section::global}))
                patches.insert(lump);
    for (const auto* table : {&pack.tables.walls, &pack.tables.extras})
        for (const Wall& wall : *table)
            for (const Lump* lump : wall.texture.pictures)
                if (pack.wad.holds(lump) && lump->section == Section::global)
                    patches.insert(lump);
    return patches;
}

} // namespace mw::wadtex
