#pragma once

#include "base/finding.hpp"
#include "buildeng/art.hpp"
#include "cli/arguments.hpp"
#include "image/palette.hpp"

// What `art export`, `art list` and `art sheet` read.
namespace mw::grptool {

inline constexpr cli::Option art_argument{"ART", "",
                                          "An ART file, or an archive or folder that holds some",
                                          cli::Role::input, cli::Count::one};
inline constexpr cli::Option tiles_option{"--tiles", "A-B",
                                          "Only this tile, or this range of tiles"};

struct NamedArt {
    std::string name;
    Blob bytes;
    build::ArtFile art;
};

// A damaged file is a finding, unless it is the input itself. Throws if there is no ART at all.
std::vector<NamedArt> read_art_files(const Archive& input, Findings& findings);

// That of --palette, else of the input or the folder that it lies in, else of the base. Without
// one, a note says that greys stand in.
std::optional<Palette> palette_for(const Archive& input, const cli::Arguments& arguments,
                                   Findings& findings);

struct NumberedTile {
    const NamedArt* file;
    int number;
    const build::Tile* tile;
};

// The tiles that have pixels and that --tiles, if given, takes in.
std::vector<NumberedTile> chosen_tiles(std::span<const NamedArt> files,
                                       const cli::Arguments& arguments);

} // namespace mw::grptool
