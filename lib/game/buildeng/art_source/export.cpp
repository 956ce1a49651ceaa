#include "game/buildeng/art_source/export.hpp"

#include "archive/folder.hpp"
#include "archive/ignore_list.hpp"
#include "base/name.hpp"
#include "base/text.hpp"
#include "game/buildeng/art_source/assembly.hpp"
#include "game/buildeng/art_source/tile_png.hpp"

#include <algorithm>
#include <set>

namespace mw::build {
namespace {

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

DeclaredArt declared_art(const ArtFile& art, std::string file, std::string folder) {
    const int slots = static_cast<int>(art.tiles.size());
    DeclaredArt declared{std::move(file), std::move(folder), art.first_tile,
                         art.first_tile + slots - 1};
    if (art.stored_count != slots)
        declared.count = art.stored_count;
    declared.buildart = art.buildart;
    declared.trailer.assign(art.trailer.begin(), art.trailer.end());
    int number = art.first_tile;
    for (const Tile& tile : art.tiles) {
        const bool plain = tile.attributes == TileAttributes{};
        if (tile.empty() && (!plain || tile.width + tile.height > 0))
            declared.tiles[number] = {tile.attributes, std::pair(tile.width, tile.height)};
        else if (!plain)
            declared.tiles[number] = {tile.attributes};
        ++number;
    }
    return declared;
}

// Each file gets a folder of its own, since their ranges may overlap.
Manifest manifest_for(std::span<const NamedArt> files) {
    std::vector<std::string> names;
    std::vector<std::string> folders;
    for (const NamedArt& file : files) {
        names.push_back(manifest_path(file.name));
        folders.push_back(manifest_path(stem_of(file.name)));
    }
    folders.insert(folders.end(), {std::string(manifest_name), std::string(stored_palette_name)});
    make_distinct(names);
    make_distinct(folders);
    Manifest manifest;
    for (std::size_t i = 0; i < files.size(); ++i)
        manifest.art.push_back(declared_art(files[i].art, names[i], folders[i]));
    return manifest;
}

// What `pack` would build from. A folder that it does not build may well have all its PNGs ignored.
Archive tile_sources(const Archive& source, const ModOptions& options) {
    if (source.kind() != ArchiveKind::folder)
        return source;
    const Archive kept = without_ignored(source, options.ignore);
    return kept.find(manifest_name) != nullptr ? kept : source;
}

// `pack` takes such PNGs along as they are, but a build would leave no trace of them.
void note_pngs_in_subfolders(const Archive& source, const BuiltArt& built, Findings& findings) {
    const std::set<std::string_view> used(built.used.begin(), built.used.end());
    for (const Entry& entry : source.entries())
        if (const std::string_view folder = without_leaf(entry.name);
            !folder.empty() && has_extension(entry.name, ".png") && tile_number_in(entry.name) &&
            !used.contains(entry.name))
            findings.push_back({&png_not_a_tile,
                                source.origin(entry),
                                fmt::format("it is not built in, since no [[art]] in {} has the "
                                            "folder {}; add one, or move the PNG up",
                                            manifest_name, folder),
                                {},
                                Severity::note});
}

} // namespace

std::size_t export_art(std::span<const NamedArt> files, const std::optional<Palette>& palette,
                       const OutputFolder& output) {
    Manifest manifest = manifest_for(files);
    const std::vector<NumberedTile> tiles = tiles_of(files);
    const Palette colours = palette.value_or(index_greys());
    std::vector<PlannedFile> planned;
    planned.reserve(tiles.size() + 2);
    for (const NumberedTile& tile : tiles)
        planned.push_back({fmt::format("{}/{:04}.png",
                                       manifest.art[tile.file - files.data()].folder, tile.number),
                           [&] { return write_tile_png(*tile.tile, colours); }});
    if (palette) {
        manifest.palette = stored_palette_name;
        planned.push_back(planned_file(manifest.palette, bytes_of(jasc_text(colours))));
    }
    planned.push_back(planned_file(manifest_name, bytes_of(write_manifest(manifest))));
    export_files(planned, output);
    return tiles.size();
}

WrittenArt write_built_art(const Archive& source, const ModOptions& options,
                           const OutputFolder& output, Findings& findings) {
    const Archive sources = tile_sources(source, options);
    append(findings, skipped_files(sources));
    BuiltArt built = build_art(sources, sources, art_options(options, findings), findings);
    if (has_errors(findings))
        return {};
    note_pngs_in_subfolders(sources, built, findings);
    if (built.files.empty())
        fail(Origin{source.path().string()}, "it holds no tiles: no PNG named for a tile, such as "
                                             "0012.png, and no [[art]] in a tiles.toml");

    WrittenArt written{.pngs = built.tiles};
    std::vector<NamedArt> fresh;
    for (const NamedFile& file : built.files) {
        const Blob& bytes = std::get<Blob>(file.contents);
        written.files.push_back(file.name);
        fresh.push_back({file.name, bytes, read_art(bytes)});
    }
    check_way_is_clear(output.path, written.files);
    const auto compare = [&](const Path& old) -> std::vector<Overlap> {
        return {overlap_of_tiles(read_art_files(Archive::of_file(old), findings), fresh)};
    };
    for (const NamedArt& file : fresh)
        check_rebuild(output.path / file.name, output.force, compare, findings);
    for (const NamedArt& file : fresh)
        write_file(output.path / file.name, file.bytes.bytes());
    return written;
}

} // namespace mw::build
