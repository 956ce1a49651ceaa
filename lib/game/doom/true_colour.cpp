#include "game/doom/true_colour.hpp"

#include "image/image_file.hpp"

#include <algorithm>
#include <cmath>

namespace mw::doom {
namespace {

using TruePalette = std::array<Rgb, 256>;

Channels channels_of(Rgb colour) {
    return {double(colour.r), double(colour.g), double(colour.b)};
}

std::uint8_t as_byte(double value) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0, 255.0)));
}

Rgb rgb_of(const Channels& channels) {
    return {as_byte(channels[0]), as_byte(channels[1]), as_byte(channels[2])};
}

Channels between(const Channels& from, const Channels& to, double share) {
    Channels mixed{};
    for (std::size_t i = 0; i < mixed.size(); ++i)
        mixed[i] = from[i] + (to[i] - from[i]) * share;
    return mixed;
}

// `place` runs from 0 to 1 along a range of a translation.
Rgb tinted(Rgb colour, const Tint& tint, double place, const Palette& palette) {
    const Channels own = channels_of(colour);
    const double grey = (77 * own[0] + 143 * own[1] + 36 * own[2]) / 256;
    switch (tint.kind) {
    case Tint::Kind::multiply:
        return rgb_of({own[0] * tint.light[0] / 255, own[1] * tint.light[1] / 255,
                       own[2] * tint.light[2] / 255});
    case Tint::Kind::mix:
        return rgb_of(between(own, tint.light, tint.amount));
    case Tint::Kind::by_grey:
        return rgb_of(between(tint.dark, tint.light, grey / 255));
    case Tint::Kind::desaturate:
        return rgb_of(between(own, {grey, grey, grey}, tint.amount));
    case Tint::Kind::gradient:
        return rgb_of(between(tint.dark, tint.light, place));
    case Tint::Kind::indexes:
        break;
    }
    return palette[as_byte(between(tint.dark, tint.light, place)[0])];
}

TruePalette translated(const Palette& palette, std::span<const TranslatedRange> ranges) {
    TruePalette colours = palette;
    for (const auto& [first, last, tint] : ranges)
        for (int index = std::min(first, last); index <= std::max(first, last); ++index)
            colours[index] =
                tinted(palette[index], tint,
                       first == last ? 0 : double(index - first) / (last - first), palette);
    return colours;
}

PngImage coloured(const Picture& picture, const TruePalette& colours) {
    PngImage image{.width = picture.width,
                   .height = picture.height,
                   .grab = GrabOffset{picture.left, picture.top}};
    image.colours.resize(picture.pixels.size(), {.alpha = 0});
    for (int x = 0; x < picture.width; ++x)
        for (int y = 0; y < picture.height; ++y)
            if (const std::size_t at = std::size_t(x) * picture.height + y; picture.opaque[at] != 0)
                image.colours[std::size_t(y) * picture.width + x] = {colours[picture.pixels[at]]};
    return image;
}

PngImage true_colour_of(const Lump& lump, const Painter& painter) {
    if (picture_header(lump).format != PictureFormat::image || !painter.rules.loading.reads_png)
        return coloured(painter.unpack(lump), painter.palette);
    PngImage image = read_image(lump.read());
    if (image.is_paletted()) {
        image.colours.resize(image.indices.size());
        for (std::size_t i = 0; i < image.colours.size(); ++i)
            image.colours[i] = image.colour_at(i);
        image.palette.clear();
    }
    return image;
}

// A translation works on indexes, so it first brings the patch into the palette.
PngImage patch_image(const Texture& texture, std::size_t patch, const PatchStyle& style,
                     const Painter& painter) {
    const Texture* nested = texture.nested_at(patch);
    if (!style.translation.empty())
        return coloured(nested != nullptr ? painter.compose(*nested)
                                          : painter.unpack(*texture.pictures[patch]),
                        translated(painter.palette, style.translation));
    return nested != nullptr ? compose_true_colour(*nested, painter)
                             : true_colour_of(*texture.pictures[patch], painter);
}

double blended_channel(RenderStyle style, double over, double under, double alpha, double own) {
    switch (style) {
    case RenderStyle::copy:
    case RenderStyle::copy_new_alpha:
        break;
    case RenderStyle::copy_alpha:
    case RenderStyle::overlay:
        return over * own + under * (1 - own);
    case RenderStyle::translucent:
        return over * alpha + under * (1 - alpha);
    case RenderStyle::add:
        return under + over * alpha;
    case RenderStyle::subtract:
        return under - over * alpha;
    case RenderStyle::reverse_subtract:
        return over * alpha - under;
    case RenderStyle::modulate:
        return over * under / 255;
    }
    return over;
}

Rgba blended(Rgba over, Rgba under, const PatchStyle& how) {
    const auto channel = [&](std::uint8_t Rgb::*part) {
        return as_byte(blended_channel(how.style, over.rgb.*part, under.rgb.*part, how.alpha,
                                       over.alpha / 255.0));
    };
    Rgba result{{channel(&Rgb::r), channel(&Rgb::g), channel(&Rgb::b)}, over.alpha};
    if (how.style == RenderStyle::copy_new_alpha)
        result.alpha = as_byte(over.alpha * how.alpha);
    else if (how.style == RenderStyle::overlay)
        result.alpha = std::max(over.alpha, under.alpha);
    return result;
}

// The patch's pixel that lands at (x, y) of the turned picture.
Rgba turned_pixel(const PngImage& patch, int x, int y, const PatchStyle& style) {
    const int right = patch.width - 1;
    const int bottom = patch.height - 1;
    const std::pair<int, int> unturned[] = {
        {x, y}, {y, bottom - x}, {right - x, bottom - y}, {right - y, x}};
    const auto [column, row] = unturned[style.quarter_turns];
    return patch.colours[std::size_t(style.flips_y ? bottom - row : row) * patch.width +
                         (style.flips_x ? right - column : column)];
}

void draw_patch(PngImage& canvas, const PngImage& patch, Placement at, const PatchStyle& style,
                const Palette& palette) {
    if (style.uses_offsets && patch.grab) {
        at.x -= std::clamp(patch.grab->x, INT16_MIN, INT16_MAX);
        at.y -= std::clamp(patch.grab->y, INT16_MIN, INT16_MAX);
    }
    const bool lies_across = style.quarter_turns % 2 != 0;
    const int right = std::min(at.x + (lies_across ? patch.height : patch.width), canvas.width);
    const int bottom = std::min(at.y + (lies_across ? patch.width : patch.height), canvas.height);
    for (int y = std::max(at.y, 0); y < bottom; ++y)
        for (int x = std::max(at.x, 0); x < right; ++x) {
            Rgba pixel = turned_pixel(patch, x - at.x, y - at.y, style);
            if (pixel.alpha == 0)
                continue;
            if (style.tint)
                pixel.rgb = tinted(pixel.rgb, *style.tint, 0, palette);
            Rgba& under = canvas.colours[std::size_t(y) * canvas.width + x];
            under = style.style == RenderStyle::copy ? pixel : blended(pixel, under, style);
        }
}

} // namespace

PngImage compose_true_colour(const Texture& texture, const Painter& painter) {
    if (texture.hires != nullptr)
        return compose_true_colour(texture_of(*texture.hires, TextureUse::any), painter);
    const TextureDef& def = texture.def;
    if (def.width <= 0 || def.height <= 0 ||
        std::int64_t{def.width} * def.height > max_picture_pixels)
        return {};
    PngImage canvas{def.width, def.height};
    canvas.colours.resize(std::size_t(def.width) * def.height, {.alpha = 0});

    for (std::size_t i = 0; i < def.patches.size(); ++i) {
        const PatchStyle& style = texture.style_at(i);
        try {
            if (!texture.lacks_patch(i))
                draw_patch(canvas, patch_image(texture, i, style, painter), def.patches[i], style,
                           painter.palette);
        } catch (const Error&) {
            // Checks name the damaged patch; the rest of the texture can still be drawn.
        }
    }
    return canvas;
}

} // namespace mw::doom
