#include "art_input.hpp"
#include "commands.hpp"
#include "vswap_art.hpp"

#include "base/name.hpp"
#include "base/output_folder.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "cli/progress.hpp"
#include "game/buildeng/art_source/manifest.hpp"
#include "game/buildeng/art_source/tile_png.hpp"

#include <algorithm>

namespace mw::grptool {
namespace {

constexpr cli::Option export_output =
    cli::output_option("DIR", "The folder for the PNGs and tiles.toml");
constexpr std::string_view stored_palette_name = "palette.pal";

std::string jasc_text(const Palette& palette) {
    std::string text = fmt::format("JASC-PAL\r\n0100\r\n{}\r\n", palette.size());
    for (const Rgb colour : palette)
        text += fmt::format("{} {} {}\r\n", colour.r, colour.g, colour.b);
    return text;
}

// TOML is UTF-8, and a name from DOS need not be.
std::string manifest_path(std::string_view name) {
    std::string path = safe_relative_path(name);
    if (printable(path) != path)
        std::ranges::replace_if(
            path, [](unsigned char c) { return c > '~'; }, '_');
    return path;
}

build::DeclaredArt declare(const build::ArtFile& art, std::string file, std::string folder) {
    const int slots = static_cast<int>(art.tiles.size());
    build::DeclaredArt declared{std::move(file), std::move(folder), art.first_tile,
                                art.first_tile + slots - 1};
    if (art.stored_count != slots)
        declared.count = art.stored_count;
    declared.buildart = art.buildart;
    declared.trailer.assign(art.trailer.begin(), art.trailer.end());
    int number = art.first_tile;
    for (const build::Tile& tile : art.tiles) {
        const bool plain = tile.attributes == build::TileAttributes{};
        if (tile.empty() && (!plain || tile.width + tile.height > 0))
            declared.tiles[number] = {tile.attributes, std::pair(tile.width, tile.height)};
        else if (!plain)
            declared.tiles[number] = {tile.attributes};
        ++number;
    }
    return declared;
}

// Each file gets a folder of its own, since their ranges may overlap.
build::Manifest describe(std::span<const NamedArt> files) {
    std::vector<std::string> names;
    std::vector<std::string> folders;
    for (const NamedArt& file : files) {
        names.push_back(manifest_path(file.name));
        folders.push_back(manifest_path(stem_of(file.name)));
    }
    folders.insert(folders.end(),
                   {std::string(build::manifest_name), std::string(stored_palette_name)});
    make_distinct(names);
    make_distinct(folders);
    build::Manifest manifest;
    for (std::size_t i = 0; i < files.size(); ++i)
        manifest.art.push_back(declare(files[i].art, names[i], folders[i]));
    return manifest;
}

Report run_art_export(const cli::Arguments& arguments) {
    const Archive input = Archive::open_any(arguments.path(art_argument));
    const Path folder = arguments.path(export_output);
    if (holds_vswap(input))
        return export_vswap(input, folder, arguments);
    Report report;
    const std::vector<NamedArt> files = read_art_files(input, report.findings);
    const std::optional<Palette> palette = palette_for(input, arguments, report.findings);
    build::Manifest manifest = describe(files);

    const std::vector<NumberedTile> tiles = chosen_tiles(files, arguments);
    std::vector<std::string> paths;
    paths.reserve(tiles.size());
    for (const NumberedTile& tile : tiles)
        paths.push_back(fmt::format("{}/{:04}.png", manifest.art[tile.file - files.data()].folder,
                                    tile.number));
    paths.emplace_back(build::manifest_name);
    if (palette)
        paths.push_back(manifest.palette = stored_palette_name);
    check_room(folder, paths, input.path(), arguments.has(cli::force_option));

    cli::Progress progress(tiles.size(), "tiles");
    parallel_for(tiles.size(), arguments.jobs(), [&](std::size_t i) {
        write_file(folder / paths[i],
                   build::write_tile_png(*tiles[i].tile, palette ? *palette : index_greys()));
        progress.advance();
    });
    if (palette)
        write_file(folder / stored_palette_name, jasc_text(*palette));
    write_file(folder / build::manifest_name, build::write_manifest(manifest));
    report.data = {{"tiles", tiles.size()}};
    report.summary = fmt::format("exported {} of {} into {}", counted(tiles.size(), "tile"),
                                 counted(files.size(), "ART file"), folder.string());
    return report;
}

} // namespace

cli::Command art_export_command() {
    return {"export",
            "Write each tile or VSWAP wall as a PNG, with a tiles.toml of offsets and animation",
            "grptool art export TILES014.ART --base DUKE3D.GRP -o art",
            {art_argument, export_output, cli::base_option, cli::palette_option,
             cli::wolf_limit_option},
            run_art_export};
}

} // namespace mw::grptool
