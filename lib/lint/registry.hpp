#pragma once

#include "base/finding.hpp"

// Every rule of every program.
namespace mw::lint {

// In the order of the reference.
std::span<const RuleGroup> rule_groups();
std::vector<const Rule*> all_rules();

// Ignores letter case. Null if there is no such rule.
const Rule* find_rule(std::string_view name);

} // namespace mw::lint
