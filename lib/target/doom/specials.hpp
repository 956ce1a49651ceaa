#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

// What a line's special does when it is triggered.
namespace mw::doom {

// Doom's numbers, with Boom's added, and Hexen's, with ZDoom's added, mean different things.
// Heretic's are nearly Doom's. Strife's are not known here.
enum class SpecialSet { doom, hexen, heretic, strife };

struct Special {
    int number = 0;
    std::array<int, 5> args{}; // A Doom special has one: the line's tag.

    auto operator<=>(const Special&) const = default;
};

enum class Plane { floor, ceiling };

// A height that a plane goes to. `lowest` to `next_down` look among the neighbouring sectors.
enum class Goal { own, lowest, highest, next_up, next_down, texture_up, texture_down };

struct Move {
    Plane plane;
    Goal goal;
    Plane measured; // The plane, its own or its neighbours', that gives the goal.
    int offset = 0;

    bool operator==(const Move&) const = default;
};

// A bit for each of key_things.
using KeySet = std::uint8_t;

struct KeyThing {
    int type;
    std::string_view name;
};
inline constexpr KeyThing key_things[] = {{13, "red keycard"},   {5, "blue keycard"},
                                          {6, "yellow keycard"}, {38, "red skull"},
                                          {40, "blue skull"},    {39, "yellow skull"}};

// It opens for a player who has a key from each of its sets.
using Lock = std::vector<KeySet>;

// By ZDoom's numbers. One that only a mod defines asks for nothing.
Lock numbered_lock(int number);

struct Action {
    enum class Kind {
        other, // Acts on sectors, and moves none.
        door,
        lift,
        floor,
        ceiling,
        stairs, // The move's offset is one step.
        donut,
        teleporter,
        line_teleporter,
    };

    Kind kind = Kind::other;
    std::vector<Move> moves; // Each is a place where the sector comes to rest.
    Lock lock;
    bool is_manual = false; // It acts on the sector behind the line, not on tagged ones.
    int tag = 0;
    int thing_id = 0;             // Of a Hexen teleporter's destination.
    bool is_for_monsters = false; // Of a teleporter.
    bool stairs_cross_flats = false;
};

// Nothing if the special does not act on sectors, or is not known.
std::optional<Action> action_of(SpecialSet set, const Special& special);

// Whether a special is one of those that came after the game's own.
bool needs_boom(SpecialSet set, int number);

} // namespace mw::doom
