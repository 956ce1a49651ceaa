#pragma once

#include "target/target.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace mw {

// DarkOne's source patch: an object code on a wall's cell steps it through the walls that follow.
struct WallAnimation {
    int period;     // Rendered frames that each picture lasts.
    int frames = 3; // Consecutive walls, the cell's own first.

    int frame_at(std::uint32_t clock) const { return static_cast<int>(clock / period % frames); }
};

// The sizes of a Wolfenstein executable's tables.
struct WolfLimits {
    int size;
    int maps;
    int walls; // The highest wall code. The bit above it flags a door's jambs.
    int areas;
    int doors;
    int statics;
    int actors; // Besides the player.
    int visible_sprites;
    int door_pages;
    int last_static;
    int flag_cells; // At the start of the top row. If there are any, the corners are such too.
};

// A run of map codes that an altered engine gives a meaning of its own.
struct DeclaredCodes {
    enum class Kind : std::uint8_t {
        // Of the plane of walls.
        wall,
        exit_switch,
        door,
        gold_door,
        silver_door,
        floor,
        // Of the plane of objects.
        item,
        obstacle,
        gold_key,
        silver_key,
        enemy,
        pushwall,
        teleporter,
        exit,
        marker,
    };

    Kind kind;
    int first;
    int last;
    std::optional<int> first_picture; // A wall's number, or a sprite's.

    std::optional<int> picture_of(int code) const {
        return first_picture ? std::optional(*first_picture + code - first) : std::nullopt;
    }
};

// What the executable was compiled with. Mods alter their engine, so each can be set.
struct WolfEngine : WolfLimits {
    const Target* target;
    std::map<int, WallAnimation> animations{
        {100, {64}}, {101, {32}}, {102, {16}}, {103, {8}}, {104, {4}}};
    std::vector<DeclaredCodes> wall_codes;
    std::vector<DeclaredCodes> object_codes;

    // Null if the object code marks no animation.
    const WallAnimation* animation_of(int object_code) const;
    // The last declaration that covers the code, or null.
    const DeclaredCodes* declared_wall(int code) const;
    const DeclaredCodes* declared_object(int code) const;

    // "doors=128", with any number of them between commas. Throws if one is not understood.
    void set_limits(std::string_view settings);
    // "100=64" or "105=8x4" for four walls; "101=off" drops one marker and "off" all of them.
    void set_animations(std::string_view settings);
    // "door=102-105", or "wall=1001-1200:1" where the first of them shows picture 1.
    void declare_codes(std::string_view settings);
};

// Throws unless `target` is of the Wolfenstein family.
WolfEngine stock_wolf_engine(const Target& target);

// Palette indices, which the executable holds. `slot` counts from 0.
inline constexpr std::uint8_t wolf_floor_colour = 25;
std::uint8_t wolf_ceiling_colour(const Target& target, int slot);

} // namespace mw
