#pragma once

#include "base/finding.hpp"

namespace mw::lint {

// Those of one family's table of checks.
template <typename Table>
std::vector<RuleGroup> groups_of(const Table& table) {
    std::vector<RuleGroup> groups;
    for (const auto* checks : table)
        groups.push_back(checks->group);
    return groups;
}

} // namespace mw::lint
