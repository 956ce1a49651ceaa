#pragma once

#include "target/target.hpp"

#include <optional>

// What a game does to the look of a map's sprites as a single-player level starts.
namespace mw {

struct SpriteRole {
    bool hidden = false;
    bool lotag_is_skill = false;     // It appears from that skill up.
    bool pal_is_multiplayer = false; // With a pal, it appears in multiplayer only.
    bool keeps_shade = false;        // Otherwise it takes its sector's, unless it is wall-aligned.
    bool upright = false;            // Its alignment, flips and blend are cleared.
    bool centred = false;
    int repeat = 0;          // If not 0, replaces both repeats.
    int repeat_with_pal = 0; // If not 0, replaces `repeat` where it has a pal.
    int default_pal = 0;
    std::optional<int> shade;
};

struct SpawnRules {
    bool sector_lights_sprites; // With its floor's shade and pal, or its sky's shade.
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
