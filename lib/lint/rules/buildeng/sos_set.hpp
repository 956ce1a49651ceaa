#pragma once

#include "buildeng/sos_sets.hpp"
#include "lint/rules/buildeng/map_check.hpp"

#include <array>

namespace mw::lint {

// The sectors whose ceilings, and those whose floors, are openings of one set.
struct SosOpenings {
    std::array<std::vector<int>, 2> by_side;

    std::vector<int>& operator[](build::Side side) { return by_side[static_cast<int>(side)]; }
};

// Reports the faults of one set, as `dialect` reads it. Two sectors have the same number in
// `regions` if the player can get from one to the other.
void check_sos_set(MapCheck& check, const SosDialect& dialect, const build::SosSet& set,
                   SosOpenings openings, const std::vector<int>& regions);

} // namespace mw::lint
