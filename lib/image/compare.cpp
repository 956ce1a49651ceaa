#include "image/compare.hpp"

#include <algorithm>
#include <cstdlib>

namespace mw {
namespace {

constexpr std::uint8_t differing_index = 255;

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

const Palette& difference_palette() {
    static const Palette palette = [] {
        Palette greys = index_greys();
        greys[differing_index] = {255, 32, 32};
        return greys;
    }();
    return palette;
}

} // namespace mw
