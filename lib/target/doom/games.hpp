#pragma once

#include "target/doom/rules.hpp"
#include "target/doom/specials.hpp"

#include <span>

namespace mw {

// A kind of thing of which the game has room for only so many in a map.
struct SpotLimit {
    std::string_view noun;
    int first_type;
    int last_type;
    int most;
    bool heeds_skill;
};

// What the program of one game on Doom's engine decides, in whichever port it runs.
struct DoomGame {
    std::string_view title;
    // Whether its things, specials and order of levels are known here. If not, they go unchecked.
    bool is_known;
    // Of its maps in Doom's format; hexen if it has only Hexen's.
    doom::SpecialSet specials;
    std::span<const doom::KeyThing> keys; // In the order of a KeySet's bits.
    bool has_episodes;                    // Its maps are ExMy, not MAPxx.
    bool reads_dehacked;
    bool is_extended_by_boom; // Otherwise only ZDoom gives it Boom's specials.
    bool needs_door_sector;   // In every port but ZDoom, a manual door without one crashes it.
    std::span<const int> absent_monsters; // Types that it has a name for but never spawns.
    std::span<const SpotLimit> spot_limits;
    std::span<const int> scroller_specials;
    std::span<const std::pair<int, int>> sector_specials; // The first and last of each run.
    std::span<const int> maps_after_secret;               // By episode.
    std::span<const std::string_view> skies;              // Likewise.

    bool has_sector_special(int special) const;
};

extern const DoomGame doom1_game;
extern const DoomGame doom2_game;
extern const DoomGame heretic_game;
extern const DoomGame hexen_game;
extern const DoomGame strife_game;

// By a name that --game takes, which may have Doomsday's ending, as doom2-tnt has. Throws if there
// is no such game.
const DoomGame& doom_game_named(std::string_view name);

// The target's rules when it runs that game.
DoomRules doom_rules(const Target& target, const DoomGame& game);

} // namespace mw
