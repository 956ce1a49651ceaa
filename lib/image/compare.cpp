#include "image/compare.hpp"

#include <algorithm>
#include <cstdlib>

namespace mw {
namespace {

constexpr std::uint8_t differing_index = 255;
constexpr std::uint8_t highlight_index = 254;

std::uint8_t dim_grey_of(Rgb colour) {
    return (3 * colour.r + 6 * colour.g + colour.b) / 20;
}

} // namespace

Comparison compare(const PngImage& before, const IndexedImage& after, const Palette& palette) {
    std::array<bool, 256> entry_is_kept{};
    for (std::size_t index = 0; index < before.palette.size(); ++index)
        entry_is_kept[index] = same_to_six_bits(before.palette[index].rgb, palette[index]);
    if (before.indices == after.pixels && std::ranges::count(entry_is_kept, false) == 0)
        return {};

    Comparison result{0, IndexedImage(after.width, after.height)};
    for (std::size_t pixel = 0; pixel < after.pixels.size(); ++pixel) {
        const std::uint8_t index = after.pixels[pixel];
        const bool same = (entry_is_kept[index] && before.indices[pixel] == index) ||
                          before.colour_at(pixel).rgb == palette[index];
        result.difference.pixels[pixel] = same ? dim_grey_of(palette[index]) : differing_index;
        result.differing += same ? 0 : 1;
    }
    return result.differing == 0 ? Comparison{} : result;
}

IndexedImage highlighted(IndexedImage difference) {
    constexpr int cells_across = 100;
    const int cell = std::max(difference.width / cells_across, 1);
    IndexedImage differs(difference.width / cell + 1, difference.height / cell + 1);
    for (int y = 0; y < difference.height; ++y)
        for (int x = 0; x < difference.width; ++x)
            if (difference.at(x, y) == differing_index)
                differs.at(x / cell, y / cell) = 1;
    for (int y = 0; y < difference.height; ++y)
        for (int x = 0; x < difference.width; ++x)
            if (differs.at(x / cell, y / cell) != 0 && difference.at(x, y) != differing_index)
                difference.at(x, y) = highlight_index;
    return difference;
}

Palette highlight_palette() {
    Palette palette = difference_palette();
    palette[highlight_index] = {255, 160, 0};
    return palette;
}

const Palette& difference_palette() {
    static const Palette palette = [] {
        Palette greys = index_greys();
        greys[differing_index] = {255, 32, 32};
        return greys;
    }();
    return palette;
}

} // namespace mw
