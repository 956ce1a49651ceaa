#pragma once

#include "target/target.hpp"

namespace mw {

// Where the ports of Duke3D part ways in how they start a level and show it.
struct DukeCode {
    // Control sprites are made to face the viewer before they spawn, so aligned ones work too.
    bool stands_up_controls;
    // Things rest on slopes and on blocking sprites. Otherwise on the floor's stored height.
    bool finds_true_ground;
    int pool_height; // Of blood, above the ground.
    bool centres_fires;
    bool reads_no_shade_bit;
    bool undefined_pal_tints; // A floor's pal goes to its sprites even if the game has no such pal.
    bool rounds_seven_views;  // To the nearest twelfth of a turn.
    bool has_one_sky;         // The last sky ceiling decides the panels of every sky in the map.
};

// Throws unless `target` runs Duke3D's code.
const DukeCode& duke_code(const Target& target);

} // namespace mw
