#pragma once

#include <array>

namespace mw::shots {

// How many ways to look from one spot, evenly spaced.
inline constexpr int directions = 16;

struct Outlook {
    int direction = 0;
    double openness = 0; // As a Prospect has it.
};

// The way in which the whole view is deepest, given how far the eye sees in each: up to
// `long_view`.
Outlook best_outlook(const std::array<double, directions>& depths, double long_view);

} // namespace mw::shots
