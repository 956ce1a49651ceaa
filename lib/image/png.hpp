#pragma once

#include "image/image.hpp"
#include "image/palette.hpp"

#include <optional>

namespace mw {

struct Rgba {
    Rgb rgb;
    std::uint8_t alpha = 255;

    bool operator==(const Rgba&) const = default;
};

// A picture's hot spot, kept in the grAb chunk that Doom's tools and ports share.
struct GrabOffset {
    std::int32_t x = 0;
    std::int32_t y = 0;

    bool operator==(const GrabOffset&) const = default;
};

// A paletted PNG fills `palette` and `indices`; any other fills `colours`. Both go row by row.
struct PngImage {
    int width = 0;
    int height = 0;
    std::vector<Rgba> palette;
    Bytes indices;
    std::vector<Rgba> colours;
    std::optional<GrabOffset> grab;

    bool is_paletted() const { return !palette.empty(); }
    Rgba colour_at(std::size_t pixel) const;
};

struct PngExtras {
    std::optional<std::uint8_t> transparent_index;
    std::optional<GrabOffset> grab;
    bool rows_repeat = true; // As in a frame of stretched walls. Art packs better if told not.
};

bool is_png(ByteView start);
PngImage read_png(ByteReader in);

// A paletted PNG whose pixel values are the image's indices.
Bytes write_png(const IndexedImage& image, const Palette& palette, const PngExtras& extras = {});
// A true-colour PNG with alpha, from rows of `width` pixels.
Bytes write_png(std::span<const Rgba> colours, int width, std::optional<GrabOffset> grab = {});

} // namespace mw
