#pragma once

#include "target/buildeng/sprite_roles.hpp"
#include "target/buildeng/view.hpp"

namespace mw {

// What a game's own code and data decide, in whichever port it runs.
struct BuildGame {
    std::string_view title;
    std::span<const std::string_view> names;     // As --game and addon.json have them.
    std::span<const std::string_view> own_files; // No other game loads a file of such a name.
    Port usual_port;
    // Its effectors, sector types and special tiles are those of duke_tiles.hpp. What another
    // game's tags mean is not known here.
    bool has_duke_tags;
    BuildScenery scenery;
    SpawnRules spawning;
    int first_full_bright;                         // From here up, its palette ignores shade.
    std::span<const std::string_view> stock_files; // Wildcards; none if they are not known.
    int stock_art_files;                           // At most.
};

extern const BuildGame duke_game;
extern const BuildGame shadow_warrior_game;
extern const BuildGame blood_game;
extern const BuildGame ken_game;
extern const BuildGame no_game; // The engine alone.

// Ignores letter case. Null if there is no such game.
const BuildGame* build_game_named(std::string_view name);
std::span<const BuildGame* const> build_games();

// The record of that port for `game`, or null if it does not run it.
const Target* running(const Target& port, const BuildGame& game);

// Throws unless `target` is of the Build family.
const BuildGame& build_game(const Target& target);

} // namespace mw
