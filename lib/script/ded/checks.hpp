#pragma once

#include "script/ded/rules.hpp"
#include "script/ded/weapons.hpp"
#include "target/doom/doomsday.hpp"

namespace mw::script::ded {

// The plug-in that knows the most of the actions which the states use.
const DoomsdayPlugin& likeliest_plugin(const Definitions& definitions);

// For each state, whether a thing, a weapon or the game's own code leads to it.
std::vector<bool> reachable_states(const Definitions& definitions, const DoomsdayPlugin& plugin);

void check_definitions(Sources& sources, const Definitions& definitions,
                       const DoomsdayPlugin& plugin);

// Part of check_definitions().
void check_weapon(Sources& sources, const states::StateTable& table, const states::Weapon& weapon);

} // namespace mw::script::ded
