#pragma once

#include "buildeng/geometry.hpp"
#include "target/buildeng/sos_dialect.hpp"

// The sector-over-sector sets of a map, as one dialect reads its markers.
namespace mw::build {

struct SosViewer {
    int sprite;
    int sector; // In range.
    const SosViewerKind* kind;
    bool starts_view; // Its kind does, it faces the right way, and it is no prop.
};

struct SosLevel {
    std::vector<int> anchors; // Sprites in sectors that exist. The game uses the first.
    std::vector<SosViewer> viewers;
};

// What to add to a position in one level to get the same position in the other.
struct SosOffset {
    Vec2 plan;
    double z = 0;
};

struct SosSet {
    int tag = 0;
    SosLevel upper;
    SosLevel lower;
    std::optional<SosOffset> downward; // None while an anchor is missing.

    // The level that looks through `side` at the other: the upper for the floor.
    const SosLevel& level(Side side) const { return side == Side::floor ? upper : lower; }
    // From that level to the other. Both anchors must be there.
    SosOffset offset_through(Side side) const {
        return side == Side::floor ? *downward : SosOffset{-downward->plan, -downward->z};
    }
};

// In order of their tags.
std::vector<SosSet> find_sos_sets(const Map& map, const SosDialect& dialect);

// The sectors that stay in place in a dialect that pushes all others away.
std::vector<int> sos_exempt_sectors(const Map& map, const SosDialect& dialect);

// Whether the other level can be seen through this surface.
bool is_sos_opening(const Surface& surface, const SosDialect& dialect);

// How far above or below its sector's floor a sprite is. Its sector must exist.
double distance_from_floor(const Map& map, int sprite);

} // namespace mw::build
