#pragma once

#include "target/target.hpp"

#include <climits>

namespace mw {

// How many of each thing a Doom renderer has room for in one frame.
struct DoomFrameLimits {
    int visplanes = INT_MAX;
    int drawsegs = INT_MAX;
    int sprites = INT_MAX;
};

// What a Doom port makes of a map.
struct DoomMapRules {
    bool reads_hexen_and_udmf = false;
    bool reads_boom_specials = false;
    bool reads_map_info = false;
    bool reads_extended_nodes = false;
    bool builds_nodes = false;
    bool builds_blockmap = false;
    // It drops a two-sided flag that has no back side, and moves the vertices that a node builder
    // rounded back onto their lines.
    bool mends_lines = false;
    bool ignores_two_sided_flag = false; // A back side is enough to open a line.
    bool quits_on_unknown_thing = false;
    bool uses_angle_tables = false;
    int most_records = INT_MAX; // Of vertices, lines, sides or sectors.
    DoomFrameLimits frame;
};

// `target` must be of the Doom family.
const DoomMapRules& doom_map_rules(const Target& target);

} // namespace mw
