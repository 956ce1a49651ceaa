#pragma once

#include "script/ded/definitions.hpp"
#include "script/states/weapon.hpp"

namespace mw::script::ded {

states::StateTable state_table(const Definitions& definitions);

// The rows of the Values under "Weapon Info" for which any state is given, which Heretic's and
// Hexen's never are.
std::vector<states::Weapon> weapons_of(const Definitions& definitions);

// By its name here, its Id or its number. Throws if there is none.
states::Weapon weapon_named(const Definitions& definitions, std::string_view name);

inline constexpr std::array<std::string_view, 5> entry_keys{"Up", "Down", "Ready", "Atk", "Flash"};

// Null if it is not set.
const Text* weapon_value(const Definitions& definitions, int number, std::string_view key);

} // namespace mw::script::ded
