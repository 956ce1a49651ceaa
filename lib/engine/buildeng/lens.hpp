#pragma once

#include "target/buildeng/view.hpp"

#include <vector>

namespace mw::build {

// A target's projection at one frame size.
struct Lens {
    Lens(const BuildView& view, int frame_width, int frame_height);

    // The row that the horizon lies on. 100 is level, and more looks up.
    int horizon(int horiz) const;

    int width;
    int height;
    double range;   // The tangent of half the horizontal view.
    double x_scale; // Pixels for each unit of plan distance, at depth 1.
    double y_scale; // The same upward.
    bool pitch_follows_range;

    struct SkyColumn {
        double turns;  // From straight ahead.
        double squash; // Of its rows: less than 1 towards the sides, if the sky is a cylinder.
    };
    std::vector<SkyColumn> sky_columns;
};

} // namespace mw::build
