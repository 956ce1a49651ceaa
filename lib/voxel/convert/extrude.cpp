#include "voxel/convert/extrude.hpp"

#include "image/png.hpp"

#include <algorithm>

namespace mw::voxel {
namespace {

// Tiles are often saved with their holes as a colour, and nothing to say so.
void open_holes_of_tile(const PngImage& png, const GameColours& game, SpriteImage& sprite) {
    if (png.palette.size() <= air_index ||
        differing_colours(sprite.palette, game.palette, IndexSet(every_index).reset(air_index))
            .any())
        return;
    for (std::size_t pixel = 0; pixel < png.indices.size(); ++pixel)
        if (png.indices[pixel] == air_index)
            sprite.pixels.opaque[pixel] = 0;
}

void index_true_colours(const PngImage& png, const GameColours* game, SpriteImage& sprite) {
    MatchedImage& pixels = sprite.pixels;
    std::vector<Rgb> colours;
    for (std::size_t pixel = 0; pixel < pixels.opaque.size(); ++pixel)
        if (pixels.opaque[pixel] != 0)
            colours.push_back(png.colours[pixel].rgb);
    const IndexedColours indexed = index_colours(colours, game);
    sprite.palette = indexed.palette;
    sprite.exact_colours = indexed.exact;
    for (std::size_t pixel = 0, next = 0; pixel < pixels.opaque.size(); ++pixel)
        if (pixels.opaque[pixel] != 0)
            pixels.image.pixels[pixel] = indexed.indices[next++];
}

} // namespace

SpriteImage sprite_of_png(const Blob& file, const GameColours* game) {
    constexpr int half_opaque = 128;
    const PngImage png = read_png(file);
    require_sane_size({png.width, 1, png.height}, file.origin(), "the picture");
    SpriteImage sprite{file.origin(), {IndexedImage(png.width, png.height)}};
    sprite.has_game_palette = false;
    sprite.pixels.opaque.resize(sprite.pixels.image.pixels.size());
    for (std::size_t pixel = 0; pixel < sprite.pixels.opaque.size(); ++pixel)
        sprite.pixels.opaque[pixel] = png.colour_at(pixel).alpha >= half_opaque ? 1 : 0;

    if (png.is_paletted()) { // Matched later, as a model's palette is.
        sprite.pixels.image.pixels = png.indices;
        std::ranges::transform(png.palette, sprite.palette.begin(), &Rgba::rgb);
        if (game != nullptr)
            open_holes_of_tile(png, *game, sprite);
    } else {
        index_true_colours(png, game, sprite);
    }
    if (png.grab) {
        sprite.right = to_pivot_steps(png.grab->x - png.width / 2.0).value_or(0);
        sprite.down = to_pivot_steps(png.grab->y - png.height / 2.0).value_or(0);
    }
    return sprite;
}

ExtrudedModel extrude(const SpriteImage& sprite, int depth, std::string_view name,
                      const ConvertOptions& options) {
    const IndexedImage& image = sprite.pixels.image;
    require_sane_size({image.width, depth, image.height}, sprite.origin, "the model");
    Model model = extruded(image, sprite.pixels.opaque, sprite.palette, depth);
    model.pivot = model.pivot + Int3{sprite.right, 0, sprite.down};
    if (options.game && !sprite.has_game_palette)
        match_to_game(model, *options.game);
    options.edits.apply(model, name, sprite.origin);

    EncodedModel encoded = encode(model, sprite.origin, options.output);
    if (encoded.file && !options.game)
        append(encoded.findings, check_own_colours(sprite.origin, options.output,
                                                   !sprite.exact_colours, sprite.has_game_palette));
    append(encoded.findings, options.edits.pivots.unused_rows({&name, 1}, true));
    return {std::move(encoded), model.size()};
}

} // namespace mw::voxel
