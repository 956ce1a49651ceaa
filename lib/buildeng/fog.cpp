#include "buildeng/fog.hpp"

#include "buildeng/art.hpp"

#include <algorithm>
#include <climits>

namespace mw::build {
namespace {

// The engine widens the VGA's 6 bits by a shift alone.
Palette as_the_engine_has_it(Palette palette) {
    for (Rgb& colour : palette)
        for (std::uint8_t* channel : {&colour.r, &colour.g, &colour.b})
            *channel &= 0xFC;
    return palette;
}

// The engine weighs the channels otherwise than ColourMatcher does.
std::uint8_t nearest_by_luminance(const Palette& palette, int r, int g, int b) {
    int best = 0;
    int best_distance = INT_MAX;
    for (int index = 0; index < hole_index; ++index) {
        const int dr = palette[index].r - r;
        const int dg = palette[index].g - g;
        const int db = palette[index].b - b;
        if (const int distance = 30 * dr * dr + 59 * dg * dg + 11 * db * db;
            distance < best_distance) {
            best_distance = distance;
            best = index;
        }
    }
    return static_cast<std::uint8_t>(best);
}

} // namespace

std::vector<Remap> fog_shades(const Palette& palette, int rows, Rgb fog) {
    const Palette colours = as_the_engine_has_it(palette);
    std::vector<Remap> shades(rows);
    for (int row = 0; row < rows; ++row) {
        const auto share = static_cast<int>(65536LL * row / std::max(rows - 1, 1));
        const auto faded = [&](int from, int to) { return from + ((to - from) * share >> 16); };
        std::ranges::transform(colours, shades[row].begin(), [&](Rgb colour) {
            return nearest_by_luminance(colours, faded(colour.r, fog.r), faded(colour.g, fog.g),
                                        faded(colour.b, fog.b));
        });
    }
    return shades;
}

} // namespace mw::build
