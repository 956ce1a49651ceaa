#pragma once

#include "doom/lumps.hpp"
#include "game/mod_options.hpp"
#include "script/ded/checks.hpp"

// DED files as Doomsday would load them for a game, and the WADs' sprites that their states show.
namespace mw::doomsday {

struct LoadedGame {
    script::ded::Definitions definitions;
    const DoomsdayPlugin* plugin = nullptr;
    std::string id; // Empty if nothing said which of the plug-in's games it is.
};

class SpriteLumps {
public:
    explicit SpriteLumps(std::vector<doom::Wad> wads);
    explicit SpriteLumps(const LoadOrder& files);

    bool empty() const { return frames_.empty(); }
    // The picture for all angles, or failing that any of them; or null.
    const doom::Lump* find(std::string_view sprite, int frame) const;
    const doom::Lump* palette() const { return find_lump(wads_, "PLAYPAL"); }

    // Reports, once for each sprite, the frames that `states` would show and that are not here.
    void check(script::Sources& sources, const script::ded::Definitions& definitions,
               std::span<const int> states) const;

private:
    std::vector<doom::Wad> wads_;
    std::map<std::pair<Name, int>, const doom::Lump*> frames_;
};

// An add-on's definitions, read after the game's own if the base has those.
struct Mod {
    LoadOrder files;
    bool has_game_art; // An add-on's own sprites say nothing of the game's.
    script::Sources sources;
    LoadedGame game;

    // Adds to `sources` what is wrong with the definitions as a whole.
    void check();
    // "967 states for doom2".
    std::string summary() const;
};

// A DED file, or an add-on that holds some; nothing if Doomsday would load none from it. Unless the
// options name the game, the root's name or what the base holds selects it.
std::optional<Mod> open_mod(const Archive& input, const ModOptions& options);

} // namespace mw::doomsday
