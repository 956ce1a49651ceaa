#include "script/states/weapon.hpp"

#include "base/spelling.hpp"
#include "base/text.hpp"

#include <unordered_set>

namespace mw::script::states {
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

} // namespace

Effect effect_of(std::string_view action) {
    for (const WeaponAction& known : weapon_actions)
        if (equal_ignoring_case(known.name, action))
            return known.effect;
    return Effect::unmodelled;
}

std::string picture_name(std::string_view sprite, int frame) {
    constexpr int letters = 29; // After Z come [, \ and ].
    return frame < letters ? fmt::format("{} {:c}", sprite, 'A' + frame)
                           : fmt::format("{} {}", sprite, frame);
}

std::string State::picture() const {
    return picture_name(sprite, frame);
}

int Weapon::cost_of(const State& state) const {
    if (!uses_ammo)
        return 0;
    if (state.effect == Effect::consume_ammo)
        return state.argument != 0 ? state.argument : per_shot;
    if (!state.fires() || state.cost == 0)
        return 0;
    return spends_per_shot ? per_shot : state.cost;
}

const Weapon& weapon_named(std::span<const Weapon> weapons, std::string_view name) {
    std::vector<std::string> names;
    for (const Weapon& weapon : weapons) {
        if (equal_ignoring_case(name, weapon.name) || parse_number<int>(name) == weapon.number)
            return weapon;
        names.push_back(weapon.name);
    }
    fail("there is no weapon {}, only {}{}", name, listed(names), did_you_mean(name, names));
}

std::vector<int> flashes_of(const StateTable& table, const Weapon& weapon, int state) {
    const auto after_flash = [&](std::int64_t offset) {
        return static_cast<int>(weapon.entry(Entry::flash) + offset);
    };
    switch (table[state].effect) {
    case Effect::flash:
    case Effect::fire_and_flash:
        return {after_flash(0)};
    case Effect::fire_plasma:
        return {after_flash(0), after_flash(1)};
    case Effect::fire_chaingun:
        return {
            after_flash(state - table.first_chaingun_shot.value_or(weapon.entry(Entry::attack)))};
    case Effect::flash_to:
        return {table[state].jump};
    default:
        return {};
    }
}

Chain::Chain(const StateTable& table, int first) {
    std::unordered_map<int, std::size_t> places;
    for (std::optional<int> state = first; state != null_state; state = table[*state].next) {
        if (!state || !table.has(*state)) {
            end = End::dangles;
            return;
        }
        if (const auto [known, is_new] = places.try_emplace(*state, states.size()); !is_new) {
            end = End::loops;
            loop_start = known->second;
            return;
        }
        states.push_back(*state);
        if (table[*state].lasts_forever()) {
            end = End::holds;
            return;
        }
    }
}

std::string_view Chain::how_it_ends() const {
    if (end == End::loops)
        return "loop at";
    return end == End::holds ? "stop for ever at" : "end in NULL after";
}

std::vector<int> states_of(const StateTable& table, const Weapon& weapon) {
    std::vector<int> found;
    std::unordered_set<int> seen{null_state};
    const auto follow = [&](std::optional<int> state) {
        for (; state && table.has(*state) && seen.insert(*state).second; state = table[*state].next)
            found.push_back(*state);
    };
    for (const Entry entry : {Entry::ready, Entry::attack, Entry::up, Entry::down, Entry::flash})
        follow(weapon.entry(entry));
    for (std::size_t done = 0; done < found.size();) {
        const int state = found[done++];
        for (const int flash : flashes_of(table, weapon, state))
            follow(flash);
        if (table[state].may_jump())
            follow(table[state].jump);
    }
    return found;
}

} // namespace mw::script::states
