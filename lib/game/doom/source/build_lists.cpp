#include "game/doom/source/build_lists.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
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

// A text at the top of the folder, or in config/.
bool may_be_list(const Entry& entry) {
    constexpr std::size_t longest_list = 1 << 20;
    return has_extension(entry.name, ".txt") && entry.size <= longest_list &&
           (leaf_of(entry.name) == entry.name || matches_wildcard("config/*", entry.name));
}

// None if it has a wadinfo.txt to build from.
std::vector<const Entry*> other_lists(const Archive& folder) {
    // A port loads maps/, and DeuTex reads levels/ and lumps/.
    if (folder.kind() != ArchiveKind::folder || has_subfolder(folder, "maps/") ||
        !(has_subfolder(folder, "levels/") || has_subfolder(folder, "lumps/")) ||
        (folder.find(order_file) != nullptr && is_source_tree(folder)))
        return {};
    std::vector<const Entry*> lists;
    for (const Entry& entry : folder.entries())
        if (may_be_list(entry) && lists_levels_or_lumps(folder.read(entry).text()))
            lists.push_back(&entry);
    return lists;
}

bool is_wadmerge_script(const Archive& folder, const Entry& entry) {
    if (!may_be_list(entry))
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
    return lists.size() == 1 && !needs_preprocessor(folder.read(*lists[0]).text()) ? lists[0]->name
                                                                                   : "";
}

bool needs_its_own_build(const Archive& folder) {
    if (!other_lists(folder).empty())
        return sole_deutex_list(folder).empty();
    return folder.kind() == ArchiveKind::folder && !is_source_tree(folder) &&
           std::ranges::any_of(folder.entries(), [&](const Entry& entry) {
               return is_wadmerge_script(folder, entry);
           });
}

} // namespace mw::doom
