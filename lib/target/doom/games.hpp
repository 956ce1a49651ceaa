#pragma once

#include "target/doom/rules.hpp"
#include "target/doom/specials.hpp"

#include <span>

namespace mw {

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
