#pragma once

#include "script/con/compiler.hpp"

namespace mw::build {

// A Duke3D game's CON scripts, compiled.
struct GameScript {
    // Holds the findings and the included files. script::con::check_named_files() adds the levels,
    // tunes and sounds to its references.
    script::Sources sources;
    script::con::Program program;
    const ConDialect* dialect;
};

// The script that `target` starts from: the one that a .grpinfo names, EDUKE.CON or GAME.CON.
// Nothing if the target runs no CON scripts or `files` has none.
std::optional<ArchivedFile> find_root_con(const LoadOrder& files, const Target& target);

// Compiles that script, if there is one. A script with errors still gives the symbols that it has.
// Nothing is thrown: even an unreadable root is a finding, in `findings`, as all the others are.
std::optional<GameScript> load_game_script(const LoadOrder& files, const Target& target,
                                           Findings& findings);

} // namespace mw::build
