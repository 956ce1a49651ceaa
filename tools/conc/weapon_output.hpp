#pragma once

#include "game/doomsday.hpp"
#include "report/value.hpp"
#include "script/states/machine.hpp"

// A weapon's run as a table, as JSON and as an animation.
namespace mw::conc {

// A row for each tic on which a state is entered or the trigger moves.
std::vector<std::string> timeline_lines(const script::states::StateTable& table,
                                        const script::states::WeaponRun& run);
// An object for every tic.
Value::List timeline_values(const script::states::StateTable& table,
                            const script::states::WeaponRun& run);

// An animated PNG of the game's screen. Throws if there is no palette.
Bytes weapon_animation(const script::states::StateTable& table,
                       const script::states::WeaponRun& run, const doomsday::SpriteLumps& sprites);

} // namespace mw::conc
