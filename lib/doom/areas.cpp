#include "doom/areas.hpp"

#include <algorithm>
#include <map>

namespace mw::doom {

Areas::Areas(const Map& map, const MapLinks& links)
    : map_(map), links_(links), outlines_(2 * map.lines.size()), areas_(outlines_.size()) {
    DisjointSets joined(outlines_.size());
    std::iota(outlines_.begin(), outlines_.end(), 0);
    for (int sector = 0; sector < std::ssize(map.sectors); ++sector) {
        const std::vector<Edge> edges = edges_of(sector);
        trace_outlines(edges, joined);
        adopt_islands(edges, joined);
    }
    for (Face face = 0; face < std::ssize(areas_); ++face)
        areas_[face] = joined.leader_of(face);
}

std::vector<Areas::Edge> Areas::edges_of(int sector) const {
    std::vector<Edge> edges;
    edges.reserve(links_.lines_of(sector).size());
    for (const int index : links_.lines_of(sector)) {
        const Linedef& line = map_.lines[index];
        const Vec2 ends[] = {map_.vertices[line.start], map_.vertices[line.end]};
        for (const int side : {0, 1})
            if (map_.sector_beside(line, side) == sector)
                edges.push_back({face_of(index, side), ends[side], ends[1 - side]});
    }
    return edges;
}

void Areas::trace_outlines(std::span<const Edge> edges, DisjointSets& joined) {
    std::vector<std::pair<std::pair<double, double>, Face>> corners;
    corners.reserve(2 * edges.size());
    for (const Edge& edge : edges)
        for (const Vec2 point : {edge.start, edge.end})
            corners.push_back({{point.x, point.y}, edge.face});
    std::ranges::sort(corners);
    for (std::size_t i = 1; i < corners.size(); ++i)
        if (corners[i].first == corners[i - 1].first)
            joined.unite(corners[i].second, corners[i - 1].second);
    for (const Edge& edge : edges)
        outlines_[edge.face] = joined.leader_of(edge.face);
}

// An island's outline runs anticlockwise, and what lies east of it belongs to the same area.
void Areas::adopt_islands(std::span<const Edge> edges, DisjointSets& joined) const {
    struct Shape {
        double turning = 0;
        Vec2 easternmost{-HUGE_VAL, 0};
    };
    std::map<Face, Shape> shapes;
    for (const Edge& edge : edges) {
        Shape& shape = shapes[outlines_[edge.face]];
        shape.turning += cross(edge.start, edge.end);
        if (edge.start.x > shape.easternmost.x)
            shape.easternmost = edge.start;
    }
    for (const auto& [outline, shape] : shapes)
        if (shape.turning >= 0)
            if (const auto shore = face_east_of(shape.easternmost, edges))
                joined.unite(outline, *shore);
}

std::optional<Face> Areas::face_east_of(Vec2 point, std::span<const Edge> edges) {
    std::optional<Face> nearest;
    double least_x = HUGE_VAL;
    for (const Edge& edge : edges) {
        // One that faces west runs south.
        if (edge.start.y <= point.y || edge.end.y > point.y)
            continue;
        const Vec2 way = edge.end - edge.start;
        const double x = edge.start.x + way.x * (point.y - edge.start.y) / way.y;
        if (x > point.x && x < least_x) {
            least_x = x;
            nearest = edge.face;
        }
    }
    return nearest;
}

std::optional<Face> Areas::area_at(int sector, Vec2 point) const {
    const std::optional<Face> face = face_east_of(point, edges_of(sector));
    return face ? std::optional(areas_[*face]) : std::nullopt;
}

} // namespace mw::doom
