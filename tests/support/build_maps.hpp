#pragma once

#include "buildeng/geometry.hpp"
#include "target/buildeng/duke_tiles.hpp"

#include <algorithm>
#include <map>
#include <tuple>

// Build maps made in code. A test that includes this links mw::buildeng.
namespace mw::test {

using Loop = std::vector<build::Point>;

inline constexpr int room_ceiling = -16384;
inline constexpr int room_floor = 8192;

// Clockwise on the plan, as an outer loop runs. Its walls are the north, east, south and west.
inline Loop box(int left, int top, int right, int bottom) {
    return {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
}

// As a hole runs.
inline Loop reversed(Loop loop) {
    std::ranges::reverse(loop);
    return loop;
}

// Adds a sector of white walls, and returns its number.
inline int add_sector(build::Map& map, const Loop& outer, std::vector<Loop> holes = {},
                      int ceiling = room_ceiling, int floor = room_floor) {
    build::Sector& sector = map.sectors.emplace_back();
    sector.wallptr = map.walls.size();
    sector.ceiling.z = ceiling;
    sector.floor.z = floor;
    holes.insert(holes.begin(), outer);
    for (const Loop& loop : holes) {
        const std::size_t first = map.walls.size();
        for (std::size_t i = 0; i < loop.size(); ++i)
            map.walls.push_back(
                {loop[i], static_cast<std::int16_t>(first + (i + 1) % loop.size())});
    }
    sector.wallnum = map.walls.size() - sector.wallptr;
    return static_cast<int>(map.sectors.size()) - 1;
}

// Makes `wall` lead to `far_wall` and its sector, without the link back.
inline void point_at(build::Map& map, int wall, int far_wall) {
    map.walls[wall].nextwall = far_wall;
    map.walls[wall].nextsector = build::wall_owners(map)[far_wall];
}

// Makes a red pair of every two white walls that share both ends.
inline void join_sectors(build::Map& map) {
    const std::vector<int> owners = build::wall_owners(map);
    std::map<std::tuple<int, int, int, int>, int> waiting;
    for (int index = 0; index < std::ssize(map.walls); ++index) {
        build::Wall& wall = map.walls[index];
        if (wall.nextsector >= 0)
            continue;
        const build::Point end = build::end_of(map, wall);
        if (const auto other = waiting.extract({end.x, end.y, wall.start.x, wall.start.y})) {
            wall.nextwall = other.mapped();
            wall.nextsector = owners[other.mapped()];
            map.walls[wall.nextwall].nextwall = index;
            map.walls[wall.nextwall].nextsector = owners[index];
        } else {
            waiting.insert({{wall.start.x, wall.start.y, end.x, end.y}, index});
        }
    }
}

// Adds a sprite on the floor of the sector that holds `at`, or else in sector 0. The reference
// lasts until the next sprite is added.
inline build::Sprite& add_sprite(build::Map& map, int picnum, build::Point at, int lotag = 0,
                                 int hitag = 0) {
    build::Sprite& sprite = map.sprites.emplace_back();
    sprite.position = at;
    sprite.sectnum = build::find_sector(map, at).value_or(0);
    sprite.z = map.sectors[sprite.sectnum].floor.z;
    sprite.picnum = picnum;
    sprite.lotag = lotag;
    sprite.hitag = hitag;
    return sprite;
}

// An effector that faces 512.
inline build::Sprite& add_effector(build::Map& map, int lotag, build::Point at, int hitag = 0) {
    build::Sprite& sprite = add_sprite(map, duke::tile::effector, at, lotag, hitag);
    sprite.ang = 512;
    return sprite;
}

// `count` rooms of 4096 by 4096, each joined to the next along +x, with the start in the middle of
// the first. Room n has walls 4n to 4n + 3.
inline build::Map row_of_rooms(int count) {
    build::Map map;
    for (int room = 0; room < count; ++room)
        add_sector(map, box(room * 4096, 0, (room + 1) * 4096, 4096));
    join_sectors(map);
    map.start.position = {2048, 2048};
    return map;
}

// Rooms 0 and 1 in a row, and room 2, which overlaps room 0 and looks into room 1 through the
// same wall: wall 9 is the guest, 7 the far wall and 1 its owner.
inline build::Map map_with_window() {
    build::Map map = row_of_rooms(2);
    add_sector(map, box(1024, 0, 4096, 4096));
    point_at(map, 9, 7);
    return map;
}

inline constexpr int sos_tag = 5;
inline constexpr int sos_shift = 16384; // The lower level is built this far along +x.

// A cDuke3D set. Sector 0 is the upper hall and 1 the opening in its floor; 2 and 3 are the same
// below. Sprites 0 and 1 are the anchors, 2 to 5 the viewers of sectors 0 to 3, and 6 and 7 a pair
// of teleporters.
inline build::Map map_with_sos_set() {
    build::Map map;
    for (const int x : {0, sos_shift}) {
        const int z = x == 0 ? 0 : room_floor - room_ceiling;
        const Loop opening = box(x + 3072, 3072, x + 5120, 5120);
        add_sector(map, box(x, 0, x + 8192, 8192), {reversed(opening)}, room_ceiling + z,
                   room_floor + z);
        add_sector(map, opening, {}, room_ceiling + z, room_floor + z);
    }
    join_sectors(map);
    map.sectors[1].floor.picnum = map.sectors[3].ceiling.picnum = duke::tile::blank_opening;
    map.start.position = {1024, 4096};
    add_effector(map, 40, {1024, 1024}, sos_tag);
    add_effector(map, 41, {sos_shift + 1024, 1024}, sos_tag);
    for (const int x : {0, sos_shift}) {
        add_effector(map, x == 0 ? 42 : 43, {x + 2048, 1024}, sos_tag);
        add_effector(map, x == 0 ? 42 : 43, {x + 4096, 4096}, sos_tag);
    }
    for (const int x : {0, sos_shift})
        add_effector(map, duke::se::teleporter, {x + 7168, 7168}, 70);
    return map;
}

// The same set for the stock game: tile 13, and sprites 8 and 9 are SE 44 in sectors 0 and 1.
inline build::Map map_with_stock_sos_set() {
    build::Map map = map_with_sos_set();
    map.sectors[1].floor.picnum = map.sectors[3].ceiling.picnum = duke::tile::stock_opening;
    add_effector(map, 44, {2048, 2048}, sos_tag);
    add_effector(map, 44, {4096, 4200}, sos_tag);
    return map;
}

// Room 0 over room 1, joined by bunch 0, in a version 9 map.
inline build::Map map_with_bunch() {
    build::Map map = row_of_rooms(1);
    map.version = 9;
    add_sector(map, box(0, 0, 4096, 4096), {}, room_floor, room_floor + 16384);
    map.sectors[0].floor.stat = map.sectors[1].ceiling.stat = build::Surface::tror;
    for (int wall = 0; wall < 4; ++wall) {
        map.walls[wall].cstat = build::Wall::tror_down;
        map.walls[wall].extra = wall + 4;
        map.walls[wall + 4].cstat = build::Wall::tror_up;
        map.walls[wall + 4].lotag = wall;
    }
    return map;
}

} // namespace mw::test
