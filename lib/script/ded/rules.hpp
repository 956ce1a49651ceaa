#pragma once

#include "script/states/rules.hpp"

// The faults that are particular to DED.
namespace mw::script::ded {

extern const Rule mods_without_target;
extern const Rule unreachable_state;
extern const Rule flash_never_ends;
extern const Rule flash_out_of_step;

extern const RuleGroup ded_rules;

} // namespace mw::script::ded
