#pragma once

#include "doom/map_lumps.hpp"
#include "game/doom/texture_set.hpp"

namespace mw::doom {

// What the maps of one WAD are played with.
struct Mod {
    // The game's data, the rest of the input, and then that WAD.
    Mod(std::vector<Wad> wads, const Target& port, Findings& findings)
        : target(port), textures(std::move(wads), doom_rules(port), findings) {}

    const Target& target;
    TextureSet textures;

    // Whether an IWAD is loaded, or a WAD that has all that one has for drawing.
    bool has_game_data() const;
};

struct FoundMap {
    LumpName name;    // As the game knows it.
    std::string path; // The name, after that of its WAD if the input holds several.
    Origin origin;
    MapLumps lumps;
    std::shared_ptr<const Mod> mod;
};

// The maps of a WAD, or of the WADs in a folder or PK3. Each is played with `base` and with the
// WADs beside it that hold no map. Unless a Doom target is requested, a WAD with a Hexen or UDMF
// map is taken for ZDoom's. What is damaged adds a finding.
std::vector<FoundMap> find_maps(const Archive& input, const LoadOrder& base,
                                const Target* requested, Findings& findings);

// The maps of the last archive of `base` that has any, played with `input` on top.
std::vector<FoundMap> find_maps_below(const Archive& input, const LoadOrder& base,
                                      const Target* requested, Findings& findings);

} // namespace mw::doom
