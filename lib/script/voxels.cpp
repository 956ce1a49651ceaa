#include "script/voxels.hpp"

#include "script/rules.hpp"
#include "target/buildeng/def_dialect.hpp"
#include "target/buildeng/limits.hpp"

#include <utility>

namespace mw::script {
namespace {

struct BoundTile {
    const VoxelDefinition* voxel = nullptr;
    const TileRange* range = nullptr;
};

void drop_excess(Sources& sources, std::vector<VoxelDefinition>& voxels) {
    std::int64_t tiles = 0;
    for (auto voxel = voxels.begin(); voxel != voxels.end(); ++voxel) {
        for (const TileRange& range : voxel->tiles)
            tiles += range.last - range.first + 1;
        if (tiles > max_bindings) {
            sources
                .report(
                    script_too_large, voxel->model.place,
                    fmt::format(
                        "the ranges up to here bind more than {} tiles, so the rest were left out",
                        max_bindings))
                .objects = {object("limit", "bindings")};
            voxels.erase(voxel, voxels.end());
            return;
        }
    }
}

void check_bindings(Sources& sources, const VoxelDefinition& voxel, std::vector<BoundTile>& bound) {
    for (const TileRange& range : voxel.tiles) {
        bool reported = false;
        for (int tile = range.first; tile <= range.last; ++tile) {
            const BoundTile earlier = std::exchange(bound[tile], {&voxel, &range});
            // Packs bind one tile once for each edition of the art, under different conditions.
            if (reported || earlier.voxel == nullptr || earlier.voxel == &voxel ||
                earlier.range->condition != range.condition)
                continue;
            sources
                .report(tile_bound_twice, range.place,
                        fmt::format("tile {} is already bound to {} at {}; {} replaces it", tile,
                                    earlier.voxel->model.name,
                                    sources.describe(earlier.range->place), voxel.model.name))
                .objects = {object("tile", tile)};
            reported = true;
        }
    }
}

void check_slots(Sources& sources, std::span<const VoxelDefinition> voxels, const Target& target) {
    const int slots = build_limits(target).voxels;
    std::map<int, const VoxelDefinition*> chosen;
    std::int64_t next = 0;
    for (const VoxelDefinition& voxel : voxels) {
        const std::int64_t slot = voxel.slot.value_or(next);
        if (slot < 0 || slot >= slots) {
            Finding& finding =
                sources.report(too_many_voxels, voxel.model.place,
                               fmt::format("{} takes voxel slot {}, but {} has only slots 0 to {}",
                                           voxel.model.name, slot, target.title, slots - 1));
            finding.objects = {object("limit", "voxels"), object("file", voxel.model.name)};
            if (voxel.slot)
                continue;
            finding.amount = voxels.size();
            return;
        }
        next = std::max(next, slot + 1);
        const VoxelDefinition* earlier = std::exchange(chosen[int(slot)], &voxel);
        if (earlier != nullptr && earlier->model.name != voxel.model.name)
            sources
                .report(tile_bound_twice, voxel.model.place,
                        fmt::format("slot {} already holds {}, whose tile will show {} too", slot,
                                    earlier->model.name, voxel.model.name))
                .objects = {object("slot", slot)};
    }
}

} // namespace

int definable_tiles(const Target& target) {
    return build_limits(target).tiles - def_dialect(target).reserved_tiles;
}

bool check_tile(Sources& sources, int tile, Place place, const Target& target) {
    const int tiles = definable_tiles(target);
    if (tile >= 0 && tile < tiles)
        return true;
    sources
        .report(number_out_of_range, place,
                fmt::format("tile {} is out of range: {} has tiles 0 to {}", tile, target.title,
                            tiles - 1))
        .objects = {object("tile", tile)};
    return false;
}

void check_voxels(Sources& sources, std::vector<VoxelDefinition>& voxels, const Target& target) {
    if (voxels.empty())
        return;
    drop_excess(sources, voxels);
    std::vector<BoundTile> bound(definable_tiles(target));
    for (const VoxelDefinition& voxel : voxels)
        check_bindings(sources, voxel, bound);
    check_slots(sources, voxels, target);
}

} // namespace mw::script
