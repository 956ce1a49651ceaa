#include "art_input.hpp"

#include "base/name.hpp"
#include "base/number_range.hpp"
#include "game/game_palette.hpp"
#include "rules.hpp"

namespace mw::grptool {

const Rule palette_unknown{"palette-unknown", Severity::note,
                           "Tiles are shown in greys, for want of a palette",
                           "The indices are kept. For the true colours, pass --base or --palette."};

namespace {

std::optional<Blob> palette_beside(const Path& file) {
    for (const char* name : {"PALETTE.DAT", "palette.dat"})
        if (std::error_code ignored; is_regular_file(file.parent_path() / name, ignored))
            return read_file(file.parent_path() / name);
    return std::nullopt;
}

NumberRange tile_range(const cli::Arguments& arguments) {
    if (!arguments.has(tiles_option))
        return {0, INT32_MAX};
    const std::string text = arguments.text(tiles_option);
    if (const std::optional<NumberRange> range = parse_range(text))
        return *range;
    fail_usage("--tiles", "--tiles takes a number or a range such as 256-511, not {}", text);
}

} // namespace

std::vector<NamedArt> read_art_files(const Archive& input, Findings& findings) {
    const bool alone = input.kind() == ArchiveKind::loose_file;
    std::vector<NamedArt> files;
    for (const Entry& entry : input.entries()) {
        if (!alone && !has_extension(entry.name, ".art"))
            continue;
        try {
            const Blob bytes = input.read(entry);
            files.push_back({entry.name, bytes, build::read_art(bytes)});
        } catch (const Error& error) {
            if (alone)
                throw;
            findings.push_back(unreadable(error));
        }
    }
    if (files.empty() && findings.empty())
        fail(Origin{input.path().string()}, "it holds no ART file");
    return files;
}

std::optional<Palette> palette_for(const Archive& input, const cli::Arguments& arguments,
                                   Findings& findings) {
    std::optional<Blob> file =
        find_game_palette(arguments.path(cli::palette_option), LoadOrder().with(input));
    if (!file && input.kind() == ArchiveKind::loose_file)
        file = palette_beside(input.path());
    if (!file)
        file = find_game_palette({}, arguments.base());
    if (file)
        return read_any_palette(*file);
    findings.push_back({&palette_unknown,
                        {input.path().string()},
                        "no palette was found, so each index is shown as a grey; pass --base or "
                        "--palette for the colours"});
    return std::nullopt;
}

std::vector<NumberedTile> chosen_tiles(std::span<const NamedArt> files,
                                       const cli::Arguments& arguments) {
    const auto [first, last] = tile_range(arguments);
    std::vector<NumberedTile> tiles;
    for (const NamedArt& file : files) {
        int number = file.art.first_tile;
        for (const build::Tile& tile : file.art.tiles) {
            if (!tile.empty() && number >= first && number <= last)
                tiles.push_back({&file, number, &tile});
            ++number;
        }
    }
    return tiles;
}

} // namespace mw::grptool
