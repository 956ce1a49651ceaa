#include "merge_output.hpp"

#include "doom/tokens.hpp"
#include "doom/zdoom_scripts.hpp"
#include "scripts.hpp"

namespace mw::wadtex {
namespace {

// Decides the name of each patch in the result. The last lump of a name serves every texture, so
// only one picture can keep it: the base's if a texture needs that, since it cannot be moved.
class PatchShelf {
public:
    PatchShelf(const Base& base, NameMint& mint, PackWriter& out)
        : base_(base), mint_(mint), out_(out) {}

    // Keeps patches from a name that `lump` has in the result. Vanilla tells no sections apart.
    void reserve(LumpName name, const Lump* lump) { reserved_.emplace(name, lump); }

    LumpName place(const Lump& patch) {
        const auto [known, is_new] = names_.try_emplace(&patch, patch.name);
        if (is_new)
            known->second = find_place(patch);
        return known->second;
    }

    // The name that the patch was placed under, or its own.
    LumpName name_of(const Lump& patch) const {
        return names_.contains(&patch) ? names_.at(&patch) : patch.name;
    }

private:
    struct Variant {
        const Lump* picture;
        LumpName name;
    };

    LumpName find_place(const Lump& patch) {
        std::vector<Variant>& variants = variants_[patch.name];
        for (const Variant& variant : variants)
            if (same_patch(variant.picture, &patch))
                return variant.name;

        const auto [first, end] = reserved_.equal_range(patch.name);
        const bool is_reserved = std::any_of(
            first, end, [&](const auto& entry) { return !same_bytes(*entry.second, patch); });
        const bool is_free =
            variants.empty() && !is_reserved && base_.set.flat(patch.name) == nullptr;
        const LumpName name = is_free || base_.holds(&patch) ? patch.name : mint_.like(patch.name);
        if (!base_.holds(&patch))
            out_.add(Section::patches, name, patch.bytes());
        variants.push_back({&patch, name});
        return name;
    }

    const Base& base_;
    NameMint& mint_;
    PackWriter& out_;
    std::unordered_multimap<LumpName, const Lump*> reserved_;
    NameMap<std::vector<Variant>> variants_;
    std::unordered_map<const Lump*, LumpName> names_;
};

// ZDoom also takes a flat or a TX_ picture as a patch. Those stay where they are.
bool is_shelved(const Lump* picture) {
    return picture != nullptr && picture->section != Section::flats &&
           picture->section != Section::textures;
}

void shelve_patches(const Base& base, std::span<const Pack> packs, const Tables& tables,
                    PatchShelf& shelf) {
    std::vector<const Lump*> needed;
    for (const auto* table : {&tables.walls, &tables.extras, &base.tables.extras})
        for (const Wall& wall : *table)
            std::ranges::copy_if(wall.texture.pictures, back_inserter(needed), is_shelved);
    std::stable_partition(needed.begin(), needed.end(),
                          [&](const Lump* lump) { return base.holds(lump); });
    for (const Lump* patch : needed)
        shelf.place(*patch);

    for (const Pack& pack : packs) {
        const std::unordered_set<const Lump*> patches = patches_of(pack);
        for (const Lump& lump : pack.wad.lumps())
            if (patches.contains(&lump) &&
                pack.wad.find(lump.name, {Section::global, Section::patches}) == &lump)
                shelf.place(lump);
    }
}

// Strife's layout stays if the base has it, or every pack does.
ListLayout merged_layout(const Base& base, std::span<const Pack> packs) {
    const auto is_doom = [](const Pack& pack) {
        return pack.has_lists() && pack.layout == ListLayout::doom;
    };
    return std::ranges::any_of(packs, is_doom) || std::ranges::none_of(packs, &Pack::has_lists)
               ? base.set.layout()
               : ListLayout::strife;
}

void add_tables(const Base& base, std::span<const Pack> packs, const Tables& tables,
                const PatchShelf& shelf, PackWriter& out) {
    const auto any_has = [&](LumpName name) {
        return std::ranges::any_of(
            packs, [&](const Pack& pack) { return pack.wad.find(name) != nullptr; });
    };
    std::vector<Wall> walls = tables.walls;
    bool differs = any_has("PNAMES") || std::ranges::any_of(packs, &Pack::has_lists);
    for (Wall& wall : walls) {
        Texture& texture = wall.texture;
        for (std::size_t i = 0; i < texture.pictures.size(); ++i)
            if (texture.pictures[i] != nullptr)
                texture.def.patches[i].patch = shelf.name_of(*texture.pictures[i]);
        const Texture* stock = base.wall(wall.name());
        differs |= stock == nullptr || stock->def != texture.def;
    }
    if (differs)
        out.add_lists(lists_of(walls, merged_layout(base, packs),
                               find_lump(base.set.wads(), "TEXTURE2") != nullptr),
                      base.set.pnames());

    if (any_has("ANIMATED") || !std::ranges::equal(tables.cycles, base.tables.cycles, {},
                                                   &Cycle::animation, &Cycle::animation))
        out.add_animated(tables.cycles);
    if (any_has("SWITCHES") || tables.switches != base.tables.switches)
        out.add_owned(Section::global, "SWITCHES", write_switches(tables.switches));
}

// In ZDoom's maps a wall's name may stand on a floor, and a flat's on a wall.
Renames renames_in_maps(const Base& base, const Pack& pack) {
    Renames renames = pack.renames;
    NameSet own_flats;
    for (const Flat& flat : pack.tables.flats)
        own_flats.insert(flat.name);
    for (const auto& [from, to] : pack.renames.walls)
        if (!own_flats.contains(from) && base.set.flat(from) == nullptr)
            renames.flats.emplace(from, to);
    NameSet walls;
    for (const auto* table : {&pack.tables.walls, &pack.tables.extras})
        for (const Wall& wall : *table)
            walls.insert(wall.name());
    for (const auto& [from, to] : pack.renames.flats)
        if (!walls.contains(from) && base.wall(from) == nullptr)
            renames.walls.emplace(from, to);
    return renames;
}

void add_cargo(const Cargo& cargo, const Renames& renames, PackWriter& out) {
    const bool has_renames = !renames.walls.empty() || !renames.flats.empty();
    for (const Lump* lump : cargo.lumps) {
        const LumpName name = lump->name == cargo.lumps.front()->name ? cargo.name : lump->name;
        if (has_renames && is_map_info(*lump))
            out.add_text(name, script_with_new_names(lump->text(), renames));
        else if (auto bytes = has_renames ? with_new_names(*lump, renames) : std::nullopt)
            out.add_owned(cargo.section, name, std::move(*bytes));
        else
            out.add(cargo.section, name, lump->bytes());
    }
}

// A pack's TEXTURES, without the definitions that lost or folded, and with the new names.
std::string merged_script(const Lump& script, const Pack& pack, const Tables& tables,
                          const PatchShelf& shelf) {
    NameSet kept;
    for (const Wall& extra : tables.extras)
        if (extra.texture.source == &script)
            kept.insert(extra.name());
    std::vector<TextEdit> edits;
    const auto edit = [&](std::string_view old, LumpName name) {
        if (name != old)
            edits.push_back({old, std::string(name.text())});
    };
    for (const ScriptedTexture& scripted : read_textures_script(script.blob())) {
        const LumpName name = renamed(pack.renames.walls, scripted.def.name);
        if (scripted.is_surface && !kept.contains(name)) {
            edits.push_back({scripted.whole});
            continue;
        }
        if (scripted.is_surface)
            edit(scripted.name, name);
        for (const std::string_view part : scripted.patch_names) {
            const Lump* patch = pack.wad.find(part, {Section::global, Section::patches});
            edit(part, patch != nullptr
                           ? shelf.name_of(*patch)
                           : renamed(pack.renames.flats, renamed(pack.renames.walls, part)));
        }
    }
    return edited(script.text(), std::move(edits));
}

void add_scripts(std::span<const Pack> packs, const Tables& tables, const PatchShelf& shelf,
                 PackWriter& out) {
    std::map<LumpName, std::vector<std::string>> scripts;
    for (const Pack& pack : packs) {
        for (const Lump& lump : pack.wad.lumps()) {
            if (!adds_up(lump))
                continue;
            std::string text = lump.name == "TEXTURES"
                                   ? merged_script(lump, pack, tables, shelf)
                                   : script_with_new_names(lump.text(), pack.renames);
            if (std::ranges::count(scripts[lump.name], text) == 0)
                scripts[lump.name].push_back(std::move(text));
        }
    }
    for (const auto& [name, texts] : scripts)
        out.add_text(name, fmt::format("{}", fmt::join(texts, "\n")));
}

} // namespace

MergedWad write_merged(const Base& base, std::span<const Pack> packs, const Tables& tables,
                       std::span<const Cargo> cargo, NameMint& mint) {
    PackWriter out;
    PatchShelf shelf(base, mint, out);
    std::vector<Renames> renames;
    for (const Pack& pack : packs)
        renames.push_back(renames_in_maps(base, pack.made_for ? packs[*pack.made_for] : pack));
    for (const Cargo& item : cargo) {
        add_cargo(item, renames[item.pack], out);
        if (!item.lumps.empty())
            shelf.reserve(item.name, item.lumps.back());
    }
    for (const Flat& flat : tables.flats) {
        out.add(Section::flats, flat.name, flat.lump->bytes());
        shelf.reserve(flat.name, flat.lump);
    }
    for (const Wall& extra : tables.extras) {
        if (extra.texture.kind != TextureKind::tx_picture)
            continue;
        out.add(Section::textures, extra.name(), extra.texture.source->bytes());
        shelf.reserve(extra.name(), extra.texture.source);
    }
    shelve_patches(base, packs, tables, shelf);
    add_scripts(packs, tables, shelf, out);
    add_tables(base, packs, tables, shelf, out);

    MergedWad merged{out.write(), out.count(Section::patches)};
    for (const Pack& pack : packs)
        for (const Lump& lump : pack.wad.lumps())
            if (const LumpName name = shelf.name_of(lump); name != lump.name)
                merged.renamed_patches.push_back({"patch", file_of(pack.wad), lump.name, name});
    return merged;
}

} // namespace mw::wadtex
