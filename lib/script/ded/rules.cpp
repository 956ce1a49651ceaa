#include "script/ded/rules.hpp"

namespace mw::script::ded {

const Rule not_a_number{"not-a-number", Severity::warning,
                        "A key that takes a whole number has none.",
                        "Doomsday silently takes the digits that it starts with, or 0. A leading "
                        "0 makes a number octal."};

const Rule unknown_key{"unknown-key", Severity::error, "A block has a key that its type lacks.",
                       "Doomsday stops loading there."};

const Rule stray_text{"stray-text", Severity::warning, "Something between blocks starts none.",
                      "Doomsday skips it silently. Often a block's type is mistyped, or a brace "
                      "has closed the one before too early."};

const Rule mods_without_target{"mods-without-target", Severity::warning,
                               "Mods names a definition that does not exist yet.",
                               "Doomsday discards the block. The definition must be loaded first."};

const Rule zero_tic_loop{"zero-tic-loop", Severity::error, "States of 0 tics lead round in a loop.",
                         "Such a state takes no time at all, so the game hangs when it enters the "
                         "loop. Give one of them a tic."};

const Rule undefined_state{
    "undefined-state", Severity::error, "A state is named that nothing defines.",
    "Doomsday takes state -1, outside its table; a weapon gets NULL. Define it or mend the name."};

const Rule undefined_sprite{"undefined-sprite", Severity::error,
                            "A state names a sprite that no Sprite block defines.",
                            "Doomsday takes sprite -1, outside its table. Add a Sprite block."};

const Rule undefined_action{"undefined-action", Severity::warning,
                            "A state names an action that the game does not have.",
                            "Doomsday silently does nothing there."};

const Rule unreachable_state{
    "unreachable-state", Severity::note, "No thing, weapon or other state leads to a state.",
    "It never plays, unless a script or an XG line enters it. Often a Next state skips it."};

const Rule weapon_never_ready{
    "weapon-never-ready", Severity::warning, "A weapon's states do not lead back to A_WeaponReady.",
    "Only that action fires a weapon afresh or lets the player change it, so he is left with one "
    "that is stuck or gone. Point the last state's Next state at the Ready state."};

const Rule weapon_never_lowered{
    "weapon-never-lowered", Severity::warning,
    "A weapon's Down states do not lower it all the way.",
    "The player cannot change weapon. Let a state with A_Lower lead to itself."};

const Rule flash_never_ends{"flash-never-ends", Severity::warning,
                            "A weapon's flash states do not lead to NULL.",
                            "The flash stays on the screen. End it with LIGHTDONE."};

const Rule flash_out_of_step{
    "flash-out-of-step", Severity::warning, "A fire action picks a flash that is not the weapon's.",
    "A_FireCGun takes the state as far after Flash as its own is after CHAIN1, in the order of "
    "definition, and A_FirePlasma may take the one after Flash. Outside the table it is an error."};

constexpr const Rule* ded_rule_list[] = {
    &not_a_number,      &unknown_key,        &stray_text,           &mods_without_target,
    &zero_tic_loop,     &undefined_state,    &undefined_sprite,     &undefined_action,
    &unreachable_state, &weapon_never_ready, &weapon_never_lowered, &flash_never_ends,
    &flash_out_of_step};
const RuleGroup ded_rules{"Scripts: DED", ded_rule_list};

} // namespace mw::script::ded
