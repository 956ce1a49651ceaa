#include "buildeng/map_shape.hpp"

#include <limits>

namespace mw::build {

double Segment::distance_to(Vec2 point) const {
    const double share = is_point() ? 0 : dot(point - from, along()) / dot(along(), along());
    return length(point - at(std::clamp(share, 0.0, 1.0)));
}

double Segment::crossing_depth(const Segment& other) const {
    const auto straddle = [](const Segment& line, const Segment& ends) {
        const double before = cross(line.along(), ends.from - line.from);
        const double after = cross(line.along(), ends.to - line.from);
        return before * after < 0
                   ? std::min(std::abs(before), std::abs(after)) / length(line.along())
                   : 0.0;
    };
    const double depth = straddle(*this, other);
    return depth > 0 ? std::min(depth, straddle(other, *this)) : 0;
}

MapShape::MapShape(const Map& map)
    : map_(map), owners_(wall_owners(map)), outlines_(map.sectors.size()) {
    segments_.reserve(map.walls.size());
    for (const Wall& wall : map.walls)
        segments_.push_back({to_vec(wall.start), to_vec(end_of(map, wall))});

    std::vector<bool> reached(map.walls.size());
    for (int sector = 0; sector < std::ssize(map.sectors); ++sector) {
        const IndexRange walls = walls_of(map, sector);
        if (walls.first != map.sectors[sector].wallptr ||
            walls.size() != map.sectors[sector].wallnum ||
            !std::all_of(owners_.begin() + walls.first, owners_.begin() + walls.last,
                         [&](int owner) { return owner == sector; }))
            continue;
        Outline& outline = outlines_[sector];
        outline.walls = walls;
        outline.closed = walls.size() > 0;
        for (const int wall : walls) {
            outline.bounds.add(segments_[wall].from);
            outline.area +=
                cross(segments_[wall].from - segments_[walls.first].from, segments_[wall].along()) /
                2;
            const int next = map.walls[wall].point2;
            if (walls.contains(next) && !reached[next])
                reached[next] = true;
            else
                outline.closed = false;
        }
    }
}

std::vector<int> MapShape::neighbours(int sector) const {
    std::vector<int> sectors;
    for (const int wall : walls(sector))
        if (const int next = map_.walls[wall].nextsector; map_.has_sector(next))
            sectors.push_back(next);
    return sectors;
}

bool MapShape::holds(int sector, Vec2 point) const {
    if (!bounds(sector).holds(point))
        return false;
    const auto nearest = [](double at) { return static_cast<std::int32_t>(std::lround(at)); };
    return sector_holds(map_, sector, {nearest(point.x), nearest(point.y)});
}

std::optional<int> MapShape::sector_at(Vec2 point, int except) const {
    for (int sector = static_cast<int>(outlines_.size()) - 1; sector >= 0; --sector)
        if (sector != except && holds(sector, point))
            return sector;
    return std::nullopt;
}

double MapShape::distance_to_edge(int sector, Vec2 point) const {
    double nearest = std::numeric_limits<double>::max();
    for (const int wall : walls(sector))
        nearest = std::min(nearest, segments_[wall].distance_to(point));
    return nearest;
}

std::vector<double> MapShape::crossings(int sector, const Segment& line) const {
    std::vector<double> shares;
    const Vec2 along = line.along();
    for (const int wall : walls(sector)) {
        const Segment& edge = segments_[wall];
        const double before = cross(along, edge.from - line.from);
        const double after = cross(along, edge.to - line.from);
        if ((before > 0) != (after > 0))
            shares.push_back(dot(edge.at(before / (before - after)) - line.from, along) /
                             dot(along, along));
    }
    std::ranges::sort(shares);
    return shares;
}

double MapShape::length_inside(int sector, const Segment& segment) const {
    const std::vector<double> shares = crossings(sector, segment);
    double inside = 0;
    for (std::size_t i = 1; i < shares.size(); i += 2)
        inside += std::clamp(shares[i], 0.0, 1.0) - std::clamp(shares[i - 1], 0.0, 1.0);
    return inside * length(segment.along());
}

std::optional<Vec2> MapShape::inner_point(int sector) const {
    // Corners lie on whole units, so this line runs along no wall.
    const Vec2 centre = bounds(sector).centre() + Vec2{0, 0.25};
    const Segment line{centre, centre + Vec2{1, 0}};
    const std::vector<double> shares = crossings(sector, line);
    std::optional<Vec2> middle;
    double widest = 0;
    for (std::size_t i = 1; i < shares.size(); i += 2)
        if (shares[i] - shares[i - 1] > widest) {
            widest = shares[i] - shares[i - 1];
            middle = line.at(shares[i] - widest / 2);
        }
    return middle;
}

std::vector<Vec2> MapShape::samples(int sector, double inset) const {
    // Each point is tested against every wall, so a sector of very many is sampled more thinly.
    constexpr int most_walls = 128;
    const int stride = 1 + walls(sector).size() / most_walls;
    std::vector<Vec2> points;
    if (const auto middle = inner_point(sector))
        points.push_back(*middle);
    for (int wall = walls(sector).first; wall < walls(sector).last; wall += stride) {
        const Segment& edge = segments_[wall];
        if (edge.is_point())
            continue;
        const double end = std::min(inset / length(edge.along()), 0.5);
        for (const double share : {end, 0.5, 1 - end})
            points.push_back(edge.at(share) + edge.inward() * inset);
    }
    std::erase_if(points, [&](Vec2 point) {
        return !holds(sector, point) || distance_to_edge(sector, point) < inset - 1;
    });
    return points;
}

} // namespace mw::build
