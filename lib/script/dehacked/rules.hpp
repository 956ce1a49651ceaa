#pragma once

#include "script/states/rules.hpp"

// The faults that are particular to DeHackEd patches.
namespace mw::script::dehacked {

extern const Rule patch_signature_missing;
extern const Rule text_too_long;
extern const Rule too_many_args;
extern const Rule bfg_cells_mismatch;
extern const Rule misplaced_action;
extern const Rule unknown_pickup;
extern const Rule thing_type_taken;
extern const Rule patched_lump_missing;
extern const Rule message_too_wide;

extern const RuleGroup dehacked_rules;

} // namespace mw::script::dehacked
