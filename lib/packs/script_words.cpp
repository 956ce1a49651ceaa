#include "packs/script_words.hpp"

#include "base/text.hpp"
#include "doom/lump_kind.hpp"
#include "doom/scripts.hpp"
#include "doom/udmf.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

using namespace std::string_view_literals;

// Compiled scripts end their strings with NUL.
constexpr std::string_view word_separators = " \t\r\n\"'=,;:(){}\0"sv;
constexpr std::size_t shortest_start = 3;
constexpr std::size_t longest_word = 255;

// Models name their skins.
bool is_model(const Lump& lump) {
    constexpr std::string_view endings[] = {".md2", ".md3", ".obj", ".mtl", ".iqm"};
    return std::ranges::any_of(
        endings, [&](std::string_view ending) { return has_extension(lump.path(), ending); });
}

bool is_read_unasked(const Lump& lump) {
    static const NameSet read_whole{"TEXTURES", "HIRESTEX", "ANIMDEFS"};
    if (lump.section == Section::acs || is_model(lump))
        return true;
    const bool is_for_other_game = lump.file != nullptr && lump.path().empty();
    if (lump.section != Section::global && !is_for_other_game)
        return false;
    return !read_whole.contains(lump.name) && !is_table_lump(lump) && !is_prose(lump) &&
           lump.name != "TEXTMAP" &&
           (is_text(lump) || stacking_of(lump) != Stacking::last_wins || is_map_info(lump));
}

// "WALL" in `"WALL%d"` or `"WALL" .. n`.
std::string_view start_of_built_names(std::string_view word, std::string_view after) {
    if (const std::size_t format = word.find('%'); format != word.npos)
        return word.substr(0, format);
    return after.starts_with('"') && trim(after.substr(1, 16)).starts_with("..") ? word : "";
}

} // namespace

void ScriptWords::add(std::span<const Wad> wads) {
    for (const Wad& wad : wads) {
        add_map_scripts(wad);
        std::unordered_set<const Lump*> in_maps;
        for (const MapLumps& map : find_maps(wad))
            for (const Lump& lump : map.lumps)
                in_maps.insert(&lump);
        for (const Lump& lump : wad.lumps())
            if (!in_maps.contains(&lump) && is_read_unasked(lump))
                for (const Lump* script :
                     is_text(lump) ? with_includes(wads, lump) : std::vector{&lump})
                    add_lump(*script);
    }
    add_files_named(wads);
}

// A script can read any file by its path.
void ScriptWords::add_files_named(std::span<const Wad> wads) {

    for (std::size_t known = 0; known != read_.size();) {
        known = read_.size();
        for (const Wad& wad : wads)
            for (const Lump& lump : wad.lumps())
                if (lump.section == Section::unnamed && !read_.contains(&lump) &&
                    naming(lump) != nullptr && is_text(lump))
                    add_lump(lump);
    }
}

void ScriptWords::add_map_scripts(const Wad& wad) {
    for (const MapLumps& map : find_maps_anywhere(wad)) {
        add_lump(map.lumps.front()); // FraggleScript lives in the marker.
        for (const LumpName name : {"BEHAVIOR", "SCRIPTS", "DIALOGUE"})
            if (const Lump* script = map.find(name))
                add_lump(*script);
        if (const Lump* textmap = map.find("TEXTMAP"))
            scan_udmf(textmap->blob(), [&](const UdmfBlock& block) {
                for (const UdmfField& field : block.fields)
                    if (field.value.kind == Token::Kind::string && !field.key.is("comment") &&
                        !equal_ignoring_case(field.key.text.substr(0, 7), "texture"))
                        add_word(field.value.text, map.lumps.front());
            });
    }
}

void ScriptWords::add_lump(const Lump& script) {
    if (!read_.insert(&script).second)
        return;
    const std::string_view text = script.text();
    for (const std::string_view word : split_words(text, word_separators)) {
        add_word(word, script);
        const std::string_view after = text.substr(word.data() + word.size() - text.data());
        if (const std::string_view start = start_of_built_names(word, after);
            start.size() >= shortest_start)
            starts_.emplace(to_upper(start), &script);
    }
    // A path may have blanks in it.
    for (const std::string_view string : split_words(text, "\"\r\n\0"sv))
        add_word(string, script);
}

void ScriptWords::add_word(std::string_view word, const Lump& script) {
    if (word.size() <= longest_word)
        words_.emplace(Name(word.substr(word.starts_with('/') ? 1 : 0)).text(), &script);
}

const Lump* ScriptWords::naming(std::string_view name) const {
    const std::string word = Name(name).text();
    if (const auto found = words_.find(word); found != words_.end() && !word.empty())
        return found->second;
    for (std::size_t length = shortest_start; length < word.size() && !starts_.empty(); ++length)
        if (const auto found = starts_.find(word.substr(0, length)); found != starts_.end())
            return found->second;
    return nullptr;
}

const Lump* ScriptWords::naming(const Lump& lump) const {
    for (const std::string_view name : {lump.name.text(), lump.path(), leaf_of(lump.path())})
        if (const Lump* script = naming(name))
            return script;
    return nullptr;
}

} // namespace mw::doom
