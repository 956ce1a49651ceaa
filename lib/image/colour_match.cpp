#include "image/colour_match.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

namespace mw {
namespace {

constexpr int cell_bits = 4;
constexpr int cell_size = 1 << cell_bits;
constexpr int cells_per_side = 256 / cell_size;

// The least and the greatest gap between a channel's value and those in the cell around `inside`.
std::pair<int, int> gaps_to_cell(int value, int inside) {
    const int low = inside & -cell_size;
    const int high = low + cell_size - 1;
    return {std::abs(value - std::clamp(value, low, high)), std::max(value - low, high - value)};
}

} // namespace

ColourMatcher::ColourMatcher(const Palette& palette, const IndexSet& usable, ChannelWeights weights)
    : palette_(palette), usable_(usable), weights_(weights),
      candidates_(cells_per_side * cells_per_side * cells_per_side) {}

std::uint8_t ColourMatcher::nearest(Rgb colour) {
    std::uint8_t best = 0;
    int best_distance = INT_MAX;
    for (const std::uint8_t index : candidates_near(colour)) {
        const Rgb entry = palette_[index];
        const int distance =
            weights_.square(entry.r - colour.r, entry.g - colour.g, entry.b - colour.b);
        if (distance < best_distance) {
            best_distance = distance;
            best = index;
        }
    }
    return best;
}

// An entry can win somewhere in a cell only if its nearest approach beats every other's farthest.
const Bytes& ColourMatcher::candidates_near(Rgb colour) {
    const int r = colour.r >> cell_bits;
    const int g = colour.g >> cell_bits;
    const int b = colour.b >> cell_bits;
    Bytes& candidates = candidates_[(r * cells_per_side + g) * cells_per_side + b];
    if (!candidates.empty())
        return candidates;

    std::array<int, 256> nearest_approach{};
    int bound = INT_MAX;
    for (int index = 0; index < 256; ++index) {
        const auto [near_r, far_r] = gaps_to_cell(palette_[index].r, colour.r);
        const auto [near_g, far_g] = gaps_to_cell(palette_[index].g, colour.g);
        const auto [near_b, far_b] = gaps_to_cell(palette_[index].b, colour.b);
        nearest_approach[index] = weights_.square(near_r, near_g, near_b);
        if (usable_[index])
            bound = std::min(bound, weights_.square(far_r, far_g, far_b));
    }
    for (int index = 0; index < 256; ++index)
        if (usable_[index] && nearest_approach[index] <= bound)
            candidates.push_back(index);
    return candidates;
}

MatchedImage match_to_palette(const PngImage& png, ColourMatcher& matcher) {
    const Palette& palette = matcher.palette();
    MatchedImage matched{IndexedImage(png.width, png.height)};
    matched.opaque.resize(matched.image.pixels.size());

    struct Match {
        std::uint8_t index = 0;
        bool opaque = false;
        bool exact = true;
    };
    const auto match = [&](Rgba colour) {
        if (colour.alpha < 128)
            return Match{};
        const std::uint8_t index = matcher.nearest(colour.rgb);
        return Match{index, true, same_to_six_bits(palette[index], colour.rgb)};
    };

    std::array<Match, 256> by_index;
    for (std::size_t index = 0; index < png.palette.size(); ++index) {
        const Rgba colour = png.palette[index];
        by_index[index] = same_to_six_bits(palette[index], colour.rgb)
                              ? Match{std::uint8_t(index), colour.alpha >= 128}
                              : match(colour);
    }

    // The usual case, a PNG in the game's own palette, needs no look-up for its colours.
    const auto is_kept = [&](const Match& entry) {
        return entry.exact && entry.index == &entry - by_index.data();
    };
    if (png.is_paletted() && std::ranges::all_of(by_index, is_kept)) {
        matched.image.pixels = png.indices;
        if (std::ranges::all_of(by_index, &Match::opaque))
            std::ranges::fill(matched.opaque, 1);
        else
            std::ranges::transform(png.indices, matched.opaque.begin(),
                                   [&](std::uint8_t index) { return by_index[index].opaque; });
        return matched;
    }
    for (std::size_t i = 0; i < matched.opaque.size(); ++i) {
        const Match pixel = png.is_paletted() ? by_index[png.indices[i]] : match(png.colours[i]);
        matched.image.pixels[i] = pixel.index;
        matched.opaque[i] = pixel.opaque ? 1 : 0;
        matched.inexact_pixels += pixel.exact ? 0 : 1;
    }
    return matched;
}

} // namespace mw
