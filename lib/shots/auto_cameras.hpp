#pragma once

#include "shots/coverage/survey.hpp"

#include <climits>

namespace mw::shots {

inline constexpr int all_views = INT_MAX;

// Adds views to `cameras` until there are `count`: those that show most of what the others do not,
// and once all is shown, ones with depth and detail that lie far from each other. For all_views, it
// adds as few as show everything.
Coverage add_auto_cameras(std::vector<Camera>& cameras, int count, const MapRenderer& renderer,
                          const SurveyOptions& options = {});

} // namespace mw::shots
