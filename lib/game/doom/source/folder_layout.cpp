#include "game/doom/source/folder_layout.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "doom/text_rows.hpp"
#include "game/doom/tables/frame_order.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

template <typename Row, typename Key>
std::vector<Row> rows_over(std::span<const Row> stock, std::span<const Row> own, Key key) {
    std::vector<Row> rows;
    std::ranges::copy_if(stock, back_inserter(rows), [&](const Row& row) {
        return std::ranges::find(own, key(row), key) == own.end();
    });
    rows.insert(rows.end(), own.begin(), own.end());
    return rows;
}

FrameOrder order_in_source(const Base& base, const ListTexts& texts,
                           std::span<const Animation> animations) {
    Names names;
    NameMap<std::ptrdiff_t> places;
    for (const auto& text : texts)
        if (text)
            for (const TextureDef& def : text->list.textures)
                if (places.emplace(def.name, names.size()).second)
                    names.push_back(def.name);
    FrameOrder order;
    for (const Animation& animation : animations) {
        if (animation.surface != Surface::wall || !places.contains(animation.first) ||
            !places.contains(animation.last) || places[animation.first] > places[animation.last])
            continue;
        const Names frames(names.begin() + places[animation.first],
                           names.begin() + places[animation.last] + 1);
        // A source that redraws only some frames of a stock animation does not mean to drop others.
        if (std::ranges::all_of(frames_in(base.set, animation),
                                [&](LumpName frame) { return places.contains(frame); }))
            order.require(frames);
    }
    return order;
}

bool is_complete(const std::optional<TextureText>& text) {
    return text && text->complete;
}

// The base's walls and the source's, but for the lists that the source gives complete.
std::vector<TableEntry> overlaid_walls(const Base& base, const ListTexts& texts) {
    std::vector<TableEntry> walls;
    NameMap<std::size_t> places;
    for (const TableEntry& wall : base.tables.walls) {
        if (is_complete(texts[static_cast<int>(wall.texture.kind)]))
            continue;
        places[wall.name()] = walls.size();
        walls.push_back(wall);
    }
    NameSet defined;
    for (std::size_t list = 0; list < texts.size(); ++list) {
        if (!texts[list] || texts[list]->complete)
            continue;
        for (const TextureDef& def : texts[list]->list.textures) {
            if (!defined.insert(def.name).second)
                continue;
            if (places.contains(def.name))
                walls[places[def.name]].texture.def = def;
            else
                walls.push_back({{.def = def, .kind = static_cast<TextureKind>(list)}});
        }
    }
    std::ranges::stable_sort(walls, {}, [](const TableEntry& wall) { return wall.texture.kind; });
    return walls;
}

} // namespace

bool is_exported_order(std::string_view text) {
    return std::ranges::any_of(split_lines(text), [](std::string_view line) {
        const std::size_t note = line.find("#!");
        return trim(line) == exported_order_heading ||
               (note != line.npos && trim(line.substr(note + 2)) == exported_pack_note);
    });
}

// DeuTex keeps its lists in textures/, so TX_ pictures go where it puts them.
std::string_view folder_of(Section section) {
    if (section == Section::textures)
        return "tx_start";
    const auto marks = std::ranges::find(marked_sections(), section, &SectionMarks::section);
    return marks == marked_sections().end() ? "lumps" : marks->folder;
}

std::optional<Section> section_in_folder(std::string_view folder) {
    for (const SectionMarks& marks : marked_sections())
        if (equal_ignoring_case(folder, folder_of(marks.section)))
            return marks.section;
    if (equal_ignoring_case(folder, folder_of(Section::global)) ||
        equal_ignoring_case(folder, "graphics"))
        return Section::global;
    return std::nullopt;
}

std::string file_stem(LumpName name, int repeat) {
    const std::string stem = safe_file_name(escaped(name, "~^.["));
    return repeat == 0 ? stem : fmt::format("{}~{}", stem, repeat);
}

std::optional<LumpName> name_in_stem(std::string_view stem) {
    std::string name(stem.substr(0, stem.find('~')));
    std::ranges::replace(name, '^', '\\'); // As DeuTex and DoomTools spell the Arch-Vile's frames.
    return LumpName::exactly(percent_decoded(name));
}

TextureLists lay_over(const Base& base, const ListTexts& texts,
                      std::span<const Animation> animations) {
    const std::vector<TableEntry> walls =
        order_in_source(base, texts, animations).arranged(overlaid_walls(base, texts));

    ListLayout layout = base.set.layout();
    for (const auto& text : texts)
        layout = text ? std::max(layout, text->list.layout) : layout;
    TextureLists lists = lists_of(walls, layout, find_lump(base.set.wads(), "TEXTURE2") != nullptr);
    for (std::size_t list = 0; list < lists.size(); ++list)
        if (is_complete(texts[list]))
            lists[list] = texts[list]->list;
    if (!texts[0] && lists[0]->textures.empty())
        lists[0].reset();
    return lists;
}

std::vector<Animation> lay_over(std::span<const Animation> stock, std::span<const Animation> own) {
    return rows_over(stock, own, [](const Animation& a) { return std::pair(a.surface, a.first); });
}

std::vector<Switch> lay_over(std::span<const Switch> stock, std::span<const Switch> own) {
    return rows_over(stock, own, [](const Switch& pair) { return pair.off; });
}

} // namespace mw::doom
