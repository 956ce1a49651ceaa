#pragma once

#include "script/states/weapon.hpp"

namespace mw::script::states {

// A weapon's states in Graphviz's language. Solid arrows are Next state, dashed ones an action's.
std::string state_graph(const StateTable& table, const Weapon& weapon);

} // namespace mw::script::states
