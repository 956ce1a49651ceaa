#pragma once

#include "script/rules.hpp"

// The faults that DED files and DeHackEd patches have in common.
namespace mw::script::states {

extern const Rule not_a_number;
extern const Rule unknown_key;
extern const Rule stray_text;
extern const Rule zero_tic_loop;
extern const Rule undefined_state;
extern const Rule undefined_sprite;
extern const Rule undefined_action;
extern const Rule missing_sprite_frame;
extern const Rule weapon_never_ready;
extern const Rule weapon_never_lowered;

extern const RuleGroup state_rules;

} // namespace mw::script::states
