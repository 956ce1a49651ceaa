#include "script/ded/weapons.hpp"

#include "script/ded/entries.hpp"

#include <algorithm>

namespace mw::script::ded {
namespace {

std::optional<states::Weapon> weapon_in_slot(const Definitions& definitions, int number) {
    const std::string_view name = states::weapon_names[number];
    states::Weapon weapon{.number = number,
                          .name = std::string(name),
                          .needs_new_press = name == "rocketlauncher" || name == "bfg"};
    const Text* type = weapon_value(definitions, number, "Type");
    const Text* per_shot = weapon_value(definitions, number, "Per shot");
    weapon.uses_ammo =
        type != nullptr && per_shot != nullptr && !equal_ignoring_case(type->text, "noammo");
    if (weapon.uses_ammo)
        weapon.per_shot = std::max(0, c_integer(per_shot->text).first);
    bool is_given = false;
    for (std::size_t i = 0; i < entry_keys.size(); ++i) {
        const Text* id = weapon_value(definitions, number, entry_keys[i]);
        is_given = is_given || id != nullptr;
        if (const auto state = id != nullptr ? definitions.state_number(id->text) : std::nullopt) {
            weapon.entries[i] = *state;
            weapon.entry_places[i] = id->place;
        }
    }
    return is_given ? std::optional(weapon) : std::nullopt;
}

} // namespace

const Text* weapon_value(const Definitions& definitions, int number, std::string_view key) {
    return definitions.value(fmt::format("Weapon Info|{}|{}", number, key));
}

states::StateTable state_table(const Definitions& definitions) {
    states::StateTable table{.entry_keys = entry_keys,
                             .first_chaingun_shot = definitions.state_number("CHAIN1")};
    table.states.reserve(definitions.states.size());
    for (int number = 0; const State& state : definitions.states)
        table.states.emplace(number++,
                             states::State{.name = state.id.text,
                                           .sprite = state.sprite.text,
                                           .frame = state.frame,
                                           .tics = state.tics,
                                           .action = state.action.text,
                                           .is_scripted = state.is_scripted(),
                                           .effect = states::effect_of(state.action.text),
                                           .next = definitions.state_number(state.next.text),
                                           .next_name = state.next.text,
                                           .x = state.misc1,
                                           .y = state.misc2,
                                           .place = state.id.place,
                                           .action_place = state.action.place,
                                           .next_place = state.next.text.empty()
                                                             ? std::nullopt
                                                             : std::optional(state.next.place)});
    return table;
}

std::vector<states::Weapon> weapons_of(const Definitions& definitions) {
    std::vector<states::Weapon> weapons;
    for (int number = 0; number < std::ssize(states::weapon_names); ++number)
        if (std::optional<states::Weapon> weapon = weapon_in_slot(definitions, number))
            weapons.push_back(std::move(*weapon));
    return weapons;
}

states::Weapon weapon_named(const Definitions& definitions, std::string_view name) {
    const std::vector<states::Weapon> weapons = weapons_of(definitions);
    if (weapons.empty())
        fail("no Values under Weapon Info name a state{}",
             definitions.has_game ? "; Heretic and Hexen keep their weapons in the game's code"
                                  : "; pass the game's PK3, such as libdoom.pk3, with --base");
    for (const states::Weapon& weapon : weapons)
        if (const Text* id = weapon_value(definitions, weapon.number, "Id");
            equal_ignoring_case(name, weapon.name) ||
            (id != nullptr && equal_ignoring_case(name, id->text)))
            return weapon;
    return states::weapon_named(weapons, name);
}

} // namespace mw::script::ded
