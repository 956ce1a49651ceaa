#pragma once

#include "base/bounds.hpp"
#include "doom/map.hpp"

#include <span>
#include <vector>

namespace mw::doom {

// A line's place on the plan.
struct Segment {
    Vec2 start;
    Vec2 end;

    Vec2 way() const { return end - start; }
    Vec2 middle() const { return (start + end) * 0.5; }
    Bounds bounds() const;
    // Positive in front of it.
    double distance_ahead(Vec2 point) const { return cross(point - start, way()) / length(way()); }
    // The radius past which an upright square about `centre` overlaps it.
    double box_distance(Vec2 centre) const;
    // Kept `inset` from either end.
    Vec2 nearest_to(Vec2 point, double inset = 0) const;
    bool crosses(const Segment& other) const;
};

inline Segment segment_of(const Map& map, int line) {
    return {map.vertices[map.lines[line].start], map.vertices[map.lines[line].end]};
}

inline Bounds box_about(Vec2 centre, double radius) {
    return {centre - Vec2{radius, radius}, centre + Vec2{radius, radius}};
}

inline Bounds grown(const Bounds& bounds, double margin) {
    return {bounds.low - Vec2{margin, margin}, bounds.high + Vec2{margin, margin}};
}

// Cuts the plan of a binary map into numbered squares, with a rim of empty ones all round.
class Blocks {
public:
    static constexpr int side = 128;

    explicit Blocks(const Map& map);

    int count() const { return columns_ * rows_; }
    int columns() const { return columns_; }
    bool is_rim(int block) const;
    Vec2 corner(int block) const;
    // For a point beyond the rim, the nearest.
    int at(Vec2 point) const;

    template <typename Visit>
    void for_each_in(const Bounds& box, Visit visit) const {
        const int first = at(box.low);
        const int last = at(box.high);
        const int across = last % columns_ - first % columns_;
        for (int row_start = first; row_start <= last; row_start += columns_)
            for (int block = row_start; block <= row_start + across; ++block)
                visit(block);
    }

    // Those within `margin` of the segment, and perhaps a few more.
    template <typename Visit>
    void for_each_along(const Segment& segment, double margin, Visit visit) const {
        const Bounds box = grown(segment.bounds(), margin);
        const Vec2 way = segment.way();
        for (int row = at(box.low) / columns_; row <= at(box.high) / columns_; ++row) {
            const double south = origin_.y + row * side;
            const auto x_at = [&](double y, double if_level) {
                const double part = way.y == 0 ? if_level : (y - segment.start.y) / way.y;
                return segment.start.x + way.x * std::clamp(part, 0.0, 1.0);
            };
            const double a = x_at(south - margin, 0);
            const double b = x_at(south + side + margin, 1);
            for_each_in({{std::min(a, b) - margin, south}, {std::max(a, b) + margin, south}},
                        visit);
        }
    }

private:
    Vec2 origin_;
    int columns_;
    int rows_;
};

} // namespace mw::doom
