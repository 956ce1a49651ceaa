#pragma once

#include "text/sources.hpp"

#include <array>
#include <unordered_map>

// A weapon and the states that it runs through, whether DED files or DeHackEd patches made them.
namespace mw::script::states {

inline constexpr int null_state = 0;

// What an action does to a weapon's states and ammunition.
enum class Effect {
    none,       // No action, or only a sound.
    unmodelled, // A script, or an action of another kind or game.
    ready,
    refire,
    check_reload,
    lower,
    raise,
    flash,
    light,
    fire,
    fire_and_flash,
    fire_chaingun, // The flash is as many states after Flash as this one is after CHAIN1.
    fire_plasma,   // The flash is Flash or the state numbered next.
    // MBF21's.
    consume_ammo,
    jump,
    jump_if_low,
    refire_to,
    flash_to,
};

// By a name such as A_FirePistol, in any case.
Effect effect_of(std::string_view action);

struct State {
    std::string name;
    std::string sprite;
    int frame = 0; // 0 is A.
    int tics = 0;
    std::string action;
    bool is_scripted = false; // The action is script text, not the name of a function.
    Effect effect = Effect::none;
    std::optional<int> next; // Nothing if it is undefined.
    std::string next_name;
    int x = 0; // Unless 0, where the weapon's sprite moves to.
    int y = 0;
    int cost = 1;     // What a firing action spends by itself. One of 0 never spends any.
    int jump = 0;     // Where an action of MBF21 leads,
    int argument = 0; // and its chance, amount or switch.
    // What a patch leaves as it was has no place.
    std::optional<Place> place;
    std::optional<Place> action_place;
    std::optional<Place> next_place;

    bool lasts_forever() const { return tics < 0; }
    bool fires() const { return effect >= Effect::fire && effect <= Effect::fire_plasma; }
    bool may_jump() const { return effect >= Effect::jump && effect <= Effect::refire_to; }
    std::string picture() const;
};

// "CHGG A".
std::string picture_name(std::string_view sprite, int frame);

enum class Entry { up, down, ready, attack, flash };

struct StateTable {
    std::unordered_map<int, State> states;
    std::array<std::string_view, 5> entry_keys; // The language's word for each Entry.
    std::optional<int> first_chaingun_shot;

    bool has(int number) const { return states.contains(number); }
    const State& operator[](int number) const { return states.at(number); }
};

// In the order of their numbers; the last is Doom 64's.
inline constexpr std::string_view weapon_names[] = {
    "fist",   "pistol", "shotgun",  "chaingun",     "rocketlauncher",
    "plasma", "bfg",    "chainsaw", "supershotgun", "unmaker"};

struct Weapon {
    int number = 0;
    std::string name;
    bool uses_ammo = false;
    int per_shot = 0;             // What it needs in order to fire.
    bool spends_per_shot = true;  // A shot costs that, and not its action's own amount.
    bool may_overdraw = false;    // Its ammunition can go below 0.
    bool needs_new_press = false; // Holding the trigger does not fire it from its ready state.
    // NULL where none is given.
    std::array<int, 5> entries{};
    std::array<std::optional<Place>, 5> entry_places;

    int entry(Entry which) const { return entries[static_cast<int>(which)]; }
    // What the action of `state` takes from its ammunition.
    int cost_of(const State& state) const;
};

// By its name or its number. Throws if there is none.
const Weapon& weapon_named(std::span<const Weapon> weapons, std::string_view name);

// The states that the action of `state` may start on the flash layer. A number that is out of the
// table is left in.
std::vector<int> flashes_of(const StateTable& table, const Weapon& weapon, int state);

// The states that follow from one with no action's help, each once.
struct Chain {
    enum class End { loops, switches_off, holds, dangles };

    Chain(const StateTable& table, int first);

    // "loop at", and the like, to go before the last state's name.
    std::string_view how_it_ends() const;

    std::vector<int> states;
    End end = End::switches_off;
    std::size_t loop_start = 0; // The place in `states` that the last one leads back to.
};

// Every state of both layers, in the order of a walk from Ready.
std::vector<int> states_of(const StateTable& table, const Weapon& weapon);

} // namespace mw::script::states
