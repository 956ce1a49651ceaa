#include "lint/weapon.hpp"

#include "script/ded/rules.hpp"

#include <algorithm>

namespace mw::lint {
namespace {

namespace ded = script::ded;

const Rule action_not_modelled{
    "action-not-modelled", Severity::note, "A weapon runs an action that is not simulated.",
    "It is taken to do nothing, so a shot or a change of state that it causes is left out."};

constexpr const Rule* rules_of_weapons[] = {&doomsday::missing_sprite_frame, &action_not_modelled};

} // namespace

const RuleGroup weapon_rules{"Doomsday: sprites and running weapons", rules_of_weapons};

Findings check_weapon(doomsday::Mod& mod, const ded::Weapon& weapon, const ded::WeaponRun& run) {
    const ded::Definitions& definitions = mod.game.definitions;
    std::vector subjects{object("weapon", weapon.name)};
    for (const int state : states_of(definitions, weapon))
        subjects.push_back(object("state", definitions.states[state].id.text));
    Findings findings = mod.sources.findings();
    const std::size_t from_reading = findings.size();
    check_definitions(mod.sources, definitions, *mod.game.plugin);
    for (const Finding& finding : std::span(mod.sources.findings()).subspan(from_reading))
        if (std::ranges::any_of(finding.objects,
                                [&](auto& id) { return std::ranges::count(subjects, id) > 0; }))
            findings.push_back(finding);
    // A loop can also close through an action, where the checks do not look.
    if (run.ending == ded::RunEnd::hangs &&
        std::ranges::count(findings, &ded::zero_tic_loop, &Finding::rule) == 0)
        findings.push_back(mod.sources.finding(
            ded::zero_tic_loop, definitions.states[run.tics.back().entered.back()].id.place,
            fmt::format("tic {} never ends, so the game hangs", run.end_tic)));
    return findings;
}

std::set<std::string> report_unmodelled_actions(doomsday::Mod& mod, const ded::WeaponRun& run) {
    std::set<std::string> named;
    for (const int number : run.unmodelled) {
        const ded::State& state = mod.game.definitions.states[number];
        if (named.insert(state.action.text).second)
            mod.sources
                .report(action_not_modelled, state.action.place,
                        fmt::format("{} in state {} is not modelled, and was taken to do nothing",
                                    state.is_scripted() ? "the script" : state.action.text,
                                    state.id.text))
                .objects = {object("state", state.id.text), object("action", state.action.text)};
    }
    return named;
}

} // namespace mw::lint
