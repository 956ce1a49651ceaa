#include "doom/picture_png.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

// Doom's editors have long drawn holes in this index, or in one of these colours.
constexpr std::uint8_t customary_hole = 247;
constexpr Rgb hole_colours[] = {{0, 255, 255}, {0, 47, 47}};

constexpr int opaque_alpha = 255;
constexpr int faintest_opaque_alpha = 128;

std::optional<std::uint8_t> unused_index(const MatchedImage& rows) {
    std::array<std::uint8_t, 256> used{};
    for (std::size_t i = 0; i < rows.opaque.size(); ++i)
        used[rows.image.pixels[i]] |= rows.opaque[i];
    if (used[customary_hole] == 0)
        return customary_hole;
    const auto place = std::ranges::find(used, 0) - used.begin();
    return place < std::ssize(used) ? std::optional<std::uint8_t>(place) : std::nullopt;
}

// Each index as a true colour.
std::array<Rgba, 256> true_colours(const Palette& palette) {
    std::array<Rgba, 256> colours;
    for (std::size_t index = 0; index < palette.size(); ++index) {
        const int repeats = std::count(palette.begin(), palette.begin() + index, palette[index]);
        colours[index] = {palette[index],
                          std::uint8_t(std::max(opaque_alpha - repeats, faintest_opaque_alpha))};
    }
    return colours;
}

void restore_repeats(const PngImage& png, const Palette& palette, MatchedImage& matched) {
    std::optional<std::array<Rgba, 256>> colours;
    for (std::size_t i = 0; i < png.colours.size(); ++i) {
        const Rgba pixel = png.colours[i];
        if (pixel.alpha == opaque_alpha || pixel.rgb != palette[matched.image.pixels[i]])
            continue;
        if (!colours)
            colours = true_colours(palette);
        if (const auto index = std::ranges::find(*colours, pixel) - colours->begin();
            index < std::ssize(*colours))
            matched.image.pixels[i] = index;
    }
}

void open_keyed_holes(PngImage& png, const Palette& palette) {
    for (const Rgb key : hole_colours)
        if (std::ranges::count(palette, key) == 0)
            for (Rgba& colour : png.palette)
                if (colour.rgb == key)
                    colour.alpha = 0;
}

} // namespace

Bytes png_of(const Picture& picture, const Palette& palette) {
    PngExtras extras{.rows_repeat = false};
    if (picture.left != 0 || picture.top != 0)
        extras.grab = GrabOffset{picture.left, picture.top};
    if (!picture.has_holes())
        return write_png(from_columns(picture.pixels, picture.width, picture.height), palette,
                         extras);

    MatchedImage rows = rows_of(picture);
    Bytes& pixels = rows.image.pixels;
    extras.transparent_index = unused_index(rows);
    if (extras.transparent_index) {
        for (std::size_t i = 0; i < pixels.size(); ++i)
            pixels[i] = rows.opaque[i] != 0 ? pixels[i] : *extras.transparent_index;
        return write_png(rows.image, palette, extras);
    }
    const std::array<Rgba, 256> by_index = true_colours(palette);
    std::vector<Rgba> colours(pixels.size());
    for (std::size_t i = 0; i < pixels.size(); ++i)
        colours[i] = rows.opaque[i] != 0 ? by_index[pixels[i]] : Rgba{.alpha = 0};
    return write_png(colours, picture.width, extras.grab);
}

MatchedImage match_art(PngImage png, ColourMatcher& matcher) {
    open_keyed_holes(png, matcher.palette());
    MatchedImage matched = match_to_palette(png, matcher);
    restore_repeats(png, matcher.palette(), matched);
    return matched;
}

} // namespace mw::doom
