#pragma once

#include "base/output_folder.hpp"
#include "game/buildeng/art_source/art_files.hpp"

// Between ART files and a folder of PNGs on disk.
namespace mw::build {

// Writes a PNG for each tile, the tiles.toml that builds them into the same ART files again, and
// the palette if there is one. Returns the number of tiles.
std::size_t export_art(std::span<const NamedArt> files, const std::optional<Palette>& palette,
                       const OutputFolder& output);

struct WrittenArt {
    std::vector<std::string> files;
    std::size_t pngs = 0;
};

// Builds the ART files that `source` describes into the output folder: none, if there is an error
// among the findings.
WrittenArt write_built_art(const Archive& source, const ModOptions& options,
                           const OutputFolder& output, Findings& findings);

} // namespace mw::build
