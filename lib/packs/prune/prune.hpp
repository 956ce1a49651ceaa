#pragma once

#include "game/doom/mod.hpp"
#include "game/doom/tables/pack_writer.hpp"

// Cuts a pack down to what some maps use. When in doubt, it keeps.
namespace mw::doom {

struct PruneOptions {
    Path output;
    std::vector<Wad> map_files; // Besides the pack's own maps.
    Names kept;
};

// A texture or flat that no map is sure to show, and that stayed.
struct Doubt {
    Surface surface;
    LumpName name;
    std::string reason;
};

// How many of a kind the pack had, and those that went.
struct Removals {
    std::size_t before = 0;
    std::vector<std::string> names;

    std::size_t after() const { return before - names.size(); }
};

struct Prune {
    Findings findings;
    std::optional<PackFile> file; // None if there is an error.
    std::size_t maps = 0;
    Removals textures;
    Removals flats;
    Removals patches;
    Names restored; // Stock textures that went back to the base's definition.
    std::vector<Doubt> doubts;
};

// Throws if there is no map, or if a list or a map is damaged.
Prune prune_pack(const Mod& mod, const PruneOptions& options);

} // namespace mw::doom
