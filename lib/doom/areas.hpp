#pragma once

#include "base/disjoint_sets.hpp"
#include "doom/map_links.hpp"

namespace mw::doom {

// One side of one line: twice the line's index, and 1 more for its back.
using Face = int;

constexpr Face face_of(int line, int side) {
    return 2 * line + side;
}

constexpr int line_of(Face face) {
    return face / 2;
}

constexpr int side_of(Face face) {
    return face % 2;
}

// The other side of the same line.
constexpr Face behind(Face face) {
    return face_of(line_of(face), 1 - side_of(face));
}

// Nothing if the line lacks that side.
inline std::optional<int> sector_of(const Map& map, Face face) {
    return map.sector_beside(map.lines[line_of(face)], side_of(face));
}

// A sector may lie in several places, as when a monster closet is joined to a room to hear it. An
// area is one such place: an outline, with the outlines of the islands within it. Outlines and
// areas are each named by one of their faces.
class Areas {
public:
    Areas(const Map& map, const MapLinks& links);

    Face outline_of(Face face) const { return outlines_[face]; }
    Face area_of(Face face) const { return areas_[face]; }
    // Nothing if the sector's lines do not enclose the point.
    std::optional<Face> area_at(int sector, Vec2 point) const;

private:
    struct Edge {
        Face face;
        Vec2 start; // The sector is on its right.
        Vec2 end;
    };

    std::vector<Edge> edges_of(int sector) const;
    void trace_outlines(std::span<const Edge> edges, DisjointSets& joined);
    void adopt_islands(std::span<const Edge> edges, DisjointSets& joined) const;
    static std::optional<Face> face_east_of(Vec2 point, std::span<const Edge> edges);

    const Map& map_;
    const MapLinks& links_;
    std::vector<Face> outlines_;
    std::vector<Face> areas_;
};

} // namespace mw::doom
