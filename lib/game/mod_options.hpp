#pragma once

#include "archive/load_order.hpp"
#include "target/target.hpp"

namespace mw {

// What a user says about a mod, beside where it is. Whatever is left empty is found as the game
// would find it.
struct ModOptions {
    std::vector<Path> base; // The game's data and earlier add-ons, the game first.
    const Target* target = nullptr;
    Path palette;
    std::string script;              // The root CON: a name in the mod, or a path on disk.
    std::string def;                 // The root DEF, likewise.
    std::string dialect;             // Of CON, if not the target's own.
    std::vector<Path> modules;       // CON files that are compiled after the root.
    std::vector<Path> patches;       // DeHackEd's, in the order of loading.
    std::string game;                // Such as heretic, where the base does not tell.
    std::vector<std::string> ignore; // Patterns, as in a .grpignore.
    bool as_grp = false;             // A folder is taken as the GRP that `pack` would make of it.
    std::vector<std::string> wolf_limits;
    std::vector<std::string> wolf_codes;
    std::vector<std::string> wall_animations;
    int jobs = 1;
};

// The archives of `options.base`, opened.
LoadOrder open_base(const ModOptions& options);

} // namespace mw
