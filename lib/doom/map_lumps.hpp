#pragma once

#include "doom/lumps.hpp"

#include <map>

// A map is a marker lump that names it, then either THINGS, LINEDEFS and their kin, or TEXTMAP and
// whatever comes before ENDMAP.
namespace mw::doom {

enum class MapFormat { doom, hexen, udmf };

// Borrows from the Wad that it was found in.
struct MapLumps {
    MapFormat format = MapFormat::doom;
    std::span<const Lump> lumps;  // From the marker on, GL nodes included.
    const Lump* file = nullptr;   // The PK3's maps/NAME.wad that holds it, if one does.
    std::span<const Lump> onward; // From the marker to the end of the WAD.

    // As the game knows it.
    LumpName name() const;
    Origin origin() const { return lumps.front().origin(); }
    // Null if the map lacks it.
    const Lump* find(LumpName lump) const;
    // Throws if the map lacks it.
    const Lump& require(LumpName lump) const;
};

// In the WAD's order, repeated names included. Throws if one of a PK3's map files is damaged.
std::vector<MapLumps> find_maps(const Wad& wad);

// The same, with the maps of every WAD anywhere in a PK3, which a script or a player may yet load.
std::vector<MapLumps> find_maps_anywhere(const Wad& wad);

// The map in a PK3's maps/NAME.wad. Nothing for any other lump. Throws if the file is damaged.
std::optional<MapLumps> map_in_file(const Lump& file);

// The last map of each name.
std::map<LumpName, MapLumps> played_maps(std::span<const Wad> wads);

} // namespace mw::doom
