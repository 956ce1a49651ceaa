#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// The things of Doom and Doom II, by the type numbers that maps use.
namespace mw::doom {

namespace thing {
inline constexpr int player_start = 1;
inline constexpr int last_player_start = 4;
inline constexpr int deathmatch_start = 11;
inline constexpr int teleport_destination = 14;
} // namespace thing

namespace player {
inline constexpr int radius = 16;
inline constexpr int height = 56;
inline constexpr int eye_height = 41;
} // namespace player

// A thing's Bits.
struct ThingFlag {
    enum : int {
        special = 1 << 0, // It is picked up.
        solid = 1 << 1,
        shootable = 1 << 2,
        no_sector = 1 << 3,   // It is never drawn.
        no_blockmap = 1 << 4, // Nothing meets it.
        spawn_ceiling = 1 << 8,
        no_gravity = 1 << 9,
        drop_off = 1 << 10,
        pickup = 1 << 11, // It picks things up.
        no_clip = 1 << 12,
        floats = 1 << 14,
        missile = 1 << 16,
        shadow = 1 << 18,
        no_blood = 1 << 19,
        count_kill = 1 << 22,
        count_item = 1 << 23,
        not_deathmatch = 1 << 25,
        touchy = 1 << 28,
        bounces = 1 << 29,
    };
};

// What a thing is as it spawns.
struct ThingKind {
    int type;
    std::string frame; // The sprite's four letters and the frame's one. Empty if invisible.
    bool is_bright = false;
    int radius = 0;
    int height = 0;
    int flags = 0;
    int health = 0;
    int speed = 0;
    std::string_view pickup; // What it gives, by the stock name of its sprite, such as BKEY.
    int number = 0;          // As DeHackEd counts; 0 if it is not in that table.
    bool is_patched = false;

    bool has(int flag) const { return (flags & flag) != 0; }
};

// All that a game's maps can hold.
class ThingKinds {
public:
    explicit ThingKinds(std::vector<ThingKind> kinds);

    // Null if the game has no such thing.
    const ThingKind* find(int type) const;
    std::span<const ThingKind> all() const { return kinds_; }

private:
    std::vector<ThingKind> kinds_; // By type.
};

// Whether it is one of the ports' or editors' own things that have no picture.
bool is_marker(int type);

} // namespace mw::doom
