#include "script/ded/weapons.hpp"

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "script/ded/entries.hpp"

#include <algorithm>

namespace mw::script::ded {
namespace {

struct WeaponAction {
    std::string_view name;
    Effect effect;
};

constexpr WeaponAction weapon_actions[] = {
    {"", Effect::none},
    {"A_OpenShotgun2", Effect::none},
    {"A_LoadShotgun2", Effect::none},
    {"A_BFGsound", Effect::none},
    {"A_WeaponReady", Effect::ready},
    {"A_ReFire", Effect::refire},
    {"A_CloseShotgun2", Effect::refire},
    {"A_CheckReload", Effect::check_reload},
    {"A_Lower", Effect::lower},
    {"A_Raise", Effect::raise},
    {"A_GunFlash", Effect::flash},
    {"A_Light0", Effect::light},
    {"A_Light1", Effect::light},
    {"A_Light2", Effect::light},
    {"A_Punch", Effect::fire},
    {"A_Saw", Effect::fire},
    {"A_FireMissile", Effect::fire},
    {"A_FireBFG", Effect::fire},
    {"A_FirePistol", Effect::fire_and_flash},
    {"A_FireShotgun", Effect::fire_and_flash},
    {"A_FireShotgun2", Effect::fire_and_flash},
    {"A_FireCGun", Effect::fire_chaingun},
    {"A_FirePlasma", Effect::fire_plasma},
};

struct WeaponSlot {
    std::string_view name;
    bool needs_new_press = false;
};

constexpr WeaponSlot weapon_slots[] = {
    {"fist"},   {"pistol"},    {"shotgun"},  {"chaingun"},     {"rocketlauncher", true},
    {"plasma"}, {"bfg", true}, {"chainsaw"}, {"supershotgun"}, {"unmaker"}, // Doom 64's.
};

const Text* weapon_value(const Definitions& definitions, int number, std::string_view key) {
    return definitions.value(fmt::format("Weapon Info|{}|{}", number, key));
}

Weapon weapon_in_slot(const Definitions& definitions, int number) {
    const WeaponSlot slot = weapon_slots[number];
    Weapon weapon{number, std::string(slot.name), 0, slot.needs_new_press};
    const Text* type = weapon_value(definitions, number, "Type");
    const Text* per_shot = weapon_value(definitions, number, "Per shot");
    if (type != nullptr && per_shot != nullptr && !equal_ignoring_case(type->text, "noammo"))
        weapon.per_shot = std::max(0, c_integer(per_shot->text).first);
    for (std::size_t i = 0; i < weapon.entries.size(); ++i) {
        weapon.entry_names[i] = weapon_value(definitions, number, entry_keys[i]);
        if (weapon.entry_names[i] != nullptr)
            weapon.entries[i] =
                definitions.state_number(weapon.entry_names[i]->text).value_or(null_state);
    }
    return weapon;
}

} // namespace

Effect effect_of(const State& state) {
    for (const WeaponAction& action : weapon_actions)
        if (equal_ignoring_case(action.name, state.action.text))
            return action.effect;
    return Effect::unmodelled;
}

std::vector<Weapon> weapons_of(const Definitions& definitions) {
    std::vector<Weapon> weapons;
    for (int number = 0; number < std::ssize(weapon_slots); ++number)
        if (Weapon weapon = weapon_in_slot(definitions, number);
            weapon.entry_names != Weapon().entry_names)
            weapons.push_back(std::move(weapon));
    return weapons;
}

Weapon weapon_named(const Definitions& definitions, std::string_view name) {
    std::vector<std::string> names;
    for (const Weapon& weapon : weapons_of(definitions)) {
        const Text* id = weapon_value(definitions, weapon.number, "Id");
        if (equal_ignoring_case(name, weapon.name) || parse_number<int>(name) == weapon.number ||
            (id != nullptr && equal_ignoring_case(name, id->text)))
            return weapon;
        names.push_back(weapon.name);
    }
    if (names.empty())
        fail("no Values under Weapon Info name a state{}",
             definitions.has_game ? "; Heretic and Hexen keep their weapons in the game's code"
                                  : "; pass the game's PK3, such as libdoom.pk3, with --base");
    fail("there is no weapon {}, only {}{}", name, listed(names), did_you_mean(name, names));
}

std::vector<int> flashes_of(const Definitions& definitions, const Weapon& weapon, int state) {
    const int flash = weapon.entry(Entry::flash);
    switch (effect_of(definitions.states[state])) {
    case Effect::flash:
    case Effect::fire_and_flash:
        return {flash};
    case Effect::fire_plasma:
        return {flash, flash + 1};
    case Effect::fire_chaingun:
        return {flash + state -
                definitions.state_number("CHAIN1").value_or(weapon.entry(Entry::attack))};
    default:
        return {};
    }
}

Chain::Chain(const Definitions& definitions, int first) {
    std::unordered_map<int, std::size_t> places;
    for (std::optional<int> state = first; state != null_state;
         state = definitions.next_of(*state)) {
        if (!state) {
            end = End::dangles;
            return;
        }
        if (const auto [known, is_new] = places.try_emplace(*state, states.size()); !is_new) {
            end = End::loops;
            loop_start = known->second;
            return;
        }
        states.push_back(*state);
        if (definitions.states[*state].lasts_forever()) {
            end = End::holds;
            return;
        }
    }
}

std::vector<int> states_of(const Definitions& definitions, const Weapon& weapon) {
    std::vector<int> found;
    std::vector<bool> seen(definitions.states.size());
    const auto follow = [&](std::optional<int> state) {
        for (; state > null_state && state < std::ssize(seen) && !seen[*state];
             state = definitions.next_of(*state)) {
            seen[*state] = true;
            found.push_back(*state);
        }
    };
    for (const Entry entry : {Entry::ready, Entry::attack, Entry::up, Entry::down, Entry::flash})
        follow(weapon.entry(entry));
    for (std::size_t done = 0; done < found.size();)
        for (const int flash : flashes_of(definitions, weapon, found[done++]))
            follow(flash);
    return found;
}

} // namespace mw::script::ded
