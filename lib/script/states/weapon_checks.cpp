#include "script/states/weapon_checks.hpp"

#include "script/states/rules.hpp"

namespace mw::script::states {
namespace {

constexpr int steps_to_raise_or_lower = 16;

// Whether a chain from `entry` gets to where the weapon must go next. A script or a jump may.
bool arrives(const StateTable& table, Entry entry, const Chain& chain) {
    const Effect step = entry == Entry::up ? Effect::raise : Effect::lower;
    int steps = 0;
    for (std::size_t place = 0; place < chain.states.size(); ++place) {
        const State& state = table[chain.states[place]];
        const bool repeats = chain.end == Chain::End::loops && place >= chain.loop_start;
        if (state.is_scripted || state.may_jump() ||
            (state.effect == step && (repeats || ++steps == steps_to_raise_or_lower)))
            return true;
        // From Ready it must come round again, or the trigger is read only once.
        if (state.effect == Effect::ready && (entry != Entry::ready || repeats))
            return true;
        // A weapon that is up already goes straight to Ready.
        if (state.effect == Effect::raise && (entry == Entry::attack || entry == Entry::ready))
            return true;
    }
    return false;
}

// The likeliest place to fix a chain.
std::optional<Place> place_of_chain(const StateTable& table, const Weapon& weapon, Entry entry,
                                    std::span<const int> states) {
    std::optional<Place> place = weapon.entry_places[static_cast<int>(entry)];
    if (!states.empty() && table[states.back()].next_place)
        return table[states.back()].next_place;
    for (auto state = states.rbegin(); state != states.rend() && !place; ++state)
        place = table[*state].place;
    return place;
}

void check_arrival(Sources& sources, const StateTable& table, const Weapon& weapon, Entry entry) {
    const Chain chain(table, weapon.entry(entry));
    const std::optional<Place> place = place_of_chain(table, weapon, entry, chain.states);
    // What is undefined has its own finding.
    if (!place || chain.end == Chain::End::dangles || arrives(table, entry, chain))
        return;
    const Rule& rule = entry == Entry::down ? weapon_never_lowered : weapon_never_ready;
    const State& last = table[chain.states.empty() ? null_state : chain.states.back()];
    const std::string_view key = table.entry_keys[static_cast<int>(entry)];
    report_weapon(sources, rule, rule.severity, weapon, last, *place,
                  fmt::format("the {} states of the {} {} {}, so it is never {}", key, weapon.name,
                              chain.how_it_ends(), last.name,
                              entry == Entry::down ? "put away; loop on A_Lower"
                              : entry == Entry::up ? "ready; loop on A_Raise"
                                                   : "ready again; lead back to A_WeaponReady"))
        .objects.push_back(object("key", key));
}

void check_instant_refire(Sources& sources, const StateTable& table, const Weapon& weapon,
                          Severity if_it_empties) {
    const Chain chain(table, weapon.entry(Entry::attack));
    std::int64_t spent = 0;
    for (std::size_t at = 0; at < chain.states.size(); ++at) {
        const State& state = table[chain.states[at]];
        spent += weapon.cost_of(state);
        const bool refires = state.effect == Effect::refire ||
                             (state.effect == Effect::ready && !weapon.needs_new_press) ||
                             (state.effect == Effect::refire_to && state.jump == chain.states[0]);
        if (!refires && state.tics == 0 && !state.may_jump())
            continue;
        const std::optional<Place> place =
            state.place
                ? state.place
                : place_of_chain(table, weapon, Entry::attack, std::span(chain.states).first(at));
        if (refires && place)
            report_weapon(
                sources, zero_tic_loop, spent > 0 ? if_it_empties : Severity::error, weapon, state,
                *place,
                fmt::format("the {} fires again at {} with no tic gone by, so holding the "
                            "trigger hangs the game or spends all the ammunition at once; "
                            "give a state before it a tic",
                            weapon.name, state.name));
        return;
    }
}

} // namespace

Finding& report_weapon(Sources& sources, const Rule& rule, Severity severity, const Weapon& weapon,
                       const State& state, Place place, std::string message) {
    Finding& finding = sources.report(rule, severity, place, std::move(message));
    finding.objects = {object("weapon", weapon.name), object("state", state.name)};
    return finding;
}

void check_weapon_states(Sources& sources, const StateTable& table, const Weapon& weapon,
                         Severity if_it_empties) {
    for (const Entry entry : {Entry::ready, Entry::attack, Entry::up, Entry::down})
        check_arrival(sources, table, weapon, entry);
    check_instant_refire(sources, table, weapon, if_it_empties);
}

} // namespace mw::script::states
