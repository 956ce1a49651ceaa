#include "lint/rules/buildeng/sos_sight.hpp"

#include <limits>
#include <set>

namespace mw::lint {
namespace {

using build::Side;

constexpr double standing_eye = 40 * 256;
constexpr double endless = std::numeric_limits<double>::infinity();

// From further off, an opening is a sliver.
constexpr double farthest_look = 16384;

void add_lines_along(std::map<int, std::vector<SightLine>>& lines, const build::MapShape& shape,
                     int sector, Side side, Vec2 target, Vec2 direction) {
    constexpr double elbow_room = 164;
    constexpr std::size_t most_lines = 64; // For one sector.
    const build::Map& map = shape.map();
    const auto height = [&](int of, Side which, double distance) {
        return build::plane_of(map, of, which).z_at(target + direction * distance);
    };
    const double target_z = height(sector, side, 0);
    // The slopes between which a line from the target has passed every wall so far.
    double highest = side == Side::floor ? -endless : 0;
    double lowest = side == Side::floor ? 0 : endless;
    for (double entry = 0; entry < farthest_look && highest < lowest;) {
        const auto exit = build::way_out(map, sector, target, direction, entry);
        if (!exit)
            return;
        const double distance = (entry + exit->distance) / 2;
        const double floor = height(sector, Side::floor, distance);
        const double room = floor - height(sector, Side::ceiling, distance);
        const double eye_z = floor - std::min(standing_eye, room - crouching_height / 4);
        const double slope = (eye_z - target_z) / distance;
        if (room >= crouching_height && exit->distance - entry >= 2 * elbow_room &&
            slope > highest && slope < lowest && lines[sector].size() < most_lines)
            lines[sector].push_back({target + direction * distance, eye_z, target});

        // Whether the player gets behind a blocking wall is not known.
        const build::Wall& wall = map.walls[exit->wall];
        if (!map.has_sector(wall.nextsector) || wall.has(build::Wall::blocking) ||
            (map.has_wall(wall.nextwall) && map.walls[wall.nextwall].has(build::Wall::one_way)))
            return;
        entry = exit->distance;
        for (const int each : {sector, int{wall.nextsector}}) {
            highest = std::max(highest, (height(each, Side::ceiling, entry) - target_z) / entry);
            lowest = std::min(lowest, (height(each, Side::floor, entry) - target_z) / entry);
        }
        sector = wall.nextsector;
    }
}

} // namespace

std::map<int, std::vector<SightLine>> sight_lines_to(const build::MapShape& shape,
                                                     std::span<const int> openings, Side side) {
    constexpr int directions = 64;
    constexpr double inset = 128;
    constexpr std::size_t most_targets = 128;
    std::vector<std::pair<int, Vec2>> targets;
    for (const int sector : openings)
        for (const Vec2 point : shape.samples(sector, inset))
            targets.emplace_back(sector, point);

    std::map<int, std::vector<SightLine>> lines;
    const std::size_t stride = 1 + targets.size() / most_targets;
    for (int direction = 0; direction < directions; ++direction) {
        for (std::size_t index = 0; index < targets.size(); index += stride) {
            // Each target has a turn of its own, and no line runs along the grid.
            const double turn = direction + (double(index) + 0.5) / double(targets.size());
            add_lines_along(lines, shape, targets[index].first, side, targets[index].second,
                            unit_vector(turn / directions));
        }
    }
    return lines;
}

FarViews::FarViews(const build::MapShape& shape, const SosDialect& dialect,
                   const build::SosView& view)
    : shape_(shape), dialect_(dialect), view_(view),
      offset_(view.set->offset_through(view.through)),
      is_pushed_(build::sos_pushed_sectors(shape.map(), dialect, view)) {}

std::optional<FarFault> FarViews::fault_along(std::span<const SightLine> lines) const {
    std::vector<FarFault> faults;
    for (const SightLine& line : lines)
        if (const auto fault = fault_along(line))
            faults.push_back(*fault);
    return faults.size() * 2 > lines.size() ? std::optional(faults.front()) : std::nullopt;
}

std::optional<FarFault> FarViews::fault_along(const SightLine& line) const {
    const build::Map& map = shape_.map();
    const Vec2 eye = line.eye + offset_.plan;
    const Vec2 target = line.target + offset_.plan;
    const build::Point point{build::to_map_units(eye.x), build::to_map_units(eye.y)};
    const std::optional<int> first = build::sos_first_sector(map, dialect_, view_, point);
    if (!first)
        return FarFault{FarFault::out_of_sight, -1, eye};

    std::optional<int> sector = first;
    const auto is_step = [&] { return is_pushed_[*first] && !is_pushed_[*sector]; };
    if (build::sector_holds(map, *first, point)) {
        for (double reached = 0; sector && !is_step();) {
            const auto exit = build::way_out(map, *sector, eye, target - eye, reached);
            if (!exit || exit->distance >= 1)
                break;
            reached = exit->distance;
            const int next = map.walls[exit->wall].nextsector;
            sector = map.has_sector(next) ? std::optional(next) : std::nullopt;
        }
    } else {
        sector = drawn_from_void(*first, eye, target);
    }
    if (!sector)
        return FarFault{FarFault::out_of_sight, *first, eye};
    if (is_step())
        return FarFault{FarFault::not_pushed, *sector, eye};
    if (build::is_beyond(map, *sector, target, line.eye_z + offset_.z, view_.through))
        return FarFault{FarFault::past_far_side, *sector, eye};
    return std::nullopt;
}

// The sector at `target`, if the view comes to it. It passes only the walls that face the eye.
std::optional<int> FarViews::drawn_from_void(int first_sector, Vec2 eye, Vec2 target) const {
    const build::Map& map = shape_.map();
    std::set<int> entered{first_sector};
    for (std::vector<int> waiting{first_sector}; !waiting.empty();) {
        const int sector = waiting.back();
        waiting.pop_back();
        if (shape_.holds(sector, target))
            return sector;
        for (const int wall : shape_.walls(sector)) {
            const build::Segment& segment = shape_.segment(wall);
            const int next = map.walls[wall].nextsector;
            if (map.has_sector(next) && cross(segment.along(), eye - segment.from) > 0 &&
                entered.insert(next).second)
                waiting.push_back(next);
        }
    }
    return std::nullopt;
}

} // namespace mw::lint
