#pragma once

#include "base/finding.hpp"
#include "shots/sweep/doom_views.hpp"

namespace mw::shots {

// A count only tells that a bare part is in view, and that pixels are left over. This draws the
// likeliest views of each, and reports those that do smear.
Findings confirm_smears(const Places& places, std::span<const CountedView> views,
                        const Origin& origin);

} // namespace mw::shots
