#pragma once

#include "archive/rebuild.hpp"
#include "base/number_range.hpp"
#include "buildeng/art.hpp"
#include "game/mod_options.hpp"
#include "image/image.hpp"
#include "image/palette.hpp"

// Every ART file of an input, whether or not a game would load it.
namespace mw::build {

struct NamedArt {
    std::string name;
    Blob bytes;
    ArtFile art;
};

// A damaged file is a finding, unless it is the input itself.
std::vector<NamedArt> read_art_files(const Archive& input, Findings& findings);

// The same, with those that a folder's PNG tiles build. Throws if there is no ART at all.
std::vector<NamedArt> art_to_show(const Archive& input, const ModOptions& options,
                                  Findings& findings);

// That of the options, else of the input or the folder that it lies in, else of the base. Without
// one, a note says that greys stand in.
std::optional<Palette> palette_to_show(const Archive& input, const ModOptions& options,
                                       Findings& findings);

struct NumberedTile {
    const NamedArt* file;
    int number;
    const Tile* tile;
};

// Those within the range that have pixels.
std::vector<NumberedTile> tiles_of(std::span<const NamedArt> files,
                                   NumberRange range = {0, INT32_MAX});

// A contact sheet, with each tile's number under a cell of that many pixels a side.
IndexedImage draw_tile_sheet(std::span<const NumberedTile> tiles, const Palette& palette, int cell);

// An old tile is kept if a new one has its number or its pixels.
Overlap overlap_of_tiles(std::span<const NamedArt> old, std::span<const NamedArt> fresh);

} // namespace mw::build
