#pragma once

#include "game/doom/mod.hpp"
#include "script/dehacked/checks.hpp"

namespace mw::lint {

// What a mod's DeHackEd patches are played with.
script::dehacked::Surroundings surroundings_of(const doom::Mod& mod);

// The faults of its patches. If its maps are checked too, they report the pictures that their
// things lack.
Findings check_dehacked(const doom::Mod& mod, bool with_maps);

// Leaves out those in the base's patches, unless they are errors.
void drop_findings_of_base(Findings& findings, const doom::Mod& mod);

std::vector<RuleGroup> dehacked_rule_groups();

} // namespace mw::lint
