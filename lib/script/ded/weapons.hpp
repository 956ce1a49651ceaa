#pragma once

#include "script/ded/definitions.hpp"

namespace mw::script::ded {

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
};

Effect effect_of(const State& state);

enum class Entry { up, down, ready, attack, flash };

inline constexpr std::string_view entry_keys[] = {"Up", "Down", "Ready", "Atk", "Flash"};

// A row of the Values under "Weapon Info".
struct Weapon {
    int number = 0;
    std::string name;
    int per_shot = 0;
    bool needs_new_press = false; // Holding the trigger does not fire it from its ready state.
    // Each is null if it is not set.
    std::array<const Text*, std::size(entry_keys)> entry_names{};
    // NULL where the name is unset or undefined.
    std::array<int, std::size(entry_keys)> entries{};

    int entry(Entry which) const { return entries[static_cast<int>(which)]; }
};

// Those for which any state is given, which Heretic's and Hexen's never are.
std::vector<Weapon> weapons_of(const Definitions& definitions);

// By its name here, its Id or its number. Throws if there is none.
Weapon weapon_named(const Definitions& definitions, std::string_view name);

// The states that the action of `state` may start on the flash layer. A number that is out of the
// table is left in.
std::vector<int> flashes_of(const Definitions& definitions, const Weapon& weapon, int state);

// The states that follow from one by Next state, each once.
struct Chain {
    enum class End { loops, switches_off, holds, dangles };

    Chain(const Definitions& definitions, int first);

    std::vector<int> states;
    End end = End::switches_off;
    std::size_t loop_start = 0; // The place in `states` that the last one leads back to.
};

// Every state of both layers, in the order of a walk from Ready.
std::vector<int> states_of(const Definitions& definitions, const Weapon& weapon);

} // namespace mw::script::ded
