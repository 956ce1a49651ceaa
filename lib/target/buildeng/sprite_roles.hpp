#pragma once

#include "target/target.hpp"

#include <cstdint>
#include <optional>

// What a game does to the look of a map's sprites as a single-player level starts.
namespace mw {

// How the bits of a sprite's cstat change.
struct CstatChange {
    std::uint16_t kept = UINT16_MAX;
    std::uint16_t added = 0;
};

// Shapes and places that depend on more than the tile.
enum class SpawnRule {
    none,
    crack,
    explosive,
    trip_bomb,
    footprints,
    pool,
    ooze,
    crane,
    fire,
    burning
};

struct SpriteRole {
    bool hidden = false;
    bool is_never_a_prop = false;    // Its role holds even if it is aligned and has a hitag.
    bool lotag_is_skill = false;     // It appears from that skill up.
    bool pal_is_multiplayer = false; // With a pal, it appears in multiplayer only.
    bool is_enemy = false;
    bool falls = false;
    bool shadow_ignores_bridges = false;
    bool keeps_shade = false; // Otherwise it takes its sector's, unless it is wall-aligned.
    bool keeps_pal = false;   // Otherwise it takes its floor's.
    CstatChange cstat;
    int repeat = 0;          // If not 0, replaces both repeats.
    int repeat_with_pal = 0; // If not 0, replaces `repeat` where it has a pal.
    int default_pal = 0;
    std::optional<int> shade;
    std::optional<int> becomes; // Another tile.
    int drawn_lower = 0;
    int view_type = 0;            // As an action's, for a tile that turns without a script.
    bool turns_by_facing = false; // By the way that the eye faces, and not by its bearing.
    SpawnRule rule = SpawnRule::none;
};

struct SpawnRules {
    // Null for a tile that the game's own code does not know.
    const SpriteRole* (*role_of)(int tile);
};

// The skill that is shown, counted from 1: Duke3D's default, "Let's Rock".
inline constexpr int default_skill = 2;

const SpriteRole* duke_role(int tile);
const SpriteRole* shadow_warrior_role(int tile);

// Throws unless `target` is of the Build family.
const SpawnRules& spawn_rules(const Target& target);

} // namespace mw
