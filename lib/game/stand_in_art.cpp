#include "game/stand_in_art.hpp"

#include "image/draw.hpp"
#include "image/label.hpp"

namespace mw {
namespace {

constexpr int ramp_length = 16;
constexpr Rgb ramp_colours[] = {
    {255, 255, 255}, {255, 200, 150}, {130, 170, 255}, {255, 120, 110},
    {150, 220, 130}, {255, 225, 110}, {200, 150, 255}, {120, 225, 225},
    {255, 165, 80},  {255, 150, 200}, {190, 205, 225}, {205, 225, 110},
    {215, 165, 125}, {110, 210, 170}, {165, 160, 255}, {235, 225, 195},
};

Rgb mixed(Rgb from, Rgb to, int parts, int whole) {
    const auto mix = [&](int a, int b) {
        return static_cast<std::uint8_t>(a + (b - a) * parts / whole);
    };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b)};
}

} // namespace

ColourMatcher opaque_matcher(const Palette& palette) {
    return ColourMatcher(palette, IndexSet(every_index).reset(stand_in_hole));
}

std::vector<Remap> fading_shades(const Palette& palette, int rows, Rgb towards) {
    ColourMatcher matcher = opaque_matcher(palette);
    std::vector<Remap> shades(rows);
    for (int row = 0; row < rows; ++row)
        for (int index = 0; index < 256; ++index)
            shades[row][index] = matcher.nearest(mixed(palette[index], towards, row, rows));
    return shades;
}

std::vector<Remap> blend_table(const Palette& palette) {
    ColourMatcher matcher = opaque_matcher(palette);
    std::vector<Remap> table(256);
    for (int old = 0; old < 256; ++old)
        for (int fresh = 0; fresh < 256; ++fresh)
            table[old][fresh] = matcher.nearest(mixed(palette[old], palette[fresh], 2, 3));
    return table;
}

Palette stand_in_palette() {
    Palette palette;
    for (int index = 0; index < 256; ++index)
        palette[index] =
            mixed({}, ramp_colours[index / ramp_length], index % ramp_length + 1, ramp_length);
    palette[stand_in_hole] = {255, 0, 255};
    return palette;
}

IndexedImage stand_in_picture(ColourMatcher& matcher, std::string_view label, std::size_t hue,
                              TileUse use) {
    const Rgb colour = ramp_colours[hue % std::size(ramp_colours)];
    const auto tone = [&](int sixteenths) {
        return matcher.nearest(mixed({}, colour, sixteenths, 16));
    };
    const bool is_sprite = use == TileUse::sprite;
    const int side = is_sprite ? 32 : 64;

    IndexedImage image(side, use == TileUse::sky ? 256 : side, tone(use == TileUse::sky ? 14 : 9));
    if (use != TileUse::sky)
        fill_box(image, {1, 1, side - 2, side - 2},
                 use == TileUse::mask ? stand_in_hole : tone(13));
    const int scale = is_sprite || 2 * glyph_advance * std::ssize(label) > side ? 1 : 2;
    draw_label(image, (side - scale * (glyph_advance * static_cast<int>(label.size()) - 1)) / 2,
               (side - scale * (glyph_line_height - 2)) / 2, label, tone(is_sprite ? 1 : 8), scale);
    return image;
}

} // namespace mw
