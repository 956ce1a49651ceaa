#include "packs/export.hpp"

#include "base/parallel.hpp"
#include "doom/picture_png.hpp"
#include "doom/text_rows.hpp"
#include "game/doom/source/conversion.hpp"
#include "packs/merge/merge.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

struct ExportedLump {
    const Lump* lump;
    Section section;
    std::string stem;
};

ExportedFile text_file(std::string_view path, std::string_view text) {
    return {std::string(path), Bytes(text.begin(), text.end())};
}

// An IWAD is a whole game, of which only the textures and their colours are wanted.
bool belongs_to_textures(const Lump& lump, Section section) {
    static const NameSet companions{"PLAYPAL", "COLORMAP", "TEXTURES", "ANIMDEFS"};
    return section == Section::patches || section == Section::flats ||
           section == Section::textures || companions.contains(lump.name);
}

std::vector<ExportedLump> lumps_to_export(const Pack& pack, std::span<const MapLumps> maps) {
    std::unordered_set<const Lump*> in_maps;
    for (const MapLumps& map : maps)
        for (const Lump& lump : map.lumps)
            in_maps.insert(&lump);
    const std::unordered_set<const Lump*> patches = patches_of(*pack.set, pack.wad);
    std::unordered_set<const Lump*> placed; // A sprite can serve as a patch.
    for (const TableEntry& wall : pack.tables.walls)
        placed.insert(wall.texture.pictures.begin(), wall.texture.pictures.end());

    std::vector<ExportedLump> lumps;
    for (const Lump& lump : pack.wad.lumps()) {
        const Section section = patches.contains(&lump) ? Section::patches : lump.section;
        const bool is_wanted =
            !pack.wad.is_iwad() || belongs_to_textures(lump, section) || placed.contains(&lump);
        if (is_wanted && section != Section::marker && !is_table_lump(lump) &&
            !in_maps.contains(&lump))
            lumps.push_back({&lump, section});
    }
    std::map<std::pair<Section, LumpName>, int> repeats;
    for (auto lump = lumps.rbegin(); lump != lumps.rend(); ++lump)
        lump->stem = file_stem(lump->lump->name, repeats[{lump->section, lump->lump->name}]++);
    return lumps;
}

// The engines draw a post wherever it says, even below the picture's own height.
bool overhangs(const Lump& lump) {
    const PackedPicture picture(lump.bytes());
    std::vector<Post> posts;
    for (int x = 0; x < picture.width(); ++x) {
        picture.read_column(x, posts);
        if (!posts.empty() && posts.back().row + std::ssize(posts.back().pixels) > picture.height())
            return true;
    }
    return false;
}

// Nothing if the lump is no picture, or a PNG could not hold all of it.
std::optional<Picture> editable_picture(const ExportedLump& item) {
    const ByteView bytes = item.lump->bytes();
    try {
        if (item.section == Section::flats) {
            Picture flat = read_flat(bytes);
            const bool is_whole = flat.pixels.size() == bytes.size();
            return is_whole && is_flat_shape(flat.width, flat.height)
                       ? std::optional(std::move(flat))
                       : std::nullopt;
        }
        const bool holds_pictures = item.section == Section::patches ||
                                    item.section == Section::textures ||
                                    item.section == Section::sprites;
        if (holds_pictures && !overhangs(*item.lump))
            return read_picture(bytes);
    } catch (const Error&) {
        // It is exported as it is.
    }
    return std::nullopt;
}

ExportedFile exported(const ExportedLump& item, const Palette& palette) {
    const std::string path = fmt::format("{}/{}", folder_of(item.section), item.stem);
    const ByteView bytes = item.lump->bytes();
    if (is_png(bytes))
        return {path + std::string(raw_png_ending), Bytes(bytes.begin(), bytes.end())};
    if (const auto picture = editable_picture(item))
        return {path + ".png", png_of(*picture, palette)};
    return {path + ".lmp", Bytes(bytes.begin(), bytes.end())};
}

// Only what differs from the base, if `build` would get the same lists back from that. Such a
// source builds against any IWAD.
ListTexts list_texts(const Base& base, const TextureLists& lists,
                     std::span<const Animation> animations) {
    ListTexts texts;
    for (std::size_t i = 0; i < lists.size(); ++i) {
        if (!lists[i])
            continue;
        texts[i] = TextureText{*lists[i]};
        std::erase_if(texts[i]->list.textures, [&](const TextureDef& def) {
            const Texture* stock = base.wall(def.name);
            return stock != nullptr && stock->def == def;
        });
    }
    const TextureLists rebuilt = lay_over(base, texts, animations);
    bool suffices = !base.tables.walls.empty();
    for (std::size_t i = 0; i < lists.size(); ++i)
        suffices &= !lists[i] || (lists[i] == rebuilt[i]);
    suffices &=
        std::ranges::any_of(texts, [](const auto& t) { return t && !t->list.textures.empty(); });
    for (std::size_t i = 0; i < lists.size(); ++i)
        if (lists[i] && !suffices)
            texts[i] = TextureText{*lists[i], true};
    return texts;
}

// Returns how many textures were written out.
std::size_t add_list_files(const Base& base, const Wad& wad, const TextureSet& set,
                           std::vector<ExportedFile>& files) {
    TextureLists lists;
    for (std::size_t i = 0; i < lists.size(); ++i)
        if (const Lump* lump = wad.find(texture_list_names[i]))
            lists[i] = read_texture_list(lump->blob(), set.pnames());
    const ListTexts texts = list_texts(base, lists, set.animations());
    std::size_t textures = 0;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (texts[i] || i == 0)
            files.push_back(
                text_file(list_files[i], write_texture_text(texts[i].value_or(TextureText()))));
        textures += texts[i] ? texts[i]->list.textures.size() : 0;
    }

    PatchNames derived(base.set.pnames());
    for (const auto& list : lay_over(base, texts, set.animations()))
        if (list)
            write_texture_list(*list, derived);
    const bool is_complete =
        std::ranges::any_of(texts, [](const auto& t) { return t && t->complete; });
    if (wad.find("PNAMES") != nullptr && (is_complete || derived.names() != set.pnames())) {
        std::string text = "; The start of PNAMES. Patches that it lacks are added.\n";
        for (const LumpName name : set.pnames())
            text += escaped(name) + '\n';
        files.push_back(text_file(pnames_file, text));
    }
    return textures;
}

ExportedFile table_text(const Base& base, const Wad& wad, const TextureSet& set) {
    TableText text;
    if (wad.find("ANIMATED") != nullptr) {
        text.animations = set.animations();
        text.complete_animations =
            lay_over(base.set.animations(), text.animations) != text.animations;
    }
    if (wad.find("SWITCHES") != nullptr) {
        text.switches = set.switches();
        text.complete_switches = lay_over(base.set.switches(), text.switches) != text.switches;
    }
    return text_file(table_file, write_table_text(text));
}

ExportedFile order_text(std::span<const ExportedLump> lumps, bool is_iwad) {
    std::map<Section, std::string> sections;
    for (const ExportedLump& lump : lumps)
        sections[lump.section] += lump.stem + '\n';
    std::string text = fmt::format("{}\n", exported_order_heading);
    if (!is_iwad)
        text += fmt::format("#! {}\n", exported_pack_note);
    for (const auto& [section, names] : sections)
        text += fmt::format("\n[{}]\n{}", folder_of(section), names);
    return text_file(order_file, text);
}

void add_map_files(std::span<const MapLumps> maps, std::vector<ExportedFile>& files) {
    NameMap<int> repeats;
    for (const MapLumps& map : maps) {
        PackWriter out;
        out.add_map(map, map.name());
        files.push_back(
            {fmt::format("{}/{}.wad", maps_folder, file_stem(map.name(), repeats[map.name()]++)),
             out.write_wad()});
    }
}

ExportedPack export_wad(const Wad& wad, const Mod& mod, const Path& palette_file, int jobs) {
    const Packs all(wad.is_iwad() ? std::span<const Wad>() : mod.base(), {&wad, 1}, mod.target());
    const TextureSet& set = *all.packs.front().set;
    require_patch_names(set, wad);
    const Palette palette = palette_for(set, palette_file);

    const std::vector<MapLumps> maps = find_maps(wad);
    const std::vector<ExportedLump> lumps = lumps_to_export(all.packs.front(), maps);
    ExportedPack pack{.is_iwad = wad.is_iwad()};
    pack.files = parallel_map(lumps, jobs,
                              [&](const ExportedLump& lump) { return exported(lump, palette); });
    pack.textures = add_list_files(all.base, wad, set, pack.files);
    pack.files.push_back(table_text(all.base, wad, set));
    pack.files.push_back(order_text(lumps, wad.is_iwad()));
    if (!wad.is_iwad())
        add_map_files(maps, pack.files);
    pack.patches = std::ranges::count(lumps, Section::patches, &ExportedLump::section);
    pack.flats = std::ranges::count(lumps, Section::flats, &ExportedLump::section);
    pack.other_lumps = lumps.size() - pack.patches - pack.flats + (wad.is_iwad() ? 0 : maps.size());
    return pack;
}

} // namespace

ExportedPack export_pack(const Mod& mod, const Path& palette, int jobs) {
    if (mod.own().size() == 1 && !mod.own()[0].is_pk3())
        return export_wad(mod.own()[0], mod, palette, jobs);
    const Merge merge = as_one_file(mod.own(), mod, mod.own()[0].origin().file, PackForm::wad);
    ExportedPack pack =
        merge.file ? export_wad(merge.file->wad, mod, palette, jobs) : ExportedPack();
    pack.findings = merge.findings;
    return pack;
}

} // namespace mw::doom
