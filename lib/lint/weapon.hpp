#pragma once

#include "game/doomsday.hpp"
#include "script/ded/machine.hpp"

#include <set>

namespace mw::lint {

extern const RuleGroup weapon_rules;

// Adds a note to the mod's sources for each action that the run took to do nothing, and names them.
std::set<std::string> report_unmodelled_actions(doomsday::Mod& mod,
                                                const script::ded::WeaponRun& run);

// Of all that a check finds, what is about this weapon or would stop Doomsday from loading.
Findings check_weapon(doomsday::Mod& mod, const script::ded::Weapon& weapon,
                      const script::ded::WeaponRun& run);

} // namespace mw::lint
