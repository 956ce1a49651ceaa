#pragma once

#include "subject.hpp"

namespace mw::shots {

// Adds views to `cameras` until there are `count`: ones with depth and detail, far from each other.
void add_auto_cameras(std::vector<Viewpoint>& cameras, int count, const Subject& subject);

} // namespace mw::shots
