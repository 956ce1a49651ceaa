#include "play/doom/sight/sightlines.hpp"

#include "target/doom/things.hpp"

#include <algorithm>
#include <numeric>

namespace mw::doom {
namespace {

// From the left of someone who faces it, to the right.
std::pair<Vec2, Vec2> ends_of(const Map& map, Face face) {
    const Linedef& line = map.lines[line_of(face)];
    const std::array ends{map.vertices[line.start], map.vertices[line.end]};
    return {ends[side_of(face)], ends[1 - side_of(face)]};
}

} // namespace

Sightlines::Sightlines(const LinkedMap& linked, const Footing* footing)
    : linked_(linked), map_(linked.map), footing_(footing), whole_(linked),
      edges_(map_.sectors.size()) {}

bool Sightlines::reach(const Exposure& wall, const Vantage& vantage) {
    return !sightings(wall, 1, vantage).empty() || ran_out();
}

bool Sightlines::is_gone_before_it_is_seen(const Exposure& wall, int lip) {
    const std::vector<const Pose*> burying =
        ran_out() ? std::vector<const Pose*>() : poses_that_bury(wall, lip);
    if (burying.empty())
        return false;
    const MoverRanges before(linked_, burying);
    effort_left_ -= before.effort();
    return sightings_on(before, wall, 1, {}).empty() && !ran_out();
}

std::vector<Sighting> Sightlines::sightings(const Exposure& wall, std::size_t most,
                                            const Vantage& vantage) {
    return sightings_on(whole_, wall, most, vantage);
}

std::map<int, Heights> Sightlines::moving_with(const Exposure& wall) {
    std::map<int, Heights> sectors;
    if (!wall.far_sector || ran_out())
        return sectors;
    if (wall.pose != nullptr)
        sectors = wall.pose->moved;
    effort_left_ -= std::ssize(linked_.poses) + std::ssize(sectors);
    for (const Pose& pose : linked_.poses) {
        if (!pose.moved.contains(*wall.far_sector))
            continue;
        effort_left_ -= std::ssize(pose.moved);
        for (const auto& [sector, heights] : pose.moved)
            sectors.try_emplace(sector, map_.sectors[sector].heights);
    }
    return sectors;
}

std::vector<const Pose*> Sightlines::poses_that_bury(const Exposure& wall, int lip) {
    std::vector<const Pose*> burying;
    if (wall.pose != nullptr || !wall.far_sector || !moves_one_way(*wall.far_sector))
        return burying;
    effort_left_ -= std::ssize(linked_.poses);
    for (const Pose& pose : linked_.poses) {
        if (!pose.moved.contains(*wall.far_sector))
            continue;
        Exposure after = wall;
        after.far = pose.moved.at(*wall.far_sector);
        if (pose.moved.contains(wall.near_sector))
            after.near = pose.moved.at(wall.near_sector);
        if (after.extent().size() <= lip)
            burying.push_back(&pose);
    }
    return burying;
}

bool Sightlines::moves_one_way(int sector) {
    std::optional<Move> only;
    for (const Trigger& trigger : linked_.triggers) {
        effort_left_ -= 1 + std::ssize(trigger.sectors());
        if (std::ranges::count(trigger.sectors(), sector) == 0)
            continue;
        for (const Move& move : trigger.action.moves) {
            if (trigger.action.kind == Action::Kind::lift || move != only.value_or(move))
                return false;
            only = move;
        }
    }
    return true;
}

std::vector<Sighting> Sightlines::sightings_on(const MoverRanges& ranges, const Exposure& wall,
                                               std::size_t most, const Vantage& vantage) {
    constexpr int rays = 256;
    constexpr int shuffle = 99; // Spreads the rays of any few degrees over the whole wall.
    constexpr int stride = 37;  // And the first few rays too.
    const auto [left, right] = ends_of(map_, wall.face());
    const double along = turns_of(right - left);
    std::vector<Sighting> found;
    for (int tried = 0; tried < rays && found.size() < most && !ran_out(); ++tried) {
        const int ray = (rays / 2 + tried * stride) % rays;
        const Vec2 origin = left + (right - left) * ((ray + 0.5) / rays);
        const Vec2 direction = unit_vector(along - (ray * shuffle % rays + 0.5) / rays / 2);
        std::optional<Sighting> sighting = follow(ranges, wall.face(),
                                                  {origin,
                                                   direction,
                                                   {{0, wall.extent(), wall.near_sector}},
                                                   {-vantage.steepest, vantage.steepest}},
                                                  vantage);
        if (sighting && (!vantage.must_smear || leaves_unpainted(wall, *sighting, vantage)))
            found.push_back(std::move(*sighting));
    }
    return found;
}

// Follows a ray from sector to sector, having come in by `face`.
std::optional<Sighting> Sightlines::follow(const MoverRanges& ranges, Face face, Ray ray,
                                           const Vantage& vantage) {
    constexpr int most_standpoints = 8;
    while (!ran_out()) {
        const Opening in = ray.openings.back();
        const auto exit = exit_of(in.sector, ray);
        if (!exit) // The sector is not closed.
            return sighting_of(ranges, ray, in.distance, in.open.floor + player::eye_height);
        const double from = std::max(in.distance, vantage.nearest);
        const double depth = std::min(exit->second, vantage.furthest) - from;
        const int standpoints =
            static_cast<int>(std::clamp<double>(depth / player::radius, 1, most_standpoints));
        for (int i = 0; depth > 0 && ranges.is_walked(face) && i < standpoints; ++i) {
            const double distance = from + depth * (i + 0.5) / standpoints;
            if (const std::optional<double> z = eye_at(ranges, ray, distance, vantage))
                return sighting_of(ranges, ray, distance, *z);
        }

        face = behind(exit->first);
        const std::optional<Heights> open = view_through(ranges, face);
        if (!open || exit->second >= vantage.furthest)
            break;
        effort_left_ -= std::ssize(ray.openings);
        ray.slopes = ray.slopes_through(exit->second, *open);
        if (ray.slopes.empty())
            break;
        ray.openings.push_back({exit->second, *open, *sector_of(map_, face)});
    }
    return std::nullopt;
}

// The engine looks on through a bare step. The first floor that it then finds below the eye, or
// ceiling above it, fills the gap, which is how mappers let a player see under a bridge.
bool Sightlines::leaves_unpainted(const Exposure& wall, const Sighting& sighting,
                                  const Vantage& vantage) {
    if (!wall.far_sector || length(sighting.seen - sighting.eye) == 0)
        return true;
    const Plane plane = wall.plane();
    const auto heights_of = [&](int sector) {
        const auto held = vantage.held.find(sector);
        return held != vantage.held.end() ? held->second : map_.sectors[sector].heights;
    };
    Ray ray{sighting.seen,
            (sighting.seen - sighting.eye) * (1 / length(sighting.seen - sighting.eye))};
    Face face = wall.face();
    for (double distance = 0; !ran_out();) {
        const std::optional<int> beyond = sector_of(map_, behind(face));
        if (!beyond)
            break;
        const Heights near = heights_of(*sector_of(map_, face));
        const Heights far = heights_of(*beyond);
        const bool steps_in =
            plane == Plane::floor ? far.floor > near.floor : far.ceiling < near.ceiling;
        const Sidedef& side = map_.sides[map_.lines[line_of(face)].sides[side_of(face)]];
        if (far.ceiling <= near.floor || far.floor >= near.ceiling ||
            (steps_in && !linked_.textures.means_nothing(side[wall.part].texture)))
            break;
        if (plane == Plane::floor
                ? far.floor < sighting.z
                : far.ceiling > sighting.z || map_.sectors[*beyond].ceiling_flat == sky_flat)
            return false;
        ray.openings = {{distance, far, *beyond}};
        const auto exit = exit_of(*beyond, ray);
        if (!exit)
            break;
        std::tie(face, distance) = *exit;
    }
    return true;
}

Sighting Sightlines::sighting_of(const MoverRanges& ranges, const Ray& ray, double distance,
                                 double z) const {
    Sighting sighting{ray.origin + ray.direction * distance, z, ray.origin};
    for (const Opening& opening : ray.openings)
        if (const Heights widest = ranges[opening.sector].widest;
            widest != map_.sectors[opening.sector].heights)
            sighting.opened[opening.sector] = widest;
    return sighting;
}

// The heights between which someone who faces it sees past it.
std::optional<Heights> Sightlines::view_through(const MoverRanges& ranges, Face face) {
    const std::optional<int> viewers = sector_of(map_, face);
    if (!viewers)
        return std::nullopt;
    const int beyond = *sector_of(map_, behind(face));
    const MoverRanges::Range& near = ranges[*viewers];
    const MoverRanges::Range& far = ranges[beyond];
    Heights open = near.widest.shared_with(far.widest);
    if (!open.is_open() || (!near.moves && !far.moves &&
                            middles_.cover(face, near.widest, far.widest, open) == Cover::solid))
        return std::nullopt;
    if (map_.sectors[*viewers].ceiling_flat == sky_flat &&
        map_.sectors[beyond].ceiling_flat == sky_flat)
        open.ceiling = far.widest.ceiling;
    return open;
}

std::span<const Sightlines::Edge> Sightlines::edges_of(int sector) {
    std::vector<Edge>& edges = edges_[sector];
    if (edges.empty())
        for (const int line : linked_.links.lines_of(sector))
            for (const Face face : {face_of(line, 0), face_of(line, 1)})
                if (const auto [left, right] = ends_of(map_, face); sector_of(map_, face) == sector)
                    edges.push_back({face, left, right});
    effort_left_ -= std::ssize(edges);
    return edges;
}

// The first of the sector's faces that the ray meets past its last opening, and how far along.
std::optional<std::pair<Face, double>> Sightlines::exit_of(int sector, const Ray& ray) {
    std::optional<std::pair<Face, double>> exit;
    for (const auto& [face, left, right] : edges_of(sector)) {
        if (cross(ray.direction, left - ray.origin) <= 0 ||
            cross(ray.direction, right - ray.origin) > 0)
            continue;
        const double distance =
            cross(left - ray.origin, right - left) / cross(ray.direction, right - left);
        if (distance > ray.openings.back().distance && (!exit || distance < exit->second))
            exit = {face, distance};
    }
    return exit;
}

// The lowest and the highest that a player's feet are there; nothing if no player is.
std::optional<Heights> Sightlines::feet_at(const MoverRanges& ranges, int sector, Vec2 point) {
    if (footing_ != nullptr)
        return footing_->feet_near(point);
    int lowest = ranges[sector].widest.floor;
    int highest = ranges[sector].highest_floor;
    for (const auto& [face, left, right] : edges_of(sector)) {
        const int line = line_of(face);
        if (std::min(left.x, right.x) > point.x + player::radius ||
            std::max(left.x, right.x) < point.x - player::radius ||
            length(Segment{left, right}.nearest_to(point) - point) > player::radius)
            continue;
        if (!ranges.may_cross(line))
            return std::nullopt;
        // The player rests on the highest floor underfoot.
        const MoverRanges::Range& beside = ranges[*linked_.links.across(line, sector)];
        lowest = std::max(lowest, beside.widest.floor);
        highest = std::max(highest, beside.highest_floor);
    }
    return Heights{lowest, highest};
}

// The height from which a player who comes to that point of the ray sees the wall.
std::optional<double> Sightlines::eye_at(const MoverRanges& ranges, const Ray& ray, double distance,
                                         const Vantage& vantage) {
    const int sector = ray.openings.back().sector;
    const auto eyes_over = [&](Heights feet) {
        return vantage.eyes.shared_with(
            {feet.floor + player::eye_height, feet.ceiling + player::eye_height});
    };
    const auto may_see = [&](Heights eyes) {
        return eyes.size() >= 0 && !ray.slopes_through(distance, eyes).empty();
    };
    // Most points fail at any height, which is quicker to tell than where a player stands.
    effort_left_ -= std::ssize(ray.openings);
    const Heights room = ranges[sector].widest;
    if (footing_ == nullptr && !may_see(eyes_over({room.floor, room.ceiling - player::height})))
        return std::nullopt;
    std::optional<Heights> feet = feet_at(ranges, sector, ray.origin + ray.direction * distance);
    if (!feet)
        return std::nullopt;
    if (const auto held = vantage.held.find(sector); held != vantage.held.end())
        feet = {std::max(feet->floor, held->second.floor),
                std::max(feet->ceiling, held->second.floor)};
    const Heights eyes = eyes_over(*feet);
    if (!may_see(eyes))
        return std::nullopt;
    const Slopes slopes = ray.slopes_through(distance, eyes);
    const double slope = std::midpoint(slopes.low, slopes.high);
    double lowest = eyes.floor;
    for (const Opening& opening : ray.openings)
        lowest = std::max(lowest, opening.open.floor + slope * (distance - opening.distance));
    return lowest;
}

Sightlines::Slopes Sightlines::Ray::slopes_through(double distance, Heights open) const {
    Slopes left = slopes;
    for (const Opening& opening : openings) {
        const double run = distance - opening.distance;
        left.low = std::max(left.low, (open.floor - opening.open.ceiling) / run);
        left.high = std::min(left.high, (open.ceiling - opening.open.floor) / run);
    }
    return left;
}

} // namespace mw::doom
