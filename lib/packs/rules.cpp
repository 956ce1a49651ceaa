#include "packs/rules.hpp"

#include "game/doom/source/source_tree.hpp"
#include "packs/check/faults.hpp"
#include "packs/diff.hpp"
#include "packs/merge/output.hpp"
#include "packs/output.hpp"

namespace mw::doom {

std::vector<RuleGroup> pack_check_rule_groups() {
    return {list_rules, patch_rules, load_order_rules, animation_rules, drawing_rules};
}

std::vector<RuleGroup> pack_rule_groups() {
    std::vector<RuleGroup> groups = pack_check_rule_groups();
    groups.insert(groups.end(), {source_rules, clash_rules, merge_rules, output_rules, diff_rules});
    return groups;
}

} // namespace mw::doom
