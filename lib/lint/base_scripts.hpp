#pragma once

#include "game/buildeng/mod.hpp"

namespace mw::lint {

// Add-ons copy the game's CON scripts, mistakes and all, often under new names. A warning that
// `game` has too, on a line of the same text, becomes a note. The names that the game's own scripts
// miss because the add-on replaced another become one error.
void weigh_against_base(Findings& findings, const build::Mod& game);

} // namespace mw::lint
