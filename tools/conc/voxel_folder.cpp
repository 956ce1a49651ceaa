#include "voxel_folder.hpp"

#include "base/text.hpp"
#include "script/rules.hpp"
#include "target/buildeng/limits.hpp"

#include <algorithm>

namespace mw::conc {
namespace {

std::optional<int> take_number(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return parse_number<int>(digits);
}

std::optional<script::TileRange> tiles_named_by(std::string_view stem) {
    for (const std::string_view prefix : {"tiles", "tile", "voxel", "vox", "_", "-"})
        if (equal_ignoring_case(stem.substr(0, prefix.size()), prefix))
            stem.remove_prefix(prefix.size());
    const std::optional<int> first = take_number(stem);
    if (!first)
        return std::nullopt;
    const bool has_dash = stem.starts_with('-');
    stem.remove_prefix(has_dash ? 1 : 0);
    const int last = has_dash ? take_number(stem).value_or(*first) : *first;
    return script::TileRange{*first, std::max(*first, last)};
}

} // namespace

std::vector<script::VoxelDefinition> voxels_named_by_tile(const Path& folder,
                                                          const Path& game_folder,
                                                          const Target& target,
                                                          Findings& findings) {
    Path prefix = relative(folder, game_folder);
    if (prefix.empty() || *prefix.begin() == "..")
        prefix.clear();
    const Archive models = Archive::open(folder);
    std::vector<script::VoxelDefinition> voxels;
    std::map<int, std::string> bound;
    for (const Entry& entry : models.entries()) {
        if (!has_extension(entry.name, ".kvx"))
            continue;
        const auto leave_out = [&](const Rule& rule, const std::string& reason) {
            findings.push_back({&rule, models.origin(entry), "left out, since " + reason});
        };
        const auto tiles = tiles_named_by(stem_of(entry.name));
        const auto taken = tiles ? bound.lower_bound(tiles->first) : bound.end();
        if (!tiles) {
            leave_out(script::voxel_without_tile, "its name does not start with a tile number");
        } else if (tiles->last >= script::definable_tiles(target)) {
            leave_out(script::number_out_of_range,
                      fmt::format("{} has no tile {}", target.title, tiles->last));
        } else if (taken != bound.end() && taken->first <= tiles->last) {
            leave_out(script::tile_bound_twice,
                      fmt::format("tile {} already has {}", taken->first, taken->second));
        } else if (std::ssize(voxels) == build_limits(target).voxels) {
            leave_out(script::too_many_voxels,
                      fmt::format("{} has only {} slots", target.title, voxels.size()));
        } else {
            for (int tile = tiles->first; tile <= tiles->last; ++tile)
                bound[tile] = entry.name;
            voxels.push_back({{script::tidy_path((prefix / entry.name).generic_string()),
                               {},
                               script::FoundFile({models, &entry})},
                              {*tiles}});
        }
    }
    std::ranges::sort(voxels, {}, [](const auto& voxel) { return voxel.tiles[0].first; });
    return voxels;
}

} // namespace mw::conc
