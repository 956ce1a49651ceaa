#pragma once

#include "play/doom/playthrough.hpp"

// Questions that turn on a unit or two, and so are asked of true positions and not of the grid.
namespace mw::doom {

// What is under and over a box, with each sector at its most helpful height.
struct Clearance {
    bool is_walled = false;
    Heights gap;          // The highest floor that it overlaps, and the lowest ceiling.
    int lowest_floor = 0; // That it overlaps.
    int highest_sector = 0;
};

Clearance clearance_at(const PlayMap& play_map, const Travels& travels, Vec2 centre, double radius,
                       Body::Kind kind = Body::other);

// Whether no room is round the point: in every direction there is nothing, or the back of a wall.
bool is_in_void(const PlayMap& play_map, Vec2 point);

// Whether a player can have their centre in the sector and their feet on its floor, as a secret
// needs.
bool can_stand_in(const Playthrough& play, int sector);

// The line that takes the use key meant for this one, wherever a player stands to face it.
std::optional<int> line_before_switch(const Playthrough& play, int line);

// An item spawns on the floor under its centre. When a sector nearby moves, the engine fits it in
// afresh, onto the highest floor that it overlaps.
struct ItemJump {
    int ledge;
    int rise;
    int mover;
};

std::optional<ItemJump> jump_of_item(const Playthrough& play, int thing);

} // namespace mw::doom
