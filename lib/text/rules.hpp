#pragma once

#include "base/finding.hpp"

// The faults of a script's files, whatever their language.
namespace mw::script {

extern const Rule missing_include;
extern const Rule include_cycle;
extern const Rule script_too_large;
extern const Rule missing_file;
extern const Rule file_name_case;
extern const Rule byte_order_mark;

extern const RuleGroup source_rules;

} // namespace mw::script
