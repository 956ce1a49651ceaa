#include "inputs.hpp"

#include "base/name.hpp"
#include "cli/mod_options.hpp"
#include "game/doom/open_mods.hpp"
#include "game/game_palette.hpp"

namespace mw::wadtex {

Wad open_wad(const Path& path) {
    return Wad(read_file(path));
}

std::vector<Wad> wads_in(const Path& path, const Path& output) {
    if (same_file(path, output))
        fail(Origin{path.string()}, "this is an input, so it cannot also be the output");
    return open_wads({&path, 1}, *open_packs({}, {}), output);
}

std::vector<Wad> base_wads(const cli::Arguments& arguments, const Path& input) {
    ModOptions options = cli::mod_options(arguments);
    std::erase_if(options.base, [&](const Path& path) { return same_file(path, input); });
    return stacked(open_packs({}, options)->wads(), {});
}

Palette palette_for(const cli::Arguments& arguments, const TextureSet& set) {
    if (arguments.has(cli::palette_option))
        return read_any_palette(read_file(arguments.path(cli::palette_option)));
    if (!set.has_palette())
        fail("the game's palette is needed: pass --base with the IWAD, or --palette");
    return set.palette();
}

} // namespace mw::wadtex
