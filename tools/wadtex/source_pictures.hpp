#pragma once

#include "source_files.hpp"

namespace mw::wadtex {

struct Converted {
    Bytes bytes;
    bool is_exact = true; // No colour had to be replaced by a near one.
};

// That of --palette, else the folder's own PLAYPAL, else the base's.
Palette source_palette(const cli::Arguments& arguments, const SourceFiles& source,
                       const Base& base);

// 32 steps to black, the inverted greys of invulnerability, and a map of all black.
Bytes colormap_of(const Palette& palette);

// The contents of each lump.
std::vector<Converted> convert_all(std::span<const SourceLump> lumps, const Palette& palette,
                                   int threads);

} // namespace mw::wadtex
