#pragma once

#include "script/rules.hpp"

// The faults that are particular to DED.
namespace mw::script::ded {

extern const Rule not_a_number;
extern const Rule unknown_key;
extern const Rule stray_text;
extern const Rule mods_without_target;
extern const Rule zero_tic_loop;
extern const Rule undefined_state;
extern const Rule undefined_sprite;
extern const Rule undefined_action;
extern const Rule unreachable_state;
extern const Rule weapon_never_ready;
extern const Rule weapon_never_lowered;
extern const Rule flash_never_ends;
extern const Rule flash_out_of_step;

extern const RuleGroup ded_rules;

} // namespace mw::script::ded
