#pragma once

#include "script/states/weapon.hpp"

namespace mw::script::states {

// Reports a weapon that is never ready again or never put away, or that fires again with no tic
// gone by. That hangs the game, unless each shot spends ammunition: then it gets `if_it_empties`.
void check_weapon_states(Sources& sources, const StateTable& table, const Weapon& weapon,
                         Severity if_it_empties);

// A finding with the weapon and the state as its objects.
Finding& report_weapon(Sources& sources, const Rule& rule, Severity severity, const Weapon& weapon,
                       const State& state, Place place, std::string message);

} // namespace mw::script::states
