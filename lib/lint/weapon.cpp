#include "lint/weapon.hpp"

#include "game/doom/open_mods.hpp"
#include "game/doom/patches.hpp"
#include "lint/dehacked.hpp"
#include "script/dehacked/weapons.hpp"

#include <algorithm>

namespace mw::lint {
namespace {

namespace states = script::states;

const Rule action_not_modelled{
    "action-not-modelled", Severity::note, "A weapon runs an action that is not simulated.",
    "It is taken to do nothing, so a shot or a change of state that it causes is left out."};

constexpr const Rule* rules_of_weapons[] = {&action_not_modelled};

void run_trial(PlayedWeapon& played, const script::Sources& sources, const WeaponTrial& trial) {
    played.run = run_weapon(played.table, played.weapon, trial.trigger, trial.ammo);
    for (const int number : played.run->unmodelled) {
        const states::State& state = played.table[number];
        if (!played.unmodelled.insert(state.action).second || !state.action_place)
            continue;
        played.findings
            .emplace_back(sources.finding(
                action_not_modelled, *state.action_place,
                fmt::format("{} in state {} is not modelled, and was taken to do nothing",
                            state.is_scripted ? "the script" : state.action, state.name)))
            .objects = {object("state", state.name), object("action", state.action)};
    }
}

// A loop can also close through an action, where the checks do not look.
void report_hang(PlayedWeapon& played, const script::Sources& sources) {
    if (played.run->ending != states::RunEnd::hangs ||
        std::ranges::count(played.findings, &states::zero_tic_loop, &Finding::rule) > 0)
        return;
    const std::vector<int>& entered = played.run->tics.back().entered;
    const auto last = std::find_if(entered.rbegin(), entered.rend(), [&](int state) {
        return played.table[state].place.has_value();
    });
    if (last != entered.rend())
        played.findings.push_back(sources.finding(
            states::zero_tic_loop, *played.table[*last].place,
            fmt::format("tic {} never ends, so the game hangs", played.run->end_tic)));
}

PlayedWeapon play_defined(doomsday::Mod& mod, const WeaponTrial& trial) {
    PlayedWeapon played{&target_of(Port::doomsday), mod.sources.findings()};
    if (has_errors(played.findings))
        return played;
    const script::ded::Definitions& definitions = mod.game.definitions;
    played.table = state_table(definitions);
    played.weapon = weapon_named(definitions, trial.name);
    run_trial(played, mod.sources, trial);

    const std::size_t from_reading = mod.sources.findings().size();
    const std::vector<int> own_states = states_of(played.table, played.weapon);
    if (trial.is_drawn) {
        played.wads = {mod.files.archives().begin(), mod.files.archives().end()};
        doomsday::SpriteLumps(played.wads).check(mod.sources, definitions, own_states);
    }
    check_definitions(mod.sources, definitions, *mod.game.plugin);
    std::vector subjects{object("weapon", played.weapon.name)};
    for (const int state : own_states)
        subjects.push_back(object("state", played.table[state].name));
    for (const Finding& finding : std::span(mod.sources.findings()).subspan(from_reading))
        if (std::ranges::any_of(finding.objects,
                                [&](auto& id) { return std::ranges::count(subjects, id) > 0; }))
            played.findings.push_back(finding);
    report_hang(played, mod.sources);
    return played;
}

PlayedWeapon play_patched(const doom::Mod& mod, const WeaponTrial& trial) {
    if (!mod.game().reads_dehacked)
        fail("{} keeps its weapons in the game's code, so they cannot be played", mod.game().title);
    const script::dehacked::Patched& patched = mod.patches();
    PlayedWeapon played{.target = &mod.target(),
                        .table = state_table(patched),
                        .weapon = states::weapon_named(weapons_of(patched), trial.name),
                        .wads = {mod.wads().begin(), mod.wads().end()}};
    played.findings = check_patched_weapon(patched, surroundings_of(mod), played.weapon.number);
    drop_findings_of_base(played.findings, mod);
    run_trial(played, patched.sources, trial);
    report_hang(played, patched.sources);
    return played;
}

} // namespace

const RuleGroup weapon_rules{"Running weapons", rules_of_weapons};

PlayedWeapon play_weapon(const Path& root, const ModOptions& options, const WeaponTrial& trial) {
    const Archive input = Archive::open_any(root);
    if (input.kind() == ArchiveKind::loose_file && doom::is_patch_file(root.filename().string()))
        return play_patched(*doom::open_patch(root, options), trial);
    if (std::optional<doomsday::Mod> mod = doomsday::open_mod(input, options))
        return play_defined(*mod, trial);
    Findings findings;
    const auto mods = doom::open_mods(input, open_base(options), options, findings);
    if (mods.empty())
        fail(Origin{root.string()},
             "holds no DED file that Doomsday starts from, and no DeHackEd patch; name the file");
    PlayedWeapon played = play_patched(*mods.front(), trial);
    append(played.findings, std::move(findings));
    return played;
}

} // namespace mw::lint
