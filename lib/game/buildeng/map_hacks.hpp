#pragma once

#include "game/buildeng/assets.hpp"
#include "script/def/map_hack.hpp"

namespace mw::build {

// What a port loads for one map, beside the map itself.
struct MapCompanions {
    std::map<int, script::def::SpriteHack> hacks;
    std::string art_name; // The map whose name its own ART files have.
};

// Those that share the map's name come first, then those that a mapinfo gives for its MD4. A hack
// that cannot be read adds a finding.
MapCompanions find_map_companions(std::string_view map_name, const Assets& assets,
                                  Findings& findings);

} // namespace mw::build
