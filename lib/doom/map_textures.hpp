#pragma once

#include "doom/map_lumps.hpp"

// The names by which maps of any format call for textures and flats.
namespace mw::doom {

using UsedNames = PerSurface<NameSet>;
using Renames = PerSurface<NameMap<LumpName>>;

// The new name, or the same if it has none.
inline LumpName renamed(const NameMap<LumpName>& renames, LumpName name) {
    const auto found = renames.find(name);
    return found == renames.end() ? name : found->second;
}

// Adds the map's names to `used`. Throws if it is damaged.
void collect_names(const MapLumps& map, UsedNames& used);

// Contents for SIDEDEFS or SECTORS that use the same names, in their alphabetical order, and tell
// nothing else of the map. Nothing for any other lump.
std::optional<Bytes> with_names_alone(const Lump& lump);

// The contents of one of a map's lumps with the new names, or nothing if none occurs in it.
std::optional<Bytes> with_new_names(const Lump& lump, const Renames& renames);

} // namespace mw::doom
