#include "commands.hpp"
#include "options.hpp"

#include "base/text.hpp"
#include "game/buildeng/art_source/art_files.hpp"
#include "game/buildeng/art_source/manifest.hpp"

#include <utility>

namespace mw::grptool {
namespace {

std::string tile_line(const build::NumberedTile& numbered) {
    const build::Tile& tile = *numbered.tile;
    const build::TileAttributes& attributes = tile.attributes;
    std::string line = fmt::format("{:>7}  {:>4}x{:<4}", numbered.number, tile.width, tile.height);
    if (attributes.xoffset != 0 || attributes.yoffset != 0)
        line += fmt::format("  offset {},{}", attributes.xoffset, attributes.yoffset);
    if (attributes.mode != build::AnimationMode::none && attributes.frames > 0)
        line += fmt::format("  {} through {} more at speed {}", name_of(attributes.mode),
                            attributes.frames, attributes.speed);
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

Value tile_row(const build::NumberedTile& numbered) {
    const build::Tile& tile = *numbered.tile;
    return Value::Object{{"file", numbered.file->name},
                         {"tile", numbered.number},
                         {"width", tile.width},
                         {"height", tile.height},
                         {"xoffset", tile.attributes.xoffset},
                         {"yoffset", tile.attributes.yoffset},
                         {"animation", name_of(tile.attributes.mode)},
                         {"frames", tile.attributes.frames},
                         {"speed", tile.attributes.speed}};
}

Report run_art_list(const cli::Arguments& arguments) {
    Report report;
    const std::vector<build::NamedArt> files =
        build::art_to_show(Archive::open_any(arguments.path(art_argument)),
                           cli::mod_options(arguments), report.findings);
    Value::List rows;
    const build::NamedArt* current = nullptr;
    for (const build::NumberedTile& tile : build::tiles_of(files, tile_range(arguments))) {
        if (std::exchange(current, tile.file) != tile.file)
            report.lines.push_back(
                fmt::format("{}: slots {} to {}", current->name, current->art.first_tile,
                            current->art.first_tile + std::ssize(current->art.tiles) - 1));
        report.lines.push_back(tile_line(tile));
        rows.push_back(tile_row(tile));
    }
    report.summary =
        fmt::format("{} in {}", counted(rows.size(), "tile"), counted(files.size(), "ART file"));
    report.data = {{"tiles", std::move(rows)}};
    return report;
}

} // namespace

cli::Command art_list_command() {
    return {"list",
            "List tiles with their sizes, offsets and animation",
            "grptool art list DUKE3D.GRP --tiles 2521-2556",
            {art_argument, tiles_option, cli::base_option, cli::palette_option, cli::ignore_option},
            run_art_list};
}

} // namespace mw::grptool
