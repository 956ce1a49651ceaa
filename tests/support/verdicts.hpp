#pragma once

#include "base/finding.hpp"

namespace mw::test {

// "warning walls-cross", for each finding.
inline std::vector<std::string> verdicts(const Findings& findings) {
    std::vector<std::string> lines;
    for (const Finding& finding : findings)
        lines.push_back(fmt::format("{} {}", name_of(finding.severity), finding.rule->name));
    return lines;
}

} // namespace mw::test
