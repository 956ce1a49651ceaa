#pragma once

#include "base/finding.hpp"

namespace mw::lint {

// A section of the rule reference.
struct RuleGroup {
    std::string_view title;
    std::span<const Rule* const> rules;
};

} // namespace mw::lint
