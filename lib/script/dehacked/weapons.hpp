#pragma once

#include "script/dehacked/patched.hpp"
#include "script/states/weapon.hpp"

namespace mw::script::dehacked {

// The frames that any weapon can get into.
states::StateTable state_table(const Patched& patched);
std::vector<states::Weapon> weapons_of(const Patched& patched);

} // namespace mw::script::dehacked
