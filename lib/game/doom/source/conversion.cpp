#include "game/doom/source/conversion.hpp"

#include "base/parallel.hpp"
#include "doom/dmx_sound.hpp"
#include "doom/picture_png.hpp"
#include "game/game_palette.hpp"
#include "image/image_file.hpp"

#include <algorithm>
#include <utility>

namespace mw::doom {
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

// DeuTex goes by colour alone: 0,47,47 is a hole in any format, and so is a PNG's alpha of 0.
void open_deutex_holes(PngImage& image, bool heeds_alpha) {
    constexpr Rgb hole{0, 47, 47};
    for (std::vector<Rgba>* colours : {&image.palette, &image.colours})
        for (Rgba& colour : *colours)
            colour.alpha = colour.rgb == hole || (heeds_alpha && colour.alpha == 0) ? 0 : 255;
}

// DeuTex skips a PNG's own offsets, and stands a sprite or patch just below its middle.
GrabOffset deutex_offset(const SourceLump& lump, const IndexedImage& image) {
    constexpr int farthest = 4095;
    const bool stands = lump.section == Section::sprites || lump.section == Section::patches;
    const auto given = [](std::optional<int> offset, int otherwise) {
        return offset && *offset >= -farthest && *offset <= farthest ? *offset : otherwise;
    };
    return {given(lump.left, stands ? image.width / 2 : 0),
            given(lump.top, stands ? image.height - 5 : 0)};
}

Bytes bare_rows(MatchedImage rows, bool is_deutex, const Origin& origin) {
    constexpr std::uint8_t deutex_hole_index = 247;
    IndexedImage& image = rows.image;
    // A flat has no header, so its size has to tell its shape.
    if (!is_deutex && !is_flat_shape(image.width, image.height))
        fail(origin,
             "a flat is 64x64, or another square whose side is a power of two; this one is {}x{}",
             image.width, image.height);
    if (is_deutex)
        for (std::size_t i = 0; i < image.pixels.size(); ++i)
            image.pixels[i] = rows.opaque[i] != 0 ? image.pixels[i] : deutex_hole_index;
    return std::move(image.pixels);
}

Converted convert_picture(const SourceLump& lump, const Blob& file, SourceLayout layout,
                          ColourMatcher& matcher) {
    const bool is_deutex = layout == SourceLayout::deutex;
    PngImage image = read_image(file);
    GrabOffset offset =
        image.grab.value_or(GrabOffset{lump.left.value_or(0), lump.top.value_or(0)});
    if (is_deutex)
        open_deutex_holes(image, is_png(file.bytes()));
    MatchedImage rows =
        is_deutex ? match_to_palette(image, matcher) : match_art(std::move(image), matcher);
    const bool is_exact = rows.inexact_pixels == 0;
    if (lump.section == Section::flats || lump.conversion == Conversion::rows)
        return {bare_rows(std::move(rows), is_deutex, file.origin()), is_exact};
    if (is_deutex)
        offset = deutex_offset(lump, rows.image);
    if (!std::in_range<std::int16_t>(offset.x) || !std::in_range<std::int16_t>(offset.y))
        fail(file.origin(), "its offset of {},{} does not fit a Doom picture", offset.x, offset.y);
    Picture picture = picture_of(rows);
    picture.left = offset.x;
    picture.top = offset.y;
    return {write_picture(picture), is_exact};
}

bool is_picture_source(const SourceLump& lump) {
    return lump.conversion == Conversion::picture || lump.conversion == Conversion::rows;
}

Converted convert(const SourceLump& lump, SourceLayout layout,
                  std::optional<ColourMatcher>& matcher) {
    const Blob file = lump.read();
    if (lump.section == Section::global && lump.name == "PLAYPAL")
        return {playpal_of(file)};
    if (lump.conversion == Conversion::sound)
        return {sound_from_wav(file)};
    if (lump.conversion == Conversion::speaker_sound)
        return {speaker_sound_from_text(file)};
    if (is_picture_source(lump) && matcher)
        return convert_picture(lump, file, layout, *matcher);
    return {Bytes(file.bytes().begin(), file.bytes().end())};
}

} // namespace

std::optional<Palette> source_palette(const SourceFiles& source, const Base& base,
                                      const Path& file) {
    if (!file.empty())
        return palette_for(base.set, file);
    if (const SourceLump* own = source.global_lump("PLAYPAL")) {
        const Blob playpal = own->read();
        ByteReader in(playpal);
        return is_playpal(playpal.bytes()) ? read_rgb_palette(in) : read_any_palette(playpal);
    }
    const auto picture = std::ranges::find_if(source.lumps, is_picture_source);
    if (picture == source.lumps.end() || base.set.has_palette())
        return base.set.palette();
    // What `export` wrote carries the palette in every picture.
    return source.is_exported_pack ? std::optional(read_any_palette(picture->read()))
                                   : std::nullopt;
}

Palette palette_for(const TextureSet& set, const Path& file) {
    if (!file.empty())
        return read_any_palette(read_file(file));
    if (!set.has_palette())
        fail_for_want_of_palette();
    return set.palette();
}

void fail_for_want_of_palette() {
    fail_usage("--base", "the game's palette is needed: pass --base with the IWAD, or --palette");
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

std::vector<Converted> convert_all(const SourceFiles& source, const std::optional<Palette>& palette,
                                   int threads) {
    const std::vector<SourceLump>& lumps = source.lumps;
    // A matcher learns as it goes, so it serves a batch of pictures.
    constexpr std::size_t batch_size = 32;
    std::vector<Converted> converted(lumps.size());
    parallel_for((lumps.size() + batch_size - 1) / batch_size, threads, [&](std::size_t batch) {
        std::optional<ColourMatcher> matcher;
        if (palette) // DeuTex takes all channels alike.
            matcher.emplace(*palette, every_index,
                            source.layout == SourceLayout::deutex ? ChannelWeights{1, 1, 1}
                                                                  : ChannelWeights());
        const std::size_t end = std::min(lumps.size(), (batch + 1) * batch_size);
        for (std::size_t i = batch * batch_size; i < end; ++i)
            converted[i] = convert(lumps[i], source.layout, matcher);
    });
    return converted;
}

} // namespace mw::doom
