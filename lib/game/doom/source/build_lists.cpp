#include "game/doom/source/build_lists.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "base/text_file.hpp"
#include "doom/wadinfo.hpp"
#include "game/doom/source/source_tree.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

bool has_subfolder(const Archive& folder, std::string_view name) {
    return std::ranges::any_of(folder.entries(), [&](const Entry& entry) {
        return equal_ignoring_case(std::string_view(entry.name).substr(0, name.size()), name);
    });
}

std::vector<const Entry*> other_lists(const Archive& folder) {
    constexpr std::string_view usual_names[] = {"wadinfo*.txt", "buildcfg*.txt",
                                                "config/wadinfo*.txt"};
    std::vector<const Entry*> lists;
    // A port loads maps/, and DeuTex reads levels/ and lumps/.
    if (folder.kind() != ArchiveKind::folder || has_subfolder(folder, "maps/") ||
        !(has_subfolder(folder, "levels/") || has_subfolder(folder, "lumps/")) ||
        is_source_tree(folder))
        return lists;
    for (const Entry& entry : folder.entries())
        if (std::ranges::any_of(usual_names,
                                [&](auto name) { return matches_wildcard(name, entry.name); }) &&
            has_wadinfo_sections(read_text(folder.read(entry)).text()))
            lists.push_back(&entry);
    return lists;
}

bool is_wadmerge_script(const Archive& folder, const Entry& entry) {
    constexpr std::size_t longest_script = 64 << 10;
    if (entry.name.find('/') != std::string::npos || !has_extension(entry.name, ".txt") ||
        entry.size > longest_script)
        return false;
    const Blob script = folder.read(entry);
    const std::vector<std::string_view> lines = split_lines(script.text());
    return std::ranges::all_of(std::array{"create *", "merge* * *", "finish * *.wad"},
                               [&](const char* command) {
                                   return std::ranges::any_of(lines, [&](std::string_view line) {
                                       return matches_wildcard(command, trim(line));
                                   });
                               });
}

} // namespace

Path sole_deutex_list(const Archive& folder) {
    const std::vector<const Entry*> lists = other_lists(folder);
    return lists.size() == 1 && !needs_preprocessor(read_text(folder.read(*lists[0])).text())
               ? lists[0]->name
               : "";
}

bool needs_its_own_build(const Archive& folder) {
    if (folder.kind() != ArchiveKind::folder || is_source_tree(folder))
        return false;
    return (!other_lists(folder).empty() && sole_deutex_list(folder).empty()) ||
           std::ranges::any_of(folder.entries(), [&](const Entry& entry) {
               return is_wadmerge_script(folder, entry);
           });
}

} // namespace mw::doom
