#pragma once

#include "script/ded/weapons.hpp"

namespace mw::script::ded {

// A weapon's states in Graphviz's language. Solid arrows are Next state, dashed ones an action's.
std::string state_graph(const Definitions& definitions, const Weapon& weapon);

} // namespace mw::script::ded
