#pragma once

#include "play/doom/playthrough.hpp"

namespace mw::doom {

// What keeps a body from taking a step in any direction.
struct Hold {
    enum Kind { wall, ceiling, ledge, thing };

    Kind kind = wall;
    int holder = 0; // For `thing`.
};

// Whether it is on a belt, under a crusher or on a landing, which is how mappers move or kill a
// thing that cannot walk.
bool is_dealt_with(const PlayMap& play_map, int thing);

struct StuckMonster {
    int thing;
    int skills;
    Hold hold;
};

// Those that can never move, and so never attack, wherever `travels` take the sectors. One that
// waits for a belt, a crusher or a telefrag is left out.
std::vector<StuckMonster> stuck_monsters(const PlayMap& play_map, const Travels& travels);

// Of a player at a start.
std::optional<Hold> hold_on_start(const PlayMap& play_map, const Travels& travels, int thing);

// Whether a voodoo doll stands in the open, with no belt, landing or barrel to make use of it.
bool is_stray_doll(const Playthrough& play, int doll);

// Monsters that a player never meets.
struct Closet {
    enum Fault {
        never_opens,
        teleporter_barred, // They cannot step over its line.
        no_landing,        // Its teleporter has none on this skill.
        hears_nothing,
        deaf,
    };

    Fault fault;
    std::vector<int> monsters;
    Face area;
    std::optional<int> teleporter;
};

// On the skills that play as `play` does.
std::vector<Closet> dead_closets(const Playthrough& play, int skills);

} // namespace mw::doom
