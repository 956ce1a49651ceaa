#include "script/ded/rules.hpp"

namespace mw::script::ded {

const Rule mods_without_target{"mods-without-target", Severity::warning,
                               "Mods names a definition that does not exist yet.",
                               "Doomsday discards the block. The definition must be loaded first."};

const Rule unreachable_state{
    "unreachable-state", Severity::note, "No thing, weapon or other state leads to a state.",
    "It never plays, unless a script or an XG line enters it. Often a Next state skips it."};

const Rule flash_never_ends{"flash-never-ends", Severity::warning,
                            "A weapon's flash states do not lead to NULL.",
                            "The flash stays on the screen. End it with LIGHTDONE."};

const Rule flash_out_of_step{
    "flash-out-of-step", Severity::warning, "A fire action picks a flash that is not the weapon's.",
    "A_FireCGun takes the state as far after Flash as its own is after CHAIN1, in the order of "
    "definition, and A_FirePlasma may take the one after Flash. Outside the table it is an error."};

constexpr const Rule* ded_rule_list[] = {&mods_without_target, &unreachable_state,
                                         &flash_never_ends, &flash_out_of_step};
const RuleGroup ded_rules{"Scripts: DED", ded_rule_list};

} // namespace mw::script::ded
