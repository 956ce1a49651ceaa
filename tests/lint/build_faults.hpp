#pragma once

#include "base/text.hpp"
#include "lint/build_map.hpp"

#include "support/build_maps.hpp"
#include "support/expect.hpp"
#include "support/verdicts.hpp"

namespace mw::test {

inline Findings findings_in(const build::Map& map, Port port = Port::jfduke) {
    return lint::check_build_map(map, {"TEST.MAP"}, {&target_of(port)});
}

inline std::string faults(const build::Map& map, Port port = Port::jfduke) {
    return listed(verdicts(findings_in(map, port)));
}

} // namespace mw::test
