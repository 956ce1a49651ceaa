#include "game/buildeng/art_source/tile_png.hpp"

#include "base/name.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace mw::build {
namespace {

bool has_palette(const PngImage& png, const Palette& palette) {
    return std::ranges::equal(png.palette, palette, {}, &Rgba::rgb);
}

// Whether the indices can be taken as they are: the right colours, and only the hole see-through.
bool is_as_exported(const PngImage& png, const Palette& palette) {
    return has_palette(png, palette) && std::all_of(png.palette.begin(), png.palette.end() - 1,
                                                    [](Rgba c) { return c.alpha == 255; });
}

} // namespace

IndexedImage image_of(const Tile& tile) {
    return from_columns(tile.pixels, tile.width, tile.height);
}

Bytes write_tile_png(const Tile& tile, const Palette& palette) {
    return write_png(image_of(tile), palette, {.transparent_index = hole_index});
}

TilePainter::TilePainter(const std::optional<Palette>& palette) {
    if (palette)
        matcher_.emplace(*palette, IndexSet(every_index).reset(hole_index));
}

std::optional<PaintedTile> TilePainter::read(const Blob& file) {
    PngImage png = read_png(file);
    if (is_as_exported(png, index_greys()) ||
        (matcher_ && is_as_exported(png, matcher_->palette()))) {
        IndexedImage image;
        image.width = png.width;
        image.height = png.height;
        image.pixels = std::move(png.indices);
        return PaintedTile{png.width, png.height, to_columns(image)};
    }
    if (!matcher_)
        return std::nullopt;
    MatchedImage matched = match_to_palette(png, *matcher_);
    for (std::size_t i = 0; i < matched.opaque.size(); ++i)
        if (matched.opaque[i] == 0)
            matched.image.pixels[i] = hole_index;
    return PaintedTile{png.width, png.height, to_columns(matched.image), matched.inexact_pixels};
}

std::optional<int> tile_number_in(std::string_view path) {
    constexpr std::string_view digits = "0123456789";
    std::string_view stem = stem_of(path);
    stem.remove_prefix(std::min(stem.find_first_of(digits), stem.size()));
    return parse_number<int>(stem.substr(0, stem.find_first_not_of(digits)));
}

} // namespace mw::build
