#pragma once

#include "base/vec2.hpp"

#include <array>
#include <span>

namespace mw::shots {

// How many ways to look from one spot, evenly spaced.
inline constexpr int directions = 16;

// `depth`, or less if one of the things at these offsets from the eye looms in front of `gaze`.
double depth_before(std::span<const Vec2> things, Vec2 gaze, double depth);

struct OpenDirection {
    int direction = 0;
    double openness = 0; // As a CameraCandidate has it.
};

// The way in which the whole view is deepest, given how far the eye sees in each: up to
// `long_view`.
OpenDirection most_open_direction(const std::array<double, directions>& depths, double long_view);

} // namespace mw::shots
