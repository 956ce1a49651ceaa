#include "game/art_png.hpp"

#include "base/name.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace mw {

const Rule colours_approximated{"colours-approximated", Severity::note,
                                "A PNG has colours that the palette lacks.",
                                "Each became the nearest colour of the palette."};

const Rule palette_unknown{
    "palette-unknown", Severity::note, "Art is shown in greys, since there is no palette.",
    "The indices are kept. For the true colours, pass --palette, or for a Build game --base."};

namespace {

constexpr std::uint8_t see_through_index = 255;

bool has_palette(const PngImage& png, const Palette& palette) {
    return std::ranges::equal(png.palette, palette, {}, &Rgba::rgb);
}

// Whether the indices can be taken as they are: the right colours, and only the hole see-through.
bool is_as_exported(const PngImage& png, const Palette& palette) {
    return has_palette(png, palette) && std::all_of(png.palette.begin(), png.palette.end() - 1,
                                                    [](Rgba c) { return c.alpha == 255; });
}

} // namespace

ArtPngReader::ArtPngReader(const std::optional<Palette>& palette) {
    if (palette)
        matcher_.emplace(*palette, IndexSet(every_index).reset(see_through_index));
}

std::optional<PalettedArt> ArtPngReader::read(const Blob& file) {
    PngImage png = read_png(file);
    if (is_as_exported(png, index_greys()) ||
        (matcher_ && is_as_exported(png, matcher_->palette()))) {
        IndexedImage image;
        image.width = png.width;
        image.height = png.height;
        image.pixels = std::move(png.indices);
        return PalettedArt{png.width, png.height, to_columns(image)};
    }
    if (!matcher_)
        return std::nullopt;
    MatchedImage matched = match_to_palette(png, *matcher_);
    for (std::size_t i = 0; i < matched.opaque.size(); ++i)
        if (matched.opaque[i] == 0)
            matched.image.pixels[i] = see_through_index;
    return PalettedArt{png.width, png.height, to_columns(matched.image), matched.inexact_pixels};
}

std::optional<int> tile_number_in(std::string_view path) {
    constexpr std::string_view digits = "0123456789";
    std::string_view stem = stem_of(path);
    stem.remove_prefix(std::min(stem.find_first_of(digits), stem.size()));
    return parse_number<int>(stem.substr(0, stem.find_first_not_of(digits)));
}

} // namespace mw
