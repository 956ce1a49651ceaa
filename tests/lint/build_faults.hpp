#pragma once

#include "base/text.hpp"
#include "lint/build_map.hpp"

#include "support/build_maps.hpp"
#include "support/expect.hpp"

namespace mw::test {

inline Findings findings_in(const build::Map& map, Port port = Port::jfduke) {
    return lint::check_build_map(map, {"TEST.MAP"}, {&target_of(port)});
}

// "warning walls-cross", for each finding.
inline std::vector<std::string> verdicts(const Findings& findings) {
    std::vector<std::string> lines;
    for (const Finding& finding : findings)
        lines.push_back(fmt::format("{} {}", name_of(finding.severity), finding.rule->name));
    return lines;
}

inline std::string faults(const build::Map& map, Port port = Port::jfduke) {
    return listed(verdicts(findings_in(map, port)));
}

} // namespace mw::test
