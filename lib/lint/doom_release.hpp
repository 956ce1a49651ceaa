#pragma once

#include "game/doom/mod.hpp"

namespace mw::lint {

// What a mod's lumps other than maps, textures and patches do to the engine: at start-up, on first
// use and at each exit.
Findings check_doom_release(const doom::Mod& mod);

// What the checks leave out of such a mod, each as "leaving out ...".
std::vector<std::string> doom_release_gaps(const doom::Mod& mod);

std::vector<RuleGroup> doom_release_rules();

} // namespace mw::lint
