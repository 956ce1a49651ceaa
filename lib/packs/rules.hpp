#pragma once

#include "base/finding.hpp"

namespace mw::doom {

// What check_packs() looks for.
std::vector<RuleGroup> pack_check_rule_groups();
// Those, and what building, merging and comparing packs can report.
std::vector<RuleGroup> pack_rule_groups();

} // namespace mw::doom
