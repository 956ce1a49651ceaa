#pragma once

#include "game/doom/source/source_files.hpp"

namespace mw::doom {

struct Converted {
    Bytes bytes;
    bool is_exact = true; // No colour had to be replaced by a near one.
};

// That of `file`, if one is named, else the folder's own PLAYPAL, else the base's. Nothing if
// pictures need one and there is none.
std::optional<Palette> source_palette(const SourceFiles& source, const Base& base,
                                      const Path& file);

// That of `file`, if one is named, or else of the load order. Throws if there is none.
Palette palette_for(const TextureSet& set, const Path& file);
[[noreturn]] void fail_for_want_of_palette();

// 32 steps to black, the inverted greys of invulnerability, and a map of all black.
Bytes colormap_of(const Palette& palette);

// The contents of each lump. Without a palette, pictures stay as they are.
std::vector<Converted> convert_all(const SourceFiles& source, const std::optional<Palette>& palette,
                                   int threads);

} // namespace mw::doom
