#pragma once

#include "base/name.hpp"
#include "script/states/weapon.hpp"

#include <array>
#include <unordered_map>
#include <unordered_set>

// What Doomsday's DED files say about states, and about the things and weapons that enter them.
namespace mw::script::ded {

// A string, and where it was last set.
struct Text {
    std::string text;
    Place place;
};

// States are numbered in the order of their definitions.
using states::null_state;

struct State {
    Text id;
    Text sprite;
    int frame = 0; // 0 is A. Without the bit for full brightness.
    int tics = 0;
    Text action;
    Text next;
    int misc1 = 0; // Unless 0, where a weapon's sprite moves to.
    int misc2 = 0;

    bool lasts_forever() const { return tics < 0; }
    // Whether the action is script text, not the name of a function.
    bool is_scripted() const;
    // "CHGG A".
    std::string picture() const;
};

inline constexpr std::string_view thing_state_keys[] = {
    "Spawn state", "See state",   "Pain state",   "Melee state", "Missile state",
    "Crash state", "Death state", "Xdeath state", "Raise state"};

struct Thing {
    Text id;
    std::array<Text, std::size(thing_state_keys)> states;
};

// Ends a message about a name that an add-on may well take from its game.
inline constexpr std::string_view without_game_hint =
    "; if it is the game's own, pass its PK3, such as libdoom.pk3, with --base";

class Definitions {
public:
    std::vector<State> states{{.id = {"NULL"}, .tics = -1, .next = {"NULL"}}};
    std::vector<Thing> things;
    std::unordered_set<Name> sprites;
    std::map<Name, Text> values; // By their keys joined with |.
    // Whether the state NULL was defined. If not, this is an add-on without its game.
    bool has_game = false;

    // A second state of one ID takes the first one's place.
    void add(State state);
    void add(Thing thing);
    std::optional<int> state_number(std::string_view id) const;
    std::optional<int> thing_number(std::string_view id) const;
    // Nothing if it is undefined.
    std::optional<int> next_of(int state) const { return state_number(states[state].next.text); }
    // Null if it is not set.
    const Text* value(std::string_view path) const;

private:
    std::unordered_map<Name, int> state_numbers_{{Name("NULL"), null_state}};
    std::unordered_map<Name, int> thing_numbers_;
};

} // namespace mw::script::ded
