#include "play/doom/sight/sightlines.hpp"

#include "doom/pegging.hpp"
#include "target/doom/things.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

// From the left of someone who faces it, to the right.
std::pair<Vec2, Vec2> ends_of(const Map& map, Face face) {
    const Linedef& line = map.lines[line_of(face)];
    const std::array ends{map.vertices[line.start], map.vertices[line.end]};
    return {ends[side_of(face)], ends[1 - side_of(face)]};
}

Face behind(Face face) {
    return face_of(line_of(face), 1 - side_of(face));
}

std::optional<int> sector_of(const Map& map, Face face) {
    return map.sector_beside(map.lines[line_of(face)], side_of(face));
}

} // namespace

Sightlines::Sightlines(const LinkedMap& linked, const Footing* footing)
    : linked_(linked), map_(linked.map), footing_(footing), whole_(ranges_without({})) {}

bool Sightlines::reach(const Exposure& wall) {
    // Scripts, slopes and 3D floors open views that the stored map says nothing of.
    if (map_.special_set == SpecialSet::hexen || effort_left_ < 0)
        return true;
    return !sightings(wall, 1).empty() && !is_gone_before_it_is_seen(wall);
}

bool Sightlines::is_gone_before_it_is_seen(const Exposure& wall) {
    const std::vector<const Pose*> burying = poses_that_bury(wall);
    return !burying.empty() && sightings_on(ranges_without(burying), wall, 1).empty();
}

std::vector<Sightlines::Sighting> Sightlines::sightings(const Exposure& wall, std::size_t most) {
    return sightings_on(whole_, wall, most);
}

Sightlines::MoverRanges Sightlines::ranges_without(std::span<const Pose* const> left_out) {
    MoverRanges ranges;
    for (const Sector& sector : map_.sectors)
        ranges.planes.push_back({sector.heights, sector.heights.floor});
    for (const Trigger& trigger : linked_.triggers) {
        effort_left_ -= 1 + std::ssize(trigger.sectors());
        for (const int sector : trigger.sectors())
            ranges.planes[sector].moves |= !trigger.action.moves.empty();
    }
    for (const Pose& pose : linked_.poses) {
        effort_left_ -= std::ssize(pose.moved);
        const bool is_left_out = std::ranges::binary_search(left_out, &pose);
        for (const auto& [sector, heights] : pose.moved) {
            PlaneRange& range = ranges.planes[sector];
            range.moves = true;
            range.is_held |= is_left_out;
            if (is_left_out)
                continue;
            range.widest = {std::min(range.widest.floor, heights.floor),
                            std::max(range.widest.ceiling, heights.ceiling)};
            range.highest_floor = std::max(range.highest_floor, heights.floor);
        }
    }
    ranges.walked = linked_.reach.reached([&](int line) { return may_cross(ranges, line); });
    return ranges;
}

bool Sightlines::may_cross(const MoverRanges& ranges, int line) const {
    const Linedef& crossed = map_.lines[line];
    const std::optional<int> back = map_.sector_beside(crossed, 1);
    if (!back || crossed.has(Linedef::impassable))
        return false;
    const PlaneRange& a = ranges.planes[*map_.sector_beside(crossed, 0)];
    const PlaneRange& b = ranges.planes[*back];
    // A mover may go further after another than it does alone, so it is taken to give way.
    return ((a.moves || b.moves) && !a.is_held && !b.is_held) ||
           a.widest.shared_with(b.widest).size() >= player::height;
}

std::vector<const Pose*> Sightlines::poses_that_bury(const Exposure& wall) {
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
        if (!after.extent().is_open())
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

std::vector<Sightlines::Sighting> Sightlines::sightings_on(const MoverRanges& ranges,
                                                           const Exposure& wall, std::size_t most) {
    constexpr int rays = 256;
    constexpr int shuffle = 99; // Spreads the rays of any few degrees over the whole wall.
    constexpr int stride = 37;  // And the first few rays too.
    const auto [left, right] = ends_of(map_, wall.face());
    const double along = turns_of(right - left);
    std::vector<Sighting> found;
    for (int tried = 0; tried < rays && found.size() < most; ++tried) {
        const int ray = (rays / 2 + tried * stride) % rays;
        const Vec2 origin = left + (right - left) * ((ray + 0.5) / rays);
        const Vec2 direction = unit_vector(along - (ray * shuffle % rays + 0.5) / rays / 2);
        if (const auto distance =
                distance_to_eye(ranges, wall.face(), {origin, direction, {{0, wall.extent()}}}))
            found.push_back({origin + direction * *distance, origin});
    }
    return found;
}

// Follows a ray from sector to sector, having come in by `face`.
std::optional<double> Sightlines::distance_to_eye(const MoverRanges& ranges, Face face, Ray ray) {
    constexpr int most_standpoints = 8;
    while (effort_left_ >= 0) {
        const int sector = *sector_of(map_, face);
        const auto exit = exit_of(sector, ray);
        if (!exit)
            return ray.openings.back().distance; // The sector is not closed.
        const double in = ray.openings.back().distance;
        const double depth = exit->second - in;
        const int standpoints =
            static_cast<int>(std::clamp<double>(depth / player::radius, 1, most_standpoints));
        if (ranges.walked[linked_.reach.areas().area_of(face)])
            for (int i = 0; i < standpoints; ++i)
                if (const double distance = in + depth * (i + 0.5) / standpoints;
                    has_eye_at(ranges, sector, ray, distance))
                    return distance;

        face = behind(exit->first);
        const std::optional<Heights> open = view_through(ranges, face);
        if (!open)
            return std::nullopt;
        effort_left_ -= std::ssize(ray.openings);
        ray.slopes = ray.slopes_through({exit->second, *open});
        if (ray.slopes.empty())
            return std::nullopt;
        ray.openings.push_back({exit->second, *open});
    }
    return 0;
}

// The heights between which someone who faces it sees past it.
std::optional<Heights> Sightlines::view_through(const MoverRanges& ranges, Face face) {
    const std::optional<int> viewers = sector_of(map_, face);
    if (!viewers)
        return std::nullopt;
    const int beyond = *sector_of(map_, behind(face));
    const PlaneRange& near = ranges.planes[*viewers];
    const PlaneRange& far = ranges.planes[beyond];
    Heights open = near.widest.shared_with(far.widest);
    if (!open.is_open() ||
        (!near.moves && !far.moves && is_hidden_by_middle(face, near.widest, far.widest)))
        return std::nullopt;
    if (map_.sectors[*viewers].ceiling_flat == sky_flat &&
        map_.sectors[beyond].ceiling_flat == sky_flat)
        open.ceiling = far.widest.ceiling;
    return open;
}

// Whether a middle texture without holes fills the opening. A special or a tag may make it
// translucent.
bool Sightlines::is_hidden_by_middle(Face face, Heights near, Heights far) {
    const Linedef& line = map_.lines[line_of(face)];
    const SideTexture& side_texture = map_.sides[line.sides[side_of(face)]][Part::middle];
    const Picture* picture = linked_.textures.picture(Surface::wall, side_texture.texture);
    if (picture == nullptr || line.special != Special())
        return false;
    effort_left_ -= std::ssize(picture->opaque) / 1024;
    const int top = pegged_top(line, Part::middle, near, &far, picture->height) +
                    static_cast<int>(side_texture.offset.y);
    const Heights open = near.shared_with(far);
    return open.shared_with({top - picture->height, top}) == open && !picture->has_holes();
}

// The first of the sector's faces that the ray meets past its last opening, and how far along.
std::optional<std::pair<Face, double>> Sightlines::exit_of(int sector, const Ray& ray) {
    std::optional<std::pair<Face, double>> exit;
    effort_left_ -= std::ssize(linked_.links.lines_of(sector));
    for (const int line : linked_.links.lines_of(sector))
        for (const int side : {0, 1}) {
            const auto [left, right] = ends_of(map_, face_of(line, side));
            if (cross(ray.direction, left - ray.origin) <= 0 ||
                cross(ray.direction, right - ray.origin) > 0 ||
                sector_of(map_, face_of(line, side)) != sector)
                continue;
            const double distance =
                cross(left - ray.origin, right - left) / cross(ray.direction, right - left);
            if (distance > ray.openings.back().distance && (!exit || distance < exit->second))
                exit = {face_of(line, side), distance};
        }
    return exit;
}

// The lowest and the highest that a player's feet are there; nothing if no player is.
std::optional<Heights> Sightlines::feet_at(const MoverRanges& ranges, int sector, Vec2 point) {
    if (footing_ != nullptr)
        return footing_->feet_near(point);
    int lowest = ranges.planes[sector].widest.floor;
    int highest = ranges.planes[sector].highest_floor;
    effort_left_ -= std::ssize(linked_.links.lines_of(sector));
    for (const int line : linked_.links.lines_of(sector)) {
        if (length(segment_of(map_, line).nearest_to(point) - point) > player::radius)
            continue;
        if (!may_cross(ranges, line))
            return std::nullopt;
        // The player rests on the highest floor underfoot.
        const PlaneRange& beside = ranges.planes[*linked_.links.across(line, sector)];
        lowest = std::max(lowest, beside.widest.floor);
        highest = std::max(highest, beside.highest_floor);
    }
    return Heights{lowest, highest};
}

// Whether a player comes to that point of the ray, and sees the wall from there.
bool Sightlines::has_eye_at(const MoverRanges& ranges, int sector, const Ray& ray,
                            double distance) {
    constexpr int eye_step = 8;
    const std::optional<Heights> feet =
        feet_at(ranges, sector, ray.origin + ray.direction * distance);
    if (!feet)
        return false;
    for (int floor = feet->floor; floor < feet->ceiling + eye_step; floor += eye_step) {
        effort_left_ -= std::ssize(ray.openings);
        const int eye = floor + player::eye_height;
        if (effort_left_ < 0 || !ray.slopes_through({distance, {eye, eye}}).empty())
            return true;
    }
    return false;
}

Sightlines::Slopes Sightlines::Ray::slopes_through(Opening next) const {
    Slopes left = slopes;
    for (const Opening& opening : openings) {
        const double run = next.distance - opening.distance;
        left.low = std::max(left.low, (next.open.floor - opening.open.ceiling) / run);
        left.high = std::min(left.high, (next.open.ceiling - opening.open.floor) / run);
    }
    return left;
}

} // namespace mw::doom
