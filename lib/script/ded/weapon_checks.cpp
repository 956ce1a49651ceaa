#include "script/states/weapon_checks.hpp"
#include "script/ded/checks.hpp"

#include <algorithm>

namespace mw::script::ded {
namespace {

using states::Chain;
using states::Entry;
using states::StateTable;
using states::Weapon;

void check_flash(Sources& sources, const StateTable& table, const Weapon& weapon,
                 const states::State& cause, int flash) {
    const bool in_table = table.has(flash);
    if (in_table &&
        equal_ignoring_case(table[flash].sprite, table[weapon.entry(Entry::flash)].sprite))
        return;
    report_weapon(
        sources, flash_out_of_step, in_table ? Severity::warning : Severity::error, weapon, cause,
        *cause.action_place,
        fmt::format("{} in {} counts from the {}'s Flash to {}; reorder the definitions or "
                    "use another action",
                    cause.action, cause.name, weapon.name,
                    in_table ? table[flash].name + ", which is not its flash"
                             : "a state outside the table"))
        .objects.push_back(object("flash", flash - weapon.entry(Entry::flash)));
}

void check_flashes(Sources& sources, const StateTable& table, const Weapon& weapon) {
    // An action from elsewhere may drive the flash layer itself, as Doom 64's plasma gun does.
    const auto is_unmodelled = [&](int state) {
        return table[state].effect == states::Effect::unmodelled;
    };
    if (weapon.entry(Entry::flash) == null_state ||
        std::ranges::any_of(states_of(table, weapon), is_unmodelled))
        return;
    bool flashes = false;
    for (const int state : Chain(table, weapon.entry(Entry::attack)).states) {
        for (const int flash : flashes_of(table, weapon, state)) {
            flashes = true;
            check_flash(sources, table, weapon, table[state], flash);
        }
    }
    const Chain chain(table, weapon.entry(Entry::flash));
    const states::State& last = table[chain.states.back()];
    if (flashes && (chain.end == Chain::End::loops || chain.end == Chain::End::holds))
        report_weapon(sources, flash_never_ends, Severity::warning, weapon, last, *last.place,
                      fmt::format("the Flash states of the {} {} {}, so the flash stays; end them "
                                  "with LIGHTDONE",
                                  weapon.name, chain.how_it_ends(), last.name));
}

} // namespace

void check_weapon(Sources& sources, const StateTable& table, const Weapon& weapon) {
    check_weapon_states(sources, table, weapon, Severity::error);
    check_flashes(sources, table, weapon);
}

} // namespace mw::script::ded
