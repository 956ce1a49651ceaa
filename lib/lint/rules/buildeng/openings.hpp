#pragma once

#include "buildeng/sos_sets.hpp"
#include "lint/rules/buildeng/map_check.hpp"

namespace mw::lint {

// How an opening in a floor or ceiling fits those that it should open into.
struct OpeningFit {
    std::optional<Vec2> uncovered; // A point of it with none of them opposite.
    int unlevel_sector = -1;       // One of them at another height.
    double height_gap = 0;         // How far the floor is above the ceiling there.
};

// `far_sectors` have their openings on the side opposite to `side`, `offset` away.
OpeningFit fit_of(const MapCheck& check, int sector, build::Side side,
                  std::span<const int> far_sectors, const build::SosOffset& offset);

} // namespace mw::lint
