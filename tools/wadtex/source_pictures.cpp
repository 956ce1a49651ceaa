#include "source_pictures.hpp"

#include "base/parallel.hpp"
#include "game/game_palette.hpp"
#include "picture_png.hpp"

#include <algorithm>
#include <utility>

namespace mw::wadtex {
namespace {

bool is_playpal(ByteView bytes) {
    return !is_png(bytes) && !text_of(bytes).starts_with("JASC") &&
           bytes.size() % palette_bytes == 0;
}

// A palette in any other form is repeated for each tint that the engines look for.
Bytes playpal_of(const Blob& file) {
    constexpr int tints = 14;
    if (is_playpal(file.bytes()))
        return {file.bytes().begin(), file.bytes().end()};
    const Bytes one = write_rgb_palette(read_any_palette(file));
    Bytes all;
    for (int tint = 0; tint < tints; ++tint)
        all.insert(all.end(), one.begin(), one.end());
    return all;
}

Converted convert(const SourceLump& lump, ColourMatcher& matcher) {
    const Blob file = lump.file.read();
    if (lump.section == Section::global && lump.name == "PLAYPAL")
        return {playpal_of(file)};
    if (!lump.is_png)
        return {Bytes(file.bytes().begin(), file.bytes().end())};

    PngImage png = read_png(file);
    const GrabOffset offset = png.grab.value_or(lump.offset.value_or(GrabOffset{}));
    MatchedImage rows = match_art(std::move(png), matcher);
    const bool is_exact = rows.inexact_pixels == 0;
    if (lump.section == Section::flats) {
        // A flat has no header, so its size has to tell its shape.
        const IndexedImage& image = rows.image;
        if (!is_flat_shape(image.width, image.height))
            fail(file.origin(),
                 "a flat is 64x64, or another square whose side is a power of two; "
                 "this one is {}x{}",
                 image.width, image.height);
        return {std::move(rows.image.pixels), is_exact};
    }
    if (!std::in_range<std::int16_t>(offset.x) || !std::in_range<std::int16_t>(offset.y))
        fail(file.origin(), "its offset of {},{} does not fit a Doom picture", offset.x, offset.y);
    Picture picture = picture_of(rows);
    picture.left = offset.x;
    picture.top = offset.y;
    return {write_picture(picture), is_exact};
}

} // namespace

Palette source_palette(const cli::Arguments& arguments, const SourceFiles& source,
                       const Base& base) {
    if (arguments.has(cli::palette_option))
        return palette_for(arguments, base.set);
    if (const SourceLump* own = source.global_lump("PLAYPAL")) {
        const Blob file = own->file.read();
        ByteReader in(file);
        return is_playpal(file.bytes()) ? read_rgb_palette(in) : read_any_palette(file);
    }
    const auto png = std::ranges::find_if(source.lumps, &SourceLump::is_png);
    if (png == source.lumps.end())
        return {};
    // What `export` wrote carries the palette in every picture.
    if (source.is_exported_pack && !base.set.has_palette())
        return read_any_palette(png->file.read());
    return palette_for(arguments, base.set);
}

Bytes colormap_of(const Palette& palette) {
    constexpr int levels = 32;
    ColourMatcher matcher(palette);
    Bytes maps;
    for (int level = levels; level > 0; --level) {
        const auto dim = [&](int channel) { return std::uint8_t(channel * level / levels); };
        for (const Rgb colour : palette)
            maps.push_back(matcher.nearest({dim(colour.r), dim(colour.g), dim(colour.b)}));
    }
    for (const Rgb colour : palette) {
        const std::uint8_t grey = 255 - (colour.r + colour.g + colour.b) / 3;
        maps.push_back(matcher.nearest({grey, grey, grey}));
    }
    maps.insert(maps.end(), palette.size(), matcher.nearest({}));
    return maps;
}

std::vector<Converted> convert_all(std::span<const SourceLump> lumps, const Palette& palette,
                                   int threads) {
    // A matcher learns as it goes, so it serves a batch of pictures.
    constexpr std::size_t batch_size = 32;
    std::vector<Converted> converted(lumps.size());
    parallel_for((lumps.size() + batch_size - 1) / batch_size, threads, [&](std::size_t batch) {
        ColourMatcher matcher(palette);
        const std::size_t end = std::min(lumps.size(), (batch + 1) * batch_size);
        for (std::size_t i = batch * batch_size; i < end; ++i)
            converted[i] = convert(lumps[i], matcher);
    });
    return converted;
}

} // namespace mw::wadtex
