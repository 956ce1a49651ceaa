#pragma once

#include "buildeng/blood.hpp"

#include <cstdint>
#include <vector>

// A Build map, under the engine's own field names. x runs right and y down the plan; z grows
// downward in units 16 times finer. A turn is 2048. Indexes are as the file had them, so any of
// them may be out of range.
namespace mw::build {

inline constexpr int full_turn = 2048;
inline constexpr int z_units_per_xy = 16;

// A floor or a ceiling.
struct Surface {
    enum Stat : std::uint16_t {
        sky = 1,
        sloped = 2,
        swap_axes = 4,
        double_scale = 8,
        flip_x = 16,
        flip_y = 32,
        relative = 64,
        see_through = 128 | 256, // 128 masked, 256 translucent, both the reversed blend.
        masked = 128,
        translucent = 256,
        blocking = 512,
        tror = 1024, // In version 9, xpanning then holds the bunch.
    };

    std::int32_t z = 0;
    std::uint16_t stat = 0;
    std::int16_t picnum = 0;
    std::int16_t heinum = 0;
    std::int8_t shade = 0;
    std::uint8_t pal = 0;
    std::uint8_t xpanning = 0;
    std::uint8_t ypanning = 0;

    bool has(Stat bits) const { return (stat & bits) != 0; }
    bool operator==(const Surface&) const = default;
};

enum class Side { ceiling, floor };

inline constexpr Side both_sides[] = {Side::ceiling, Side::floor};

constexpr Side opposite(Side side) {
    return side == Side::floor ? Side::ceiling : Side::floor;
}

struct Sector {
    std::int16_t wallptr = 0;
    std::int16_t wallnum = 0;
    Surface ceiling;
    Surface floor;
    std::uint8_t visibility = 0;
    std::uint8_t fogpal = 0;
    std::int16_t lotag = 0;
    std::int16_t hitag = 0;
    std::int16_t extra = -1;

    Surface& surface(Side side) { return side == Side::floor ? floor : ceiling; }
    const Surface& surface(Side side) const { return side == Side::floor ? floor : ceiling; }
    bool operator==(const Sector&) const = default;
};

struct Point {
    std::int32_t x = 0;
    std::int32_t y = 0;

    bool operator==(const Point&) const = default;
};

// Runs from `start` to the start of wall `point2`, with its sector on its right.
struct Wall {
    enum Stat : std::uint16_t {
        blocking = 1,
        swap_bottom = 2,
        align_bottom = 4,
        flip_x = 8,
        masked = 16,
        one_way = 32,
        hitscan = 64,
        translucent = 128,
        flip_y = 256,
        reverse_blend = 512,
        tror_up = 1024,   // In version 9, lotag then holds the wall above.
        tror_down = 2048, // In version 9, extra then holds the wall below.
        rotate = 4096,
    };

    Point start;
    std::int16_t point2 = 0;
    std::int16_t nextwall = -1;
    std::int16_t nextsector = -1;
    std::uint16_t cstat = 0;
    std::int16_t picnum = 0;
    std::int16_t overpicnum = 0;
    std::int8_t shade = 0;
    std::uint8_t pal = 0;
    std::uint8_t xrepeat = 8;
    std::uint8_t yrepeat = 8;
    std::uint8_t xpanning = 0;
    std::uint8_t ypanning = 0;
    std::int16_t lotag = 0;
    std::int16_t hitag = 0;
    std::int16_t extra = -1;

    bool has(Stat bits) const { return (cstat & bits) != 0; }
    bool operator==(const Wall&) const = default;
};

struct Sprite {
    enum Stat : std::uint16_t {
        blocking = 1,
        translucent = 2,
        flip_x = 4,
        flip_y = 8,
        wall_aligned = 16,
        floor_aligned = 32,
        alignment = 16 | 32,
        one_sided = 64,
        centred = 128,
        hitscan = 256,
        reverse_blend = 512,
        no_shade = 2048,
        invisible = 32768,
    };

    Point position;
    std::int32_t z = 0;
    std::uint16_t cstat = 0;
    std::int16_t picnum = 0;
    std::int8_t shade = 0;
    std::uint8_t pal = 0;
    std::uint8_t clipdist = 32;
    std::uint8_t blend = 0;
    std::uint8_t xrepeat = 64;
    std::uint8_t yrepeat = 64;
    std::int8_t xoffset = 0;
    std::int8_t yoffset = 0;
    std::int16_t sectnum = 0;
    std::int16_t statnum = 0;
    std::int16_t ang = 0;
    std::int16_t owner = -1;
    std::int16_t xvel = 0;
    std::int16_t yvel = 0;
    std::int16_t zvel = 0;
    std::int16_t lotag = 0;
    std::int16_t hitag = 0;
    std::int16_t extra = -1;

    bool has(Stat bits) const { return (cstat & bits) != 0; }
    bool operator==(const Sprite&) const = default;
};

struct Start {
    Point position;
    std::int32_t z = 0;
    std::int16_t ang = 0;
    std::int16_t sectnum = 0; // A hint: loaders search again from the position.

    bool operator==(const Start&) const = default;
};

// Blood numbers its own format from here up.
inline constexpr int blood_map_version = 0x700;

struct Map {
    std::int32_t version = 7;
    Start start;
    std::vector<Sector> sectors;
    std::vector<Wall> walls;
    std::vector<Sprite> sprites;
    std::vector<std::uint8_t> trailer; // Whatever followed the last sprite.
    blood::MapData blood;              // Empty in any other game's map.

    bool is_blood() const { return version >= blood_map_version; }
    bool has_sector(int index) const { return index >= 0 && index < std::ssize(sectors); }
    bool has_wall(int index) const { return index >= 0 && index < std::ssize(walls); }
    bool operator==(const Map&) const = default;
};

} // namespace mw::build
