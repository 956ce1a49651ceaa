#include "game/doom/tables/pack_writer.hpp"

#include "base/name.hpp"
#include "doom/pk3.hpp"
#include "game/doom/tables/frame_order.hpp"

#include <algorithm>

namespace mw::doom {

namespace {

bool is_global_in_wad(Section section) {
    return section == Section::global || section == Section::graphics ||
           section == Section::sounds || section == Section::music;
}

std::string stored_path(const Lump& lump) {
    return lump.file != nullptr ? lump.file->entry().stored_path : "";
}

} // namespace

PackForm form_named_by(const Path& path) {
    const std::string name = path.string();
    return has_extension(name, ".pk3") || has_extension(name, ".ipk3") ||
                   has_extension(name, ".zip")
               ? PackForm::pk3
               : PackForm::wad;
}

Lump PackWriter::owned(Section section, LumpName name, Bytes bytes) {

    return {.name = name,
            .section = section,

            .bytes_in_wad = owned_.emplace_back(std::move(bytes))};
}

void PackWriter::add(const Lump& lump, Section section, LumpName name) {
    const bool stays = section == lump.section && name == lump.name;
    Item& item = sections_[section].emplace_back(Item{lump, stays ? stored_path(lump) : ""});
    item.lump.section = section;
    item.lump.name = name;
}

void PackWriter::add(Section section, LumpName name, Bytes bytes) {
    add(owned(section, name, std::move(bytes)));
}

void PackWriter::add_text(LumpName name, std::string_view text) {
    add(Section::global, name, Bytes(text.begin(), text.end()));
}

void PackWriter::add_edited(const Lump& lump, ByteView bytes) {
    add(lump.section, lump.name, Bytes(bytes.begin(), bytes.end()));
    sections_[lump.section].back().path = stored_path(lump);
}

void PackWriter::add_file(std::string path, ByteView bytes) {
    add(Section::unnamed, {}, Bytes(bytes.begin(), bytes.end()));
    sections_[Section::unnamed].back().path = std::move(path);
}

void PackWriter::add_map(const MapLumps& map, LumpName name, const Renames& renames) {
    Item item{.map = {map.lumps.begin(), map.lumps.end()}};
    item.map.front().name = name;
    bool is_unchanged = name == map.name();
    if (!renames.walls.empty() || !renames.flats.empty())
        for (Lump& lump : item.map)
            if (auto bytes = with_new_names(lump, renames)) {
                lump = owned(Section::global, lump.name, std::move(*bytes));
                is_unchanged = false;
            }
    item.lump = map.file != nullptr && is_unchanged ? *map.file : item.map.front();
    item.path = stored_path(item.lump);
    sections_[Section::global].push_back(std::move(item));
}

void PackWriter::add_all(const Wad& wad) {
    const std::vector<MapLumps> maps = find_maps(wad);
    auto map = maps.begin();
    for (std::span<const Lump> rest = wad.lumps(); !rest.empty();) {
        const bool is_map = map != maps.end() &&
                            (map->file != nullptr ? map->file : map->lumps.data()) == rest.data();
        if (is_map)
            add_map(*map, map->name());
        else if (rest.front().section != Section::marker)
            add(rest.front());
        rest = rest.subspan(is_map && map->file == nullptr ? map->lumps.size() : 1);
        map += is_map ? 1 : 0;
    }
}

void PackWriter::keep_together(Section section, Names frames) {
    runs_.emplace(section, std::move(frames));
}

void PackWriter::add_lists(const TextureLists& lists, Names pnames) {
    PatchNames names(std::move(pnames));
    std::size_t textures = 0;
    for (std::size_t i = 0; i < lists.size(); ++i) {
        if (!lists[i])
            continue;
        add(Section::global, texture_list_names[i], write_texture_list(*lists[i], names));
        textures += lists[i]->textures.size();
    }
    if (textures > max_table_size)
        fail("there would be {} textures, and the engines can number only 32,767; prune the packs "
             "first",
             textures);
    add(Section::global, "PNAMES", names.write());
}

Names PackWriter::names_between(Section section, LumpName first, LumpName last) const {
    Names names;
    Names found;
    for (const Item& item :
         count(section) > 0 ? std::span(sections_.at(section)) : std::span<const Item>()) {
        if (item.lump.name == first)
            names.clear();
        else if (names.empty())
            continue;
        if (names.emplace_back(item.lump.name) == last)
            found = names;
    }
    return found;
}

std::size_t PackWriter::count(Section section) const {
    return sections_.contains(section) ? sections_.at(section).size() : 0;
}

std::vector<const PackWriter::Item*> PackWriter::in_wad_order(Section section) const {
    const std::vector<Item>& items = sections_.at(section);
    FrameOrder order;
    for (auto [run, end] = runs_.equal_range(section); run != end; ++run)
        order.require(run->second);
    Names names(items.size());
    NameSet later; // Only the last of a name is a frame.
    for (std::size_t i = runs_.contains(section) ? items.size() : 0; i-- > 0;)
        if (later.insert(items[i].lump.name).second)
            names[i] = items[i].lump.name;
    std::vector<const Item*> arranged;
    for (const std::size_t place : order.arranged(names))
        arranged.push_back(&items[place]);
    return arranged;
}

Bytes PackWriter::write_wad(bool is_game) const {
    std::vector<LumpView> lumps;
    const auto add_section = [&](Section section) {
        for (const Item* item : in_wad_order(section))
            for (const Lump& lump : item->map.empty() ? std::span(&item->lump, 1) : item->map)
                lumps.push_back({std::string(lump.name.text()), lump.bytes()});
    };
    for (const auto& [section, items] : sections_)
        if (is_global_in_wad(section))
            add_section(section);
    for (const SectionMarks& marks : marked_sections()) {
        if (count(marks.section) == 0)
            continue;
        const std::string prefix(marks.prefix);
        lumps.push_back({is_game ? prefix + "_START" : std::string(marks.pwad_start)});
        add_section(marks.section);
        lumps.push_back({is_game ? prefix + "_END" : std::string(marks.pwad_end)});
    }
    return write_pwad(lumps);
}

PackFile PackWriter::finish(const Path& path, PackForm form, const Iwad& iwad, bool is_game) const {
    std::vector<std::string> left_out;
    if (form == PackForm::pk3) {
        const Archive archive = Archive::gather(path, ArchiveKind::zip, pk3_files(left_out));
        return {archive, Wad(archive, iwad.filters()), std::move(left_out)};
    }
    if (sections_.contains(Section::unnamed)) {
        std::unordered_set<const Pk3File*> held;
        for (const auto& [section, items] : sections_)
            for (const Item& item : items)
                if (section != Section::unnamed && item.lump.file != nullptr)
                    held.insert(item.lump.file);
        for (const Item& item : sections_.at(Section::unnamed))
            if (!held.contains(item.lump.file))
                left_out.push_back(item.path.empty() ? stored_path(item.lump) : item.path);
    }
    const Blob bytes({path.string()}, write_wad(is_game));
    return {bytes, Wad(bytes), std::move(left_out)};
}

TextureLists lists_of(std::span<const TableEntry> walls, ListLayout layout,
                      bool replaces_texture2) {
    TextureLists lists{TextureList{.layout = layout}, TextureList{.layout = layout}};
    for (const TableEntry& wall : walls)
        lists[static_cast<int>(wall.texture.kind)]->textures.push_back(wall.texture.def);
    if (lists[1]->textures.empty() && !replaces_texture2)
        lists[1].reset();
    return lists;
}

} // namespace mw::doom
