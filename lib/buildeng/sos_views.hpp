#pragma once

#include "buildeng/sos_sets.hpp"

// The second view of sector over sector: when a game draws it, from where, and what it moves out of
// the way. The renderer and the checks both go by this.
namespace mw::build {

// A look through one side of a level at the other level of its set.
struct SosView {
    const SosSet* set;
    Side through;
    int near_anchor; // Sprites in sectors that exist.
    int far_anchor;

    bool operator==(const SosView&) const = default;
};

// Through the set's own anchors, which must both be there.
SosView sos_view_through(const SosSet& set, Side through);

// Those that the game would draw, in its order, for an eye in `sector` whose view entered the
// sectors marked in `entered`.
std::vector<SosView> sos_views_from(const Map& map, const SosDialect& dialect,
                                    std::span<const SosSet> sets, int sector,
                                    const std::vector<bool>& entered);

// What is added to the eye. `marker_height` is that of the markers' tile.
SosOffset sos_eye_offset(const Map& map, const SosDialect& dialect, const SosView& view,
                         int marker_height);

// Where the view starts for the shifted eye. Nothing if it is not drawn from there.
std::optional<int> sos_first_sector(const Map& map, const SosDialect& dialect, const SosView& view,
                                    Point shifted_eye);

// For each sector, whether the view moves its surface that faces the near level.
std::vector<bool> sos_pushed_sectors(const Map& map, const SosDialect& dialect,
                                     const SosView& view);

// The map as the view has it, with those surfaces past the eye.
Map sos_pushed_map(const Map& map, const SosDialect& dialect, const SosView& view, int eye_z,
                   int shifted_eye_z);

} // namespace mw::build
