#pragma once

#include "game/doom/mod.hpp"

#include "support/doom_maps.hpp"

namespace mw::test {

// The first map of `wad`, played with tiny_game().
inline doom::FoundMap found_map(const WadBuilder& wad, Port port) {
    static const doom::Wad game = tiny_game().wad("game.wad");
    const doom::Wad maps = wad.wad();
    return std::make_shared<const doom::Mod>(doom::Mod::Files{{game}, {maps}, {{maps}}},
                                             target_of(port))
        ->maps()
        .at(0);
}

} // namespace mw::test
