#include "play/doom/places.hpp"

namespace mw::doom {
namespace {

Bounds bounds_of(const PlayMap& play_map, int sector) {
    Bounds bounds;
    play_map.spend(play_map.links.lines_of(sector).size());
    for (const int line : play_map.links.lines_of(sector)) {
        bounds.add(play_map.segment(line).start);
        bounds.add(play_map.segment(line).end);
    }
    return bounds;
}

// The first that a ray meets, of those that `counts`.
template <typename Counts>
std::optional<int> first_line_across(const PlayMap& play_map, const Segment& ray, Counts counts) {
    std::optional<int> first;
    double nearest = HUGE_VAL;
    play_map.any_line_across(ray, [&](int line) {
        const Segment segment = play_map.segment(line);
        const double part =
            cross(segment.start - ray.start, segment.way()) / cross(ray.way(), segment.way());
        if (part < nearest && counts(line)) {
            nearest = part;
            first = line;
        }
        return false;
    });
    return first;
}

bool stands_on_floor(const Playthrough& play, int sector, Vec2 centre) {
    const PlayMap& play_map = play.play_map();
    play_map.spend(20);
    if (play_map.sector_at(centre) != sector)
        return false;
    const Clearance room = clearance_at(play_map, play.travels(), centre, player::radius);
    return !room.is_walled && room.gap.size() >= player::height &&
           room.gap.floor <= play.travels()[sector].floors.back();
}

// What the line opens is taken to be shut still.
bool can_face_from(const Playthrough& play, int line, Vec2 centre) {
    const PlayMap& play_map = play.play_map();
    if (!play.player().reached(play_map.grid.nearest(centre)) ||
        !play_map.fits(centre, player::radius))
        return false;
    if (play_map.is_solid(line) || play_map.segment(line).box_distance(centre) >= player::radius)
        return true;
    const Heights front = play.travels()[play_map.sector_of(line, 0)].widest();
    const Heights back = play_map.map.sectors[play_map.sector_of(line, 1)].heights;
    return front.shared_with(back).size() >= player::height &&
           back.floor <= play.travels()[play_map.sector_of(line, 0)].floors.back() + highest_step;
}

} // namespace

Clearance clearance_at(const PlayMap& play_map, const Travels& travels, Vec2 centre, double radius,
                       Body::Kind kind) {
    const int own = play_map.sector_at(centre);
    Clearance room{false, travels[own].widest(), travels[own].floors.back(), own};
    room.is_walled = play_map.any_line_under(centre, radius, [&](int line) {
        if (play_map.blocks_way(line, kind))
            return true;
        for (const int side : {0, 1}) {
            const int sector = play_map.sector_of(line, side);
            if (travels[sector].floors.front() > room.gap.floor)
                room.highest_sector = sector;
            room.gap = room.gap.shared_with(travels[sector].widest());
            room.lowest_floor = std::min(room.lowest_floor, travels[sector].floors.back());
        }
        return false;
    });
    return room;
}

bool is_in_void(const PlayMap& play_map, Vec2 point) {
    constexpr int rays = 5;
    constexpr int across_any_map = 1 << 17;
    for (int ray = 0; ray < rays; ++ray) {
        std::optional<int> met;
        for (int reach = Blocks::side; !met && reach <= across_any_map; reach *= 4)
            met = first_line_across(play_map,
                                    {point, point + unit_vector((ray + 0.1) / rays) * reach},
                                    [](int) { return true; });
        if (met && (!play_map.is_solid(*met) || play_map.segment(*met).distance_ahead(point) >= 0))
            return false;
    }
    return true;
}

bool can_stand_in(const Playthrough& play, int sector) {
    const PlayMap& play_map = play.play_map();
    const Grid& grid = play_map.grid;
    // A teleporter sets the player on the floor, whatever is about.
    play_map.spend(play.player().arrivals().size());
    for (const Flood::Visit& visit : play.player().arrivals())
        if (visit.from < Flood::none && grid.sector_of(visit.cell) == sector)
            return true;
    const auto is_found_near = [&](Cell cell) {
        const Footprint& footprint = grid.footprint(cell);
        if (!play.player().reached(cell) ||
            std::ranges::count(grid.sectors(footprint, footprint.blocking), sector) == 0)
            return false;
        constexpr int half = Grid::step / 2;
        for (int y = -half; y <= half; ++y)
            for (int x = -half; x <= half; ++x)
                if (stands_on_floor(play, sector, grid.centre(cell) + Vec2{double(x), double(y)}))
                    return true;
        return false;
    };
    play_map.spend(grid.blocks_of(sector).size() * Grid::cells_per_block);
    for (const int block : grid.blocks_of(sector))
        for (int place = 0; place < Grid::cells_per_block; ++place)
            if (is_found_near(block * Grid::cells_per_block + place))
                return true;
    return false;
}

std::optional<int> line_before_switch(const Playthrough& play, int line) {
    const PlayMap& play_map = play.play_map();
    const Segment segment = play_map.segment(line);
    const Vec2 out = quarter_turn(segment.way()) * (-1 / length(segment.way()));
    const auto takes_use = [&](int other) {
        const Linedef& met = play_map.map.lines[other];
        return other != line && met.special.number != 0 &&
               !(play_map.rules.with_boom && met.has(Linedef::passes_use));
    };
    std::optional<int> taker;
    for (const double part : {0.5, 0.25, 0.75, 0.05, 0.95})
        for (const double distance : {16.5, 1.5, 8.5, 24.5, 32.5, 48.5, 63.5}) {
            const Vec2 aim = segment.start + segment.way() * part;
            if (!can_face_from(play, line, aim + out * distance))
                continue;
            const std::optional<int> met =
                first_line_across(play_map, {aim + out * distance, aim + out * 0.25}, takes_use);
            if (!met)
                return std::nullopt;
            taker = taker.value_or(*met);
        }
    return taker;
}

std::optional<ItemJump> jump_of_item(const Playthrough& play, int thing) {
    const PlayMap& play_map = play.play_map();
    const Vec2 place = play_map.map.things[thing].position;
    const int radius = play_map.bodies[thing].radius;
    const int own = play_map.sector_at(place);
    const Clearance room = clearance_at(play_map, play.travels(), place, radius, Body::item);
    const int rise = room.gap.floor - play.travels()[own].floors.back();
    // A wall ends the engine's search, perhaps before it has come to the ledge.
    if (room.is_walled || rise <= highest_step)
        return std::nullopt;

    // Boom fits only the things that overlap the mover; vanilla all in the blocks about it.
    constexpr int largest_radius = 32;
    std::optional<int> mover;
    if (play.travels()[own].moves())
        mover = own;
    play_map.any_line_under(place, play_map.rules.with_boom ? radius : Blocks::side, [&](int line) {
        for (const int side : {0, 1})
            if (const auto sector = play_map.map.sector_beside(play_map.map.lines[line], side);
                sector && !mover && play.travels()[*sector].moves() &&
                grown(bounds_of(play_map, *sector), largest_radius + Blocks::side / 2.0)
                    .holds(place))
                mover = sector;
        return mover.has_value();
    });
    return mover ? std::optional(ItemJump{room.highest_sector, rise, *mover}) : std::nullopt;
}

} // namespace mw::doom
