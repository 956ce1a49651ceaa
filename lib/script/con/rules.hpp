#pragma once

#include "script/rules.hpp"

// The faults that are particular to CON.
namespace mw::script::con {

extern const Rule glued_word;
extern const Rule extra_argument;
extern const Rule misplaced_statement;
extern const Rule unmatched_closer;
extern const Rule else_without_if;
extern const Rule empty_branch;
extern const Rule unreachable_code;
extern const Rule wrong_label_kind;
extern const Rule defined_twice;
extern const Rule unusable_name;
extern const Rule malformed_number;
extern const Rule malformed_time;
extern const Rule text_too_long;
extern const Rule table_full;
extern const Rule startup_length;
extern const Rule not_writable;
extern const Rule unknown_member;
extern const Rule dos_file_handling;

extern const RuleGroup con_rules;

} // namespace mw::script::con
