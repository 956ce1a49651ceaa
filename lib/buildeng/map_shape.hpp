#pragma once

#include "base/bounds.hpp"
#include "buildeng/geometry.hpp"

#include <algorithm>
#include <span>

namespace mw::build {

struct Segment {
    Vec2 from;
    Vec2 to;

    Vec2 along() const { return to - from; }
    Vec2 at(double share) const { return from + along() * share; }
    bool is_point() const { return from == to; }
    bool is_reverse_of(const Segment& other) const { return from == other.to && to == other.from; }
    // Of length 1, towards a wall's own sector. The segment must not be a point.
    Vec2 inward() const { return quarter_turn(along()) * (1 / length(along())); }
    Segment moved(Vec2 by) const { return {from + by, to + by}; }
    double distance_to(Vec2 point) const;
    // How far the end that pokes through least is from the other segment; 0 if they do not cross.
    double crossing_depth(const Segment& other) const;
    Bounds bounds() const {
        return {{std::min(from.x, to.x), std::min(from.y, to.y)},
                {std::max(from.x, to.x), std::max(from.y, to.y)}};
    }
};

// A map's outlines, worked out once for the many questions that a check asks. It borrows the map.
class MapShape {
public:
    explicit MapShape(const Map& map);

    const Map& map() const { return map_; }
    const std::vector<int>& owners() const { return owners_; }
    const Segment& segment(int wall) const { return segments_[wall]; }
    const Bounds& bounds(int sector) const { return outlines_[sector].bounds; }
    // A sector's walls, or none if they are not all in the map and its own.
    IndexRange walls(int sector) const { return outlines_[sector].walls; }
    // The sector behind each of its red walls, where that exists.
    std::vector<int> neighbours(int sector) const;
    // Whether it has walls, and point2 ties them all into loops.
    bool is_closed(int sector) const { return outlines_[sector].closed; }

    // Holes are taken off, and a sector that runs anticlockwise has less than none.
    double area(int sector) const { return outlines_[sector].area; }

    // The edge counts as inside.
    bool holds(int sector, Vec2 point) const;
    // The highest-numbered sector but `except` that holds the point.
    std::optional<int> sector_at(Vec2 point, int except = -1) const;
    double distance_to_edge(int sector, Vec2 point) const;
    // How much of the segment's length lies inside the sector.
    double length_inside(int sector, const Segment& segment) const;

    // A point well inside a closed sector, if it has any area.
    std::optional<Vec2> inner_point(int sector) const;
    // Points that stand for the sector: that one, and some along each wall, `inset` away from it.
    std::vector<Vec2> samples(int sector, double inset) const;

private:
    struct Outline {
        IndexRange walls;
        Bounds bounds;
        double area = 0;
        bool closed = false;
    };

    // Where the endless line through `line` meets the sector's walls, as shares of it, in order.
    std::vector<double> crossings(int sector, const Segment& line) const;

    const Map& map_;
    std::vector<int> owners_;
    std::vector<Segment> segments_;
    std::vector<Outline> outlines_;
};

} // namespace mw::build
