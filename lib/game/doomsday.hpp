#pragma once

#include "doom/lumps.hpp"
#include "script/ded/checks.hpp"

// DED files as Doomsday would load them for a game, and the WADs' sprites that their states show.
namespace mw::doomsday {

extern const Rule missing_sprite_frame;

struct LoadedGame {
    script::ded::Definitions definitions;
    const DoomsdayPlugin* plugin = nullptr;
    std::string id; // Empty if nothing said which of the plug-in's games it is.
};

// Reads `roots` in their order, after the game's own definitions if `base` has them and the first
// root is not those. Without an `id`, the root's name or what `base` holds selects the game.
LoadedGame load_game(script::Sources& sources, std::span<const Blob> roots, const LoadOrder& base,
                     std::string id);

// What Doomsday would start from: a game's own root, or else each DD_DEFNS lump and each DED file
// that lies at the top, in defs/ or in a folder named auto.
std::vector<Blob> find_roots(const Archive& add_on, std::string_view id);

class SpriteLumps {
public:
    explicit SpriteLumps(const LoadOrder& files);

    bool empty() const { return frames_.empty(); }
    // The picture for all angles, or failing that any of them; or null.
    const doom::Lump* find(const script::ded::State& state) const;
    const doom::Lump* palette() const { return find_lump(wads_, "PLAYPAL"); }

    // Reports, once for each sprite, the frames that `states` would show and that are not here.
    void check(script::Sources& sources, const script::ded::Definitions& definitions,
               std::span<const int> states) const;

private:
    std::vector<doom::Wad> wads_;
    std::map<std::pair<Name, int>, const doom::Lump*> frames_;
};

} // namespace mw::doomsday
