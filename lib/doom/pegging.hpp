#pragma once

#include "doom/map.hpp"

#include <algorithm>

namespace mw::doom {

// The height at which row 0 of a part's texture lies, before the side's offset. `far` is null for
// a one-sided line.
inline int pegged_top(const Linedef& line, Part part, Heights near, const Heights* far,
                      int texture_height) {
    const bool from_below = line.has(Linedef::lower_unpegged);
    if (far == nullptr)
        return from_below ? near.floor + texture_height : near.ceiling;
    if (part == Part::upper)
        return line.has(Linedef::upper_unpegged) ? near.ceiling : far->ceiling + texture_height;
    if (part == Part::lower)
        return from_below ? near.ceiling : far->floor;
    return from_below ? std::max(near.floor, far->floor) + texture_height
                      : std::min(near.ceiling, far->ceiling);
}

} // namespace mw::doom
