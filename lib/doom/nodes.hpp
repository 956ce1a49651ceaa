#pragma once

#include "base/bounds.hpp"
#include "doom/map.hpp"

// The tree that puts a map's lines in order from any point of view. Its leaves, the subsectors,
// are convex, and hold segs: pieces of one side of a line.
namespace mw::doom {

// 2^32 to the turn, anticlockwise from east.
using Angle = std::uint32_t;

Angle angle_of(double turns);

struct Seg {
    Vec2 start; // On the left of someone who faces it.
    Vec2 end;
    double offset = 0; // From the start of its side.
    Angle angle = 0;
    int line = 0;
    int side = 0; // 0 for the line's front, 1 for its back.
};

struct Subsector {
    int first_seg;
    int seg_count; // At least 1.
    int sector;
};

struct Branch {
    int index = 0;
    bool is_leaf = true;
    Bounds bounds;
};

struct Node {
    Vec2 origin;
    Vec2 direction;
    std::array<Branch, 2> branches; // To the right and to the left.

    // A point on a partition that follows an axis counts as west or south of it.
    int side_of(Vec2 point) const {
        const double ahead = cross(point - origin, direction);
        if (ahead == 0 && (direction.x == 0 || direction.y == 0))
            return direction.y > 0 || direction.x < 0 ? 1 : 0;
        return ahead > 0 ? 0 : 1;
    }
};

// Every index in it, and every one that it leads to in its map, is in range.
struct NodeTree {
    std::vector<Seg> segs;
    std::vector<Subsector> subsectors; // None if the map has no sound line.
    std::vector<Node> nodes;
    Branch root;
    // The first whose side was stored as neither 0 nor 1. Like the ports, the tree takes the back.
    std::optional<int> seg_on_no_side;

    std::span<const Seg> segs_of(const Subsector& subsector) const {
        return std::span(segs).subspan(subsector.first_seg, subsector.seg_count);
    }
    // The engine finds one even in the void. Null only if the tree is empty.
    const Subsector* subsector_at(Vec2 point) const { return subsector_at(point, root); }
    // The same, for a point that is known to lie in a branch.
    const Subsector* subsector_at(Vec2 point, const Branch& within) const;
    // The smallest that holds all of a box.
    const Branch& branch_holding(const Bounds& box) const;
    // Nothing in the void.
    std::optional<int> sector_at(const Map& map, Vec2 point) const;
};

enum class NodeFormat {
    none,
    classic,
    extended, // DeePBSP's, or ZDoom's XNOD or ZNOD.
    gl,       // Nothing but ZDoom's XGLN or its kin.
};

NodeFormat node_format(const MapLumps& lumps);

// From the map's sound lines. Throws if they cross so often that the tree would be vast.
NodeTree build_nodes(const Map& map, const Origin& origin);

// The map's own nodes if they are sound and not only GL ones, or else built ones. What was unsound
// goes into `damage`.
NodeTree nodes_of(const MapLumps& lumps, const Map& map,
                  std::optional<std::string>* damage = nullptr);

// Classic nodes round the points where lines are split. This puts them back on their lines.
void straighten_segs(NodeTree& tree, const Map& map);

} // namespace mw::doom
