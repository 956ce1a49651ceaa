#pragma once

#include "base/finding.hpp"

// Each group stands beside the code that reports its rules.
namespace mw::shots {

extern const RuleGroup input_rules;
extern const RuleGroup camera_rules;
extern const RuleGroup view_rules;
extern const RuleGroup build_view_rules;
extern const RuleGroup doom_view_rules;
extern const RuleGroup wolf_view_rules;
extern const RuleGroup comparison_rules;
extern const RuleGroup sweep_rules;
extern const RuleGroup diff_rules;

inline std::vector<RuleGroup> rule_groups() {
    return {input_rules,     camera_rules,     view_rules,  build_view_rules, doom_view_rules,
            wolf_view_rules, comparison_rules, sweep_rules, diff_rules};
}

} // namespace mw::shots
