#pragma once

#include "engine/wolf/view.hpp"
#include "shots/renderer.hpp"

namespace mw::shots {

// What one view revealed.
Findings findings_of(const wolf::ViewReport& report, const WolfEngine& engine, const Origin& origin,
                     const Camera& camera);

} // namespace mw::shots
