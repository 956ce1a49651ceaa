#pragma once

#include "game/doom/mod.hpp"
#include "game/mod_options.hpp"

// Sorts out what one archive or folder gives a Doom port to load.
namespace mw::doom {

struct InputFiles {
    std::vector<Wad> resources; // Its own files as a PK3, or the pack that they are the sources of.
    std::vector<PlacedWad> wads;
    std::vector<PlacedWad> strays; // WADs that lie where the port does not look.
};

// `below` is what has been loaded before it.
InputFiles read_input(const Archive& archive, std::span<const Wad> below, const ModOptions& options,
                      Findings& findings);

// For a tree that no port would load as it lies.
InputFiles read_wads_of_maps(const Archive& folder, Findings& findings);

// Whether its own files, WADs apart, are lumps for a Doom port. A Build add-on has folders such as
// textures/ and sprites/ too, so those count only if nothing in it is Build's.
bool has_doom_resources(const Archive& archive);

} // namespace mw::doom
