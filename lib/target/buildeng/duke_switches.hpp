#pragma once

#include <optional>

// The families of Duke3D's tiles that its code treats alike.
namespace mw::duke {

enum class SwitchKind {
    toggle,
    combination, // Fires once all on its channel match their hitags.
    four_way,    // Sends its lotag and the three after it.
    key_lock,
    door, // A door texture, which sends its lotag if it has one.
};

std::optional<SwitchKind> switch_kind(int tile);

// Whether a wall sprite of this tile that has a pal appears in multiplayer only.
bool is_multiplayer_switch(int tile);

// Whether a sprite of this tile takes a place in the table of channels that start switched on.
bool starts_switched_on(int tile);

bool is_force_field(int overpicnum);

// How many places a wall takes in the table of animated walls.
int animated_wall_slots(int picnum, int overpicnum);

} // namespace mw::duke
