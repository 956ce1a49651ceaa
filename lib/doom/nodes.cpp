#include "doom/nodes.hpp"

#include <cmath>

namespace mw::doom {

Angle angle_of(double turns) {
    return static_cast<Angle>(std::llround((turns - std::floor(turns)) * 0x1p32));
}

const Subsector* NodeTree::subsector_at(Vec2 point, const Branch& within) const {
    if (subsectors.empty())
        return nullptr;
    const Branch* branch = &within;
    while (!branch->is_leaf) {
        const Node& node = nodes[branch->index];
        branch = &node.branches[node.side_of(point)];
    }
    return &subsectors[branch->index];
}

const Branch& NodeTree::branch_holding(const Bounds& box) const {
    const Branch* branch = &root;
    while (!branch->is_leaf) {
        const Node& node = nodes[branch->index];
        const int side = node.side_of(box.low);
        for (const Vec2 corner : {box.high, {box.low.x, box.high.y}, {box.high.x, box.low.y}})
            if (node.side_of(corner) != side)
                return *branch;
        branch = &node.branches[side];
    }
    return *branch;
}

std::optional<int> NodeTree::sector_at(const Map& map, Vec2 point) const {
    const Subsector* subsector = subsector_at(point);
    if (subsector == nullptr)
        return std::nullopt;
    for (const Seg& seg : segs_of(*subsector)) {
        const Linedef& line = map.lines[seg.line];
        const Vec2 start = map.vertices[line.start];
        if (line.sides[1] == no_side && cross(point - start, map.vertices[line.end] - start) < 0)
            return std::nullopt;
    }
    return subsector->sector;
}

void straighten_segs(NodeTree& tree, const Map& map) {
    for (Seg& seg : tree.segs) {
        const Vec2 start = map.vertices[map.lines[seg.line].start];
        const Vec2 end = map.vertices[map.lines[seg.line].end];
        const Vec2 line = end - start;
        for (Vec2* point : {&seg.start, &seg.end})
            if (*point != start && *point != end && cross(*point - start, line) != 0)
                *point = start + line * (dot(*point - start, line) / dot(line, line));
    }
}

} // namespace mw::doom
