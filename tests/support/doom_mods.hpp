#pragma once

#include "game/doom/maps.hpp"

#include "support/doom_maps.hpp"

namespace mw::test {

// The first map of `wad`, played with tiny_game().
inline doom::FoundMap found_map(const WadBuilder& wad, Port port) {
    static const doom::Wad game = tiny_game().wad("game.wad");
    const doom::Wad maps = wad.wad();
    Findings findings;
    const auto mod =
        std::make_shared<const doom::Mod>(std::vector{game, maps}, target_of(port), findings);
    const doom::MapLumps lumps = doom::find_maps(maps).at(0);
    return {lumps.name(), "MAP01", lumps.origin(), lumps, mod};
}

} // namespace mw::test
