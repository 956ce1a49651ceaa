#pragma once

#include "doom/lumps.hpp"

// A map is a marker lump that names it, then either THINGS, LINEDEFS and their kin, or TEXTMAP and
// whatever comes before ENDMAP.
namespace mw::doom {

enum class MapFormat { doom, hexen, udmf };

// Borrows from the Wad that it was found in.
struct MapLumps {
    MapFormat format = MapFormat::doom;
    std::span<const Lump> lumps; // From the marker on, GL nodes included.

    LumpName name() const { return lumps.front().name; }
    Origin origin() const { return lumps.front().origin(); }
    // Null if the map lacks it.
    const Lump* find(LumpName lump) const;
    // Throws if the map lacks it.
    const Lump& require(LumpName lump) const;
};

// In the WAD's order, repeated names included.
std::vector<MapLumps> find_maps(const Wad& wad);

} // namespace mw::doom
