#include "base/name.hpp"
#include "base/text.hpp"
#include "commands.hpp"
#include "edits.hpp"
#include "game/buildeng/art_source/assembly.hpp"
#include "game/buildeng/tile_set.hpp"
#include "game_colours.hpp"
#include "output.hpp"

#include <algorithm>

namespace mw::kvxconv {
namespace {

constexpr int default_depth = 4;

constexpr cli::Option picture_argument{
    "PICTURE", "", "A PNG, or an ART file or archive that has the tile (default: --base)",
    cli::Role::input};
constexpr cli::Option extruded_option = cli::output_option("FILE", "The new model");
constexpr cli::Option tile_number_option{"--tile", "N", "The number of the tile"};
constexpr cli::Option depth_option{"--depth", "N", "How many voxels thick (default: 4)"};

struct Picture {
    Origin origin;
    MatchedImage pixels;
    Palette palette;
    bool has_game_palette = true;
    // How far the hot spot is from the middle, in pivot steps.
    int right = 0;
    int down = 0;
};

void index_png_colours(const PngImage& png, const voxel::GameColours* game, Picture& picture) {
    constexpr int half_opaque = 128;
    MatchedImage& pixels = picture.pixels;
    std::vector<Rgb> colours;
    for (std::size_t pixel = 0; pixel < pixels.image.pixels.size(); ++pixel) {
        pixels.opaque.push_back(png.colour_at(pixel).alpha >= half_opaque ? 1 : 0);
        if (pixels.opaque.back() != 0)
            colours.push_back(png.colour_at(pixel).rgb);
    }
    if (png.is_paletted()) { // Matched later, as a model's palette is.
        pixels.image.pixels = png.indices;
        std::ranges::transform(png.palette, picture.palette.begin(), &Rgba::rgb);
        return;
    }
    const voxel::IndexedColours indexed = index_colours(colours, game);
    picture.palette = indexed.palette;
    for (std::size_t pixel = 0, next = 0; pixel < pixels.opaque.size(); ++pixel)
        if (pixels.opaque[pixel] != 0)
            pixels.image.pixels[pixel] = indexed.indices[next++];
}

Picture picture_of_png(const Blob& file, const voxel::GameColours* game) {
    const PngImage png = read_png(file);
    voxel::require_sane_size({png.width, 1, png.height}, file.origin(), "the picture");
    Picture picture{file.origin(), {IndexedImage(png.width, png.height)}};
    picture.has_game_palette = game != nullptr;
    index_png_colours(png, game, picture);

    // Tiles are often saved with their holes as a colour, and nothing to say so.
    const bool is_tile = png.palette.size() > build::hole_index && game != nullptr &&
                         voxel::differing_colours(picture.palette, game->palette,
                                                  IndexSet(every_index).reset(build::hole_index))
                             .none();
    for (std::size_t pixel = 0; is_tile && pixel < png.indices.size(); ++pixel)
        if (png.indices[pixel] == build::hole_index)
            picture.pixels.opaque[pixel] = 0;

    if (png.grab) {
        picture.right = voxel::to_pivot_steps(png.grab->x - png.width / 2.0).value_or(0);
        picture.down = voxel::to_pivot_steps(png.grab->y - png.height / 2.0).value_or(0);
    }
    return picture;
}

Picture picture_of_tile(const build::Tile& tile, const Origin& origin, const Palette& palette) {
    if (tile.empty())
        fail(origin, "this tile is empty or missing; pass the ART file or archive that has it");
    Picture picture{origin, {from_columns(tile.pixels, tile.width, tile.height)}, palette};
    for (const std::uint8_t index : picture.pixels.image.pixels)
        picture.pixels.opaque.push_back(index == build::hole_index ? 0 : 1);
    picture.right = tile.attributes.xoffset * voxel::pivot_steps;
    picture.down = tile.attributes.yoffset * voxel::pivot_steps;
    return picture;
}

Picture load_tile(const cli::Arguments& arguments, int number, Findings& findings) {
    const Path source = arguments.path(picture_argument);
    const Origin origin{source.empty() ? "--base" : source.string(),
                        fmt::format("tile {}", number)};
    LoadOrder files = arguments.base();
    if (has_extension(source.string(), ".art")) { // Whatever it is called, and whatever the target.
        const Blob file = read_file(source);
        const build::ArtFile art = build::read_art(file);
        const std::size_t slot = std::int64_t{number} - art.first_tile;
        return picture_of_tile(slot < art.tiles.size() ? art.tiles[slot] : build::Tile(), origin,
                               game_colours(arguments, files).palette);
    }
    if (!source.empty())
        files.mount(Archive::open(source));
    files = build::with_folders_built(
        {files, arguments.path(cli::palette_option), arguments.jobs()}, findings);
    const build::TileSet tiles =
        build::load_tiles(files, arguments.target(Family::build), findings);
    return picture_of_tile(tiles[number], origin, game_colours(arguments, files).palette);
}

Report run_from_tile(const cli::Arguments& arguments) {
    const Path output = arguments.path(extruded_option);
    const ModelWriter writer(arguments, output);
    const Edits edits(arguments);
    const int depth = arguments.integer(depth_option, 1, voxel::max_side).value_or(default_depth);
    const std::optional<int> tile = arguments.integer(tile_number_option, 0, INT16_MAX);
    const Path source = arguments.path(picture_argument);
    if (!tile && !has_extension(source.string(), ".png"))
        fail("pass a PNG, or {} with the number of a tile", tile_number_option.name);

    Report report{.target = std::string(writer.target().name)};
    const auto game = tile ? std::nullopt : requested_game_colours(arguments);
    const Picture picture = tile ? load_tile(arguments, *tile, report.findings)
                                 : picture_of_png(read_file(source), game ? &*game : nullptr);
    const IndexedImage& image = picture.pixels.image;
    voxel::require_sane_size({image.width, depth, image.height}, picture.origin, "the model");

    voxel::Model model = voxel::extruded(image, picture.pixels.opaque, picture.palette, depth);
    model.pivot = model.pivot + voxel::Int3{picture.right, 0, picture.down};
    if (game)
        match_to_game(model, *game);
    edits.apply(model, output.filename().string(), picture.origin);

    Findings of_writing = writer.write(model, picture.origin, output);
    const bool written = !has_errors(of_writing);
    append(report.findings, std::move(of_writing));
    if (written && !picture.has_game_palette)
        append(report.findings, writer.warn_of_unmatched_colours(picture.origin));
    report.summary = written
                         ? fmt::format("wrote {}, {}", output.string(), describe_size(model.size()))
                         : "wrote nothing";
    return report;
}

} // namespace

cli::Command from_tile_command() {
    return {"from-tile", "Extrude an ART tile or a PNG into a model to start from",
            "kvxconv from-tile DUKE3D.GRP --tile 1238 --depth 8 -o barrel.vox",
            with_edit_options({picture_argument, extruded_option, tile_number_option, depth_option,
                               to_option, cli::target_option, cli::base_option, cli::palette_option,
                               full_bright_option}),
            run_from_tile};
}

} // namespace mw::kvxconv
