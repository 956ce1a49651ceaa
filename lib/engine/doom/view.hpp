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
    // As the engine would count if its tables were large enough, and the frame of its size.
    DoomFrameLimits used{};
    // Fewer than it wants if it runs out of drawsegs first, since it then splits no more of them.
    int visplanes_made = 0;
    std::vector<int> sectors_met; // All whose heights bear on a count, some more than once.
};

// Replaces what `frame` holds. Its size must be the lens's. `tic` selects animations' frames.
ViewReport draw_view(raster::Frame& frame, const Level& level, const Lens& lens,
                     const Camera& camera, int tic);

// Takes the same walk and paints nothing, which is far quicker. `unpainted` then holds the most
// that each part may leave, and no name is looked up.
ViewReport count_view(raster::Frame& frame, const Level& level, const Lens& lens,
                      const Camera& camera);

} // namespace mw::doom
