#pragma once

#include "base/finding.hpp"
#include "shots/sweep/doom_views.hpp"

namespace mw::shots {

// Views that are aimed at each wall that wrongly has no texture, from where a player can see it.
// They have no counts, and that wall as their only suspect.
std::vector<CountedView> look_at_bare_walls(const Places& places);

// A count only tells that a bare part is in view, and that pixels are left over. This draws the
// likeliest views of each, and reports those that do smear.
Findings confirm_smears(const Places& places, std::span<const CountedView> views,
                        const Origin& origin);

} // namespace mw::shots
