#pragma once

#include "play/doom/flood.hpp"

// The coarse view of play, in whole areas: enough for sight, sound and the ways of monsters.
namespace mw::doom {

// By the face that names an area.
using AreaSet = std::vector<bool>;

AreaSet no_areas(const PlayMap& play_map);

// Those that some part of a body comes into or over.
AreaSet areas_entered(const PlayMap& play_map, const Flood& flood);

// Adds all that is joined to them through openings of at least `least_opening`.
AreaSet spread(const PlayMap& play_map, const Travels& travels, AreaSet areas, int least_opening);

bool borders(const PlayMap& play_map, const AreaSet& areas, int line);

} // namespace mw::doom
