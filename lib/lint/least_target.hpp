#pragma once

#include "game/doom/mod.hpp"

namespace mw::lint {

struct LeastTarget {
    DoomStandard standard = DoomStandard::vanilla;
    std::string needed_by; // "line special 242 in MAP03"; empty for vanilla.
};

// The least standard that has all that a mod uses, and the first feature that asks for it. A mod
// that only outgrows vanilla's tables needs boom. The limits of drawing are not counted.
LeastTarget least_target(const doom::Mod& mod);

} // namespace mw::lint
