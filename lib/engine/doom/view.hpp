#pragma once

#include "engine/doom/eye.hpp"
#include "engine/raster/frame.hpp"
#include "game/doom/level.hpp"

// Draws a Doom map as the engine's software renderer does, glitches included.
namespace mw::doom {

// A part of the map that can be at fault.
struct MapElement {
    enum Kind { line, sector };

    Kind kind;
    int index;

    auto operator<=>(const MapElement&) const = default;
};

// What a view revealed, besides its picture.
struct ViewReport {
    std::map<MapElement, int> unpainted; // Pixels that nothing painted, by what left them open.
    std::map<std::pair<Surface, LumpName>, MapElement> unknown_names; // Each with one of its users.
    DoomFrameLimits used{0, 0, 0}; // As the engine would count, if the frame is of its size.
};

// Replaces what `frame` holds. Its size must be the lens's. `tic` selects animations' frames.
ViewReport draw_view(raster::Frame& frame, const Level& level, const Lens& lens,
                     const Camera& camera, int tic);

} // namespace mw::doom
