#include "game/mod_folders.hpp"

#include "base/name.hpp"
#include "game/doom/input_files.hpp"

#include <algorithm>

namespace mw {
namespace {

// What a game or a build tool looks for at the top of a mod, and nowhere else.
constexpr std::string_view files_at_a_mods_top[] = {
    "GAME.CON",   "EDUKE.CON",  "duke3d.def",  "sw.def",          "blood.def", "PALETTE.DAT",
    "TILES*.ART", "addon.json", "wadinfo.txt", "doommake.script", "MAPINFO*",  "?MAPINFO*",
    "DECORATE.*", "ZSCRIPT.*",  "GAMEINFO*",   "TEXTURES.*",      "TEXTURE1*", "MAPHEAD.*"};
constexpr std::string_view files_to_check[] = {"*.wad", "*.map", "*.con", "*.def", "*.art"};

bool is_named_as(std::span<const std::string_view> patterns, const Entry& entry) {
    return std::ranges::any_of(patterns, [&](std::string_view pattern) {
        return matches_wildcard(pattern, leaf_of(entry.name));
    });
}

// Each with its slash, and none below another. "" is the project's own top.
std::vector<std::string_view> outermost_tops(const Archive& project) {
    std::vector<std::string_view> all;
    for (const Entry& entry : project.entries())
        if (is_named_as(files_at_a_mods_top, entry))
            all.push_back(without_leaf(entry.name));
    std::ranges::sort(all);
    std::vector<std::string_view> tops;
    for (const std::string_view top : all)
        if (tops.empty() || !top.starts_with(tops.back()))
            tops.push_back(top);
    return tops;
}

} // namespace

ModFolders find_mod_folders(const Archive& project) {
    const std::vector<std::string_view> tops = outermost_tops(project);
    if (tops.empty() || tops.front().empty() || doom::has_doom_resources(project))
        return {};

    ModFolders found;
    std::size_t inside = 0;
    for (const Entry& entry : project.entries()) {
        const auto holds_it = [&](std::string_view top) { return entry.name.starts_with(top); };
        if (!is_named_as(files_to_check, entry))
            continue;
        if (std::ranges::any_of(tops, holds_it))
            ++inside;
        else
            found.left_out.push_back(entry.name);
    }
    if (!found.left_out.empty() && found.left_out.size() >= inside)
        return {};
    for (const std::string_view top : tops)
        found.folders.emplace_back(top.substr(0, top.size() - 1));
    return found;
}

} // namespace mw
