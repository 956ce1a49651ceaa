#include "packs/pack.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

// A list is taken for another IWAD's if it redefines this many stock textures without a picture of
// its own. Fewer will do if it also lacks some.
constexpr std::size_t restatements_alone = 64;
constexpr std::size_t restatements_with_gaps = 16;

bool has_texture_lists(const Wad& wad) {
    return std::ranges::any_of(texture_list_names, [&](LumpName list) {
        return wad.find(list, {Section::global}) != nullptr;
    });
}

// How well a pack's lists read through a PNAMES: first by having no bad index, then by how many
// stock textures come out as the base has them.
std::pair<bool, int> fit_of(const Lump& pnames, const Wad& pack, const Base& base) {
    std::pair fit(true, 0);
    for (const char* list : texture_list_names) {
        const Lump* lump = pack.find(list, {Section::global});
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
    if (nearest == nullptr || pack.find("PNAMES") != nullptr || !has_texture_lists(pack))
        return std::nullopt;
    const Lump* stock = find_lump(base.set.wads(), "PNAMES");
    if (stock != nullptr && fit_of(*stock, pack, base) > fit_of(*nearest, pack, base))
        return std::nullopt;
    const LumpView lump{"PNAMES", nearest->bytes()};
    return Wad(Blob(*nearest->holder, write_pwad({&lump, 1})));
}

// Some packs come as several files, with the lists in one and the patches in another.
void borrow_missing_patches(TextureTables& tables, std::span<const Wad> wads) {
    for (TableEntry& wall : tables.walls)
        for (std::size_t i = 0; i < wall.texture.pictures.size(); ++i)
            if (const auto& patch = wall.texture.def.patches[i].patch;
                patch && wall.texture.lacks_patch(i))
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
    std::vector<TableEntry*> suspects;
    std::size_t stock_names = 0;
    for (TableEntry& wall : pack.tables.walls) {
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
    for (TableEntry* wall : suspects)
        wall->change = wall->texture.lacks_patches() ? Change::none : Change::restated;
}

Pack read_pack(std::span<const Wad> wads, std::size_t place, const Base& base,
               TableReader& reader) {
    Pack pack{wads[place]};
    std::vector<Wad> loaded = stacked(base.set.wads(), {});
    if (auto pnames = borrowed_pnames(wads.first(place), pack.wad, base))
        loaded.push_back(std::move(*pnames));
    loaded.push_back(pack.wad);
    pack.set =
        std::make_shared<const TextureSet>(load_soundly(std::move(loaded), base.set.rules()));
    const TextureSet& set = *pack.set;
    pack.tables = reader.read(set, {&pack.wad, 1});
    borrow_missing_patches(pack.tables, wads);

    for (const Texture& texture : set.textures())
        if (const Texture* shown = set.listed_texture(texture.name());
            texture.is_listed() && pack.wad.holds(texture.source) && !same_recipe(texture, *shown))
            pack.hidden.push_back(texture.name());
    for (TableEntry& wall : pack.tables.walls)
        wall.change = change_in(wall.texture, base);
    mark_restatements(pack, base);
    for (TableEntry& wall : pack.tables.walls)
        if (const Texture* stock = base.wall(wall.name());
            stock != nullptr && wall.change == Change::deliberate &&
            base.set.painter().same_look(wall.texture, *stock))
            wall.change = Change::unseen;
    for (TableEntry& flat : pack.tables.flats)
        if (const Texture* stock = base.set.flat(flat.name());
            stock != nullptr && same_recipe(*stock, flat.texture))
            flat.change = Change::unseen;
    return pack;
}

} // namespace

bool Pack::has_lists() const {
    return has_texture_lists(wad);
}

Names Pack::listed_names() const {
    Names names;
    for (const TableEntry& wall : tables.walls)
        if (wad.holds(wall.texture.source))
            names.push_back(wall.name());
    return names;
}

Names Pack::walls_with(Change change) const {
    Names names;
    for (const TableEntry& wall : tables.walls)
        if (wall.change == change)
            names.push_back(wall.name());
    return names;
}

Packs::Packs(std::span<const Wad> base_wads, std::span<const Wad> wads, const Target& target)
    : new_names(stacked(base_wads, wads)), reader(new_names),
      base(stacked(base_wads, {}), target, reader) {
    for (std::size_t place = 0; place < wads.size(); ++place)
        packs.push_back(read_pack(wads, place, base, reader));
}

bool has_own_colours(const Pack& pack) {
    if (pack.has_lists())
        return true;
    std::unordered_set<const Lump*> in_maps;
    for (const MapLumps& map : pack.wad.is_pk3() ? std::vector<MapLumps>() : find_maps(pack.wad))
        for (const Lump& lump : map.lumps)
            in_maps.insert(&lump);
    return std::ranges::any_of(pack.wad.lumps(), [&](const Lump& lump) {
        return !in_maps.contains(&lump) &&
               (lump.name == "TEXTURES" || picture_header(lump).is_paletted());
    });
}

void require_patch_names(const TextureSet& set, const Wad& pack) {
    for (const Texture& texture : set.textures())
        for (const Placement& at : texture.def.patches)
            if (!at.patch && pack.holds(texture.source))
                fail(texture.source->origin(), "texture {} uses patch {}, past the end of PNAMES",
                     texture.name(), at.index);
}

bool is_shadowed(const Lump& lump, std::span<const Pack> packs) {
    return lump.file != nullptr && std::ranges::any_of(packs, [&](const Pack& pack) {
               return pack.wad.holds(&lump) && pack.wad.find(lump.name, {lump.section}) != &lump;
           });
}

std::unordered_set<const Lump*> patches_of(const TextureSet& set, const Wad& pack) {
    std::unordered_set<const Lump*> patches;
    for (const Lump& lump : pack.lumps())
        if (lump.section == Section::patches)
            patches.insert(&lump);
    if (pack.is_pk3())
        return patches;
    if (const Lump* pnames = pack.find("PNAMES"))
        for (const LumpName name : read_pnames(pnames->blob()))
            if (const Lump* lump = pack.find(name, {Section::global}))
                patches.insert(lump);
    for (const Surface surface : both_surfaces)
        for (const Texture& texture : set.table(surface))
            for (const Lump* lump : texture.pictures)
                if (pack.holds(lump) && lump->section == Section::global)
                    patches.insert(lump);
    return patches;
}

} // namespace mw::doom
