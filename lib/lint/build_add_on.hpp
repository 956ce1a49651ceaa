#pragma once

#include "game/buildeng/mod.hpp"

namespace mw::lint {

// Its scripts, its art and every file that they name: all but its maps.
Findings check_build_add_on(const build::Mod& mod);

std::vector<RuleGroup> build_add_on_rules();

} // namespace mw::lint
