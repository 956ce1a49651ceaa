#include "play/doom/touch.hpp"

namespace mw::doom {
namespace {

bool is_clear(const PlayMap& play_map, const Travels& travels, const Segment& ray,
              int target = -1) {
    return !play_map.any_line_across(
        ray, [&](int line) { return line != target && opening_of(play_map, travels, line) <= 0; });
}

bool can_use(const PlayMap& play_map, const Travels& travels, int line, Vec2 from) {
    const Segment segment = play_map.segment(line);
    if (segment.distance_ahead(from) <= 0)
        return false;
    const Vec2 aside = segment.way() * (16 / length(segment.way()));
    return std::ranges::any_of(std::array{from, from + aside, from - aside}, [&](Vec2 facing) {
        const Vec2 aim = segment.nearest_to(facing, 0.5);
        return length(aim - from) < use_range + cell_slack &&
               is_clear(play_map, travels, {from, aim}, line);
    });
}

// The centre changes sides while the box is on the line, which it may be from beyond either end.
bool can_cross(const PlayMap& play_map, const Travels& travels, const Flood& flood, int line,
               Cell cell) {
    const Segment segment = play_map.segment(line);
    const Vec2 from = play_map.grid.centre(cell);
    // A flood may have been stopped one whole step short of a teleporter.
    const SpecialLine& special = *play_map.specials[line];
    const double slack =
        special.trigger == nullptr || is_teleporter(special) ? Grid::step : cell_slack;
    if (play_map.blocks_way(line) || std::abs(segment.distance_ahead(from)) > slack ||
        segment.box_distance(from) >= Grid::support_radius)
        return false;
    const int sectors[] = {play_map.sector_of(line, 0), play_map.sector_of(line, 1)};
    return standing_height(sectors, 2, travels, flood.highest_at(cell), flood.height()).has_value();
}

// The earliest.
std::optional<int> visit_touching(const PlayMap& play_map, const Travels& travels,
                                  const Flood& flood, int line, int block) {
    const bool is_used = play_map.specials[line]->activation.way == Activation::use;
    const double range = is_used ? use_range + cell_slack : Grid::support_radius;
    std::optional<int> first;
    play_map.spend(Grid::cells_per_block);
    play_map.grid.for_each_in(block, grown(play_map.segment(line).bounds(), range),
                              [&](Cell cell, Vec2 centre) {
                                  const int visit = flood.visit_at(cell);
                                  if (visit != Flood::none && (!first || visit < *first) &&
                                      (is_used ? can_use(play_map, travels, line, centre)
                                               : can_cross(play_map, travels, flood, line, cell)))
                                      first = visit;
                              });
    return first;
}

} // namespace

std::vector<Touch> newly_touched(const PlayMap& play_map, const Travels& travels, Flood& flood,
                                 const std::function<bool(int line)>& is_wanted) {
    std::vector<Touch> touches;
    std::set<int> found;
    for (const int block : flood.take_changed_blocks())
        for (const int line : play_map.specials_near(block)) {
            if (found.contains(line) || !is_wanted(line))
                continue;
            if (const auto visit = visit_touching(play_map, travels, flood, line, block)) {
                touches.push_back({line, *visit});
                found.insert(line);
            }
        }
    std::ranges::stable_sort(touches, {}, &Touch::visit);
    return touches;
}

std::optional<int> visit_in_sight(const PlayMap& play_map, const Travels& travels,
                                  const Flood& flood, Vec2 point) {
    constexpr int bullet_range = 2048;
    constexpr int rays = 256;
    std::optional<int> first;
    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 stride = unit_vector((ray + 0.5) / rays) * (2 * Grid::step);
        Vec2 at = point;
        for (int taken = 0; taken < bullet_range / (2 * Grid::step) &&
                            is_clear(play_map, travels, {at, at + stride});
             ++taken) {
            at = at + stride;
            if (const int visit = flood.visit_at(play_map.grid.nearest(at)); visit != Flood::none) {
                first = std::min(visit, first.value_or(visit));
                break;
            }
        }
    }
    return first;
}

std::optional<int> visit_taking(const PlayMap& play_map, const Travels& travels, const Flood& flood,
                                int thing, double range) {
    constexpr int below_feet = 8;
    const Vec2 place = play_map.map.things[thing].position;
    const Travel& under = travels[play_map.sector_at(place)];
    // It rests on the highest floor that it overlaps, once any sector near it has moved.
    int highest = under.floors.back();
    play_map.any_line_under(place, play_map.bodies[thing].radius, [&](int line) {
        for (const int side : {0, 1})
            if (!play_map.is_solid(line))
                highest = std::max(highest, travels[play_map.sector_of(line, side)].floors.back());
        return false;
    });
    std::optional<int> first;
    play_map.spend(Grid::cells_per_block);
    play_map.grid.for_each_in(box_about(place, range), [&](Cell cell, Vec2) {
        const int visit = flood.visit_at(cell);
        if (visit == Flood::none || (first && *first < visit))
            return;
        const Footprint& footprint = play_map.grid.footprint(cell);
        const int lowest_feet =
            widest_gap(play_map.grid.sectors(footprint, footprint.blocking), travels).floor;
        if (under.floors.front() <= flood.highest_at(cell) + player::height &&
            highest >= lowest_feet - below_feet)
            first = visit;
    });
    return first;
}

bool teleport(const PlayMap& play_map, const Travels& travels, Flood& flood, int line, int skill,
              int from) {
    const Action& action = play_map.specials[line]->trigger->action;
    if (action.kind == Action::Kind::teleporter) {
        const std::optional<int> landing = play_map.landing(action.tag, skill);
        if (landing) {
            const Vec2 place = play_map.map.things[*landing].position;
            flood.put(place, travels[play_map.sector_at(place)].floors.back(), from);
        }
        return landing.has_value();
    }
    const std::optional<int> far = play_map.far_line(line);
    if (!far)
        return false;
    const Segment segment = play_map.segment(*far);
    const int z = std::max(travels[play_map.sector_of(*far, 0)].floors.back(),
                           travels[play_map.sector_of(*far, 1)].floors.back());
    const int parts = 2 + static_cast<int>(length(segment.way())) / (2 * player::radius);
    for (int part = 1; part < parts; ++part)
        flood.put(segment.start + segment.way() * (double(part) / parts), z, from);
    return true;
}

} // namespace mw::doom
