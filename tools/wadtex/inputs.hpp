#pragma once

#include "cli/arguments.hpp"
#include "game/doom/texture_set.hpp"

namespace mw::wadtex {

using namespace doom;

inline constexpr cli::Option pack_argument{"PACK", "", "A WAD", cli::Role::input, cli::Count::one};
inline constexpr cli::Option packs_argument{"PACK", "", "WADs, in the order they are loaded",
                                            cli::Role::input, cli::Count::some};

Wad open_wad(const Path& path);

// The WAD itself, or a folder or PK3 and every WAD in it but an earlier run's `output`.
std::vector<Wad> wads_in(const Path& path, const Path& output);

// The WADs of --base. A pack is never its own base, so `input` is left out.
std::vector<Wad> base_wads(const cli::Arguments& arguments, const Path& input = {});

// That of --palette, or else of the load order. Throws, saying what to pass, if there is none.
Palette palette_for(const cli::Arguments& arguments, const TextureSet& set);

} // namespace mw::wadtex
