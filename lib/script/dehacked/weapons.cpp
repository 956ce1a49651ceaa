#include "script/dehacked/weapons.hpp"

#include "script/dehacked/walk.hpp"

namespace mw::script::dehacked {
namespace {

using states::Effect;

constexpr std::pair<std::string_view, Effect> port_effects[] = {
    {"FireOldBFG WeaponProjectile WeaponBulletAttack WeaponMeleeAttack", Effect::fire},
    {"WeaponSound WeaponAlert", Effect::none},
    {"ConsumeAmmo", Effect::consume_ammo},
    {"WeaponJump", Effect::jump},
    {"CheckAmmo", Effect::jump_if_low},
    {"RefireTo", Effect::refire_to},
    {"GunFlashTo", Effect::flash_to},
};

int cost_of(const Patched& patched, const doom::CodePointer& action) {
    if (action.takes_args() || action.is_one_of("Punch Saw"))
        return 0;
    if (action.name == "FireBFG")
        return patched.bfg_cells.value_or(
            patched.stock().weapons.at(doom::stock::bfg).ammo_per_shot);
    return action.name == "FireShotgun2" ? 2 : 1;
}

void give_effect(const Patched& patched, const doom::FrameInfo& frame, states::State& state) {
    const doom::CodePointer* action = running_action(patched, frame);
    if (action == nullptr || (action->name == "WeaponProjectile" && frame.args[0] == 0))
        return;
    state.effect = states::effect_of(state.action);
    for (const auto& [names, effect] : port_effects)
        if (action->is_one_of(names))
            state.effect = effect;
    state.cost = cost_of(patched, *action);
    state.jump = frame.args[0];
    state.argument = frame.args[state.effect == Effect::consume_ammo ? 0 : 1];
}

states::State state_of(const Patched& patched, int number, const doom::FrameInfo& frame) {
    const auto sprite = patched.info.sprites.find(frame.sprite);
    states::State state{
        .name = std::to_string(number),
        .sprite =
            sprite == patched.info.sprites.end() ? std::to_string(frame.sprite) : sprite->second,
        .frame = frame.letter(),
        .tics = frame.tics,
        .action = frame.action == nullptr ? "" : fmt::format("A_{}", frame.action->name),
        .next_name = std::to_string(frame.next),
        .x = frame.misc[0],
        .y = frame.misc[1],
        .action_place = patched.place_of(frame.action),
        .next_place = patched.place_of(frame.next)};
    if (patched.info.frames.contains(frame.next))
        state.next = frame.next;
    for (const auto place : {state.next_place, state.action_place, patched.place_of(frame.tics)})
        if (place)
            state.place = place;
    give_effect(patched, frame, state);
    return state;
}

} // namespace

states::StateTable state_table(const Patched& patched) {
    states::StateTable table{.entry_keys = {"Deselect", "Select", "Bobbing", "Shooting", "Firing"},
                             .first_chaingun_shot = doom::stock::first_chaingun_shot};
    table.states.emplace(0, state_of(patched, 0, patched.info.frames.at(0)));
    for (const auto& [number, weapon] : patched.info.weapons)
        for (const Visit& visit : walk_weapon(patched, number).visits)
            if (visit.frame != nullptr && !table.has(visit.number))
                table.states.emplace(visit.number, state_of(patched, visit.number, *visit.frame));
    return table;
}

std::vector<states::Weapon> weapons_of(const Patched& patched) {
    const bool is_mbf21 = patched.rules.standard >= DoomStandard::mbf21;
    std::vector<states::Weapon> weapons;
    for (const auto& [number, info] : patched.info.weapons) {
        // Before MBF21, what a weapon needs and whether it fires by itself go by its slot.
        doom::WeaponInfo rules = is_mbf21 ? info : patched.stock().weapons.at(number);
        if (!is_mbf21 && number == doom::stock::bfg)
            rules.ammo_per_shot = patched.bfg_cells.value_or(rules.ammo_per_shot);
        const bool uses_ammo = info.ammo_type != doom::WeaponInfo::no_ammo;
        states::Weapon& weapon = weapons.emplace_back(states::Weapon{
            .number = number,
            .name = std::string(states::weapon_names[number]),
            .uses_ammo = uses_ammo,
            .per_shot = uses_ammo ? rules.ammo_per_shot : 0,
            .spends_per_shot = is_mbf21 && patched.weapons_with_own_cost.contains(number),
            .may_overdraw = !is_mbf21,
            .needs_new_press = (rules.mbf21_flags & doom::WeaponInfo::no_autofire) != 0,
            .entries = info.frames});
        for (std::size_t i = 0; i < info.frames.size(); ++i)
            weapon.entry_places[i] = patched.place_of(info.frames[i]);
    }
    return weapons;
}

} // namespace mw::script::dehacked
