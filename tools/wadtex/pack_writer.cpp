#include "pack_writer.hpp"

namespace mw::wadtex {

void PackWriter::add(Section section, LumpName name, ByteView bytes) {
    sections_[section].push_back({std::string(name.text()), bytes});
}

void PackWriter::add_owned(Section section, LumpName name, Bytes bytes) {
    add(section, name, owned_.emplace_back(std::move(bytes)));
}

void PackWriter::add_text(LumpName name, std::string_view text) {
    add_owned(Section::global, name, Bytes(text.begin(), text.end()));
}

void PackWriter::add_lists(const TextureLists& lists, Names pnames) {
    PatchNames names(std::move(pnames));
    std::size_t textures = 0;
    for (std::size_t i = 0; i < lists.size(); ++i) {
        if (!lists[i])
            continue;
        add_owned(Section::global, texture_list_names[i], write_texture_list(*lists[i], names));
        textures += lists[i]->textures.size();
    }
    if (textures > max_table_size)
        fail("there would be {} textures, and the engines can number only 32,767; prune the packs "
             "first",
             textures);
    add_owned(Section::global, "PNAMES", names.write());
}

void PackWriter::add_animated(std::span<const Cycle> cycles) {
    std::vector<Animation> animations;
    for (const Cycle& cycle : cycles)
        if (!cycle.from_animdefs)
            animations.push_back(cycle.animation);
    add_owned(Section::global, "ANIMATED", write_animated(animations));
}

std::size_t PackWriter::count(Section section) const {
    return sections_.contains(section) ? sections_.at(section).size() : 0;
}

Bytes PackWriter::write(bool is_game) const {
    std::vector<LumpView> lumps;
    if (count(Section::global) > 0)
        lumps = sections_.at(Section::global);
    for (const SectionMarks& marks : marked_sections()) {
        if (count(marks.section) == 0)
            continue;
        const std::vector<LumpView>& section = sections_.at(marks.section);
        const std::string prefix(marks.prefix);
        lumps.push_back({is_game ? prefix + "_START" : std::string(marks.pwad_start)});
        lumps.insert(lumps.end(), section.begin(), section.end());
        lumps.push_back({is_game ? prefix + "_END" : std::string(marks.pwad_end)});
    }
    return write_pwad(lumps);
}

TextureLists lists_of(std::span<const Wall> walls, ListLayout layout, bool replaces_texture2) {
    TextureLists lists{TextureList{.layout = layout}, TextureList{.layout = layout}};
    for (const Wall& wall : walls)
        lists[static_cast<int>(wall.texture.kind)]->textures.push_back(wall.texture.def);
    if (lists[1]->textures.empty() && !replaces_texture2)
        lists[1].reset();
    return lists;
}

} // namespace mw::wadtex
