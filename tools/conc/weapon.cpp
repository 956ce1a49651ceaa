#include "base/number_range.hpp"
#include "base/text.hpp"
#include "commands.hpp"
#include "ded_language.hpp"
#include "outputs.hpp"
#include "script/ded/graph.hpp"
#include "weapon_output.hpp"

#include <algorithm>

namespace mw::conc {

const Rule action_not_modelled{
    "action-not-modelled", Severity::note, "A weapon runs an action that is not simulated.",
    "It is taken to do nothing, so a shot or a change of state that it causes is left out."};

namespace {

namespace ded = script::ded;

constexpr cli::Option ded_argument{"ROOT", "",
                                   "A DED file, or a PK3, WAD or folder that holds some",
                                   cli::Role::input, cli::Count::one};
constexpr cli::Option weapon_argument{
    "NAME", "",
    "fist, pistol, shotgun, supershotgun, chaingun, rocketlauncher, plasma, bfg or chainsaw",
    cli::Role::setting, cli::Count::one};
constexpr cli::Option hold_option{"--hold", "TICS",
                                  "Hold the trigger this long from tic 0 (default: 1, a tap)"};
constexpr cli::Option presses_option{"--presses", "A-B,C",
                                     "The tics on which the trigger is down, such as 0-9,20,40-45"};
constexpr cli::Option ammo_option{"--ammo", "N", "Ammunition at the start (default: endless)"};
constexpr cli::Option graph_option{"--graph", "FILE.dot", "Write the states as a Graphviz diagram",
                                   cli::Role::output};
constexpr cli::Option film_output = cli::output_option(
    "FILE.png", "Write an animated PNG, from the sprites in --base", cli::Count::optional);

constexpr std::string_view ending_names[] = {"ready", "put away", "gone", "stuck", "hangs"};

std::vector<bool> trigger_from(const cli::Arguments& arguments) {
    if (!arguments.has(presses_option)) {
        std::vector<bool> held(arguments.integer(hold_option, 0, ded::longest_run).value_or(1),
                               true);
        return held;
    }
    if (arguments.has(hold_option))
        fail("give --hold or --presses, not both");
    std::vector<bool> trigger;
    const std::string presses = arguments.text(presses_option);
    for (const std::string_view press : split_words(presses, ",; ")) {
        const std::optional<NumberRange> tics = parse_range(press);
        if (!tics || tics->last >= ded::longest_run)
            fail_usage("--presses",
                       "--presses takes tics below {} and ranges of them, such as 0-9,20; not {}",
                       ded::longest_run, press);
        trigger.resize(std::max<std::size_t>(trigger.size(), tics->last + 1));
        std::fill(trigger.begin() + tics->first, trigger.begin() + tics->last + 1, true);
    }
    return trigger;
}

// What the command starts from: a root's definitions, and the files that its sprites are in.
struct Armoury {
    Armoury(const Path& root, const cli::Arguments& arguments) : files(arguments.base()) {
        const Archive input = Archive::open_any(root);
        const std::string id = arguments.text(game_option);
        const bool is_loose = input.kind() == ArchiveKind::loose_file;
        const std::vector<Blob> roots =
            is_loose ? std::vector{read_file(root)} : doomsday::find_roots(input, id);
        if (roots.empty())
            fail(Origin{root.string()},
                 "holds no DED file that Doomsday starts from; name the file");
        if (!is_loose)
            files.mount(input);
        sources = script::Sources(script::FileSearch(files));
        game = doomsday::load_game(sources, roots, arguments.base(), id);
    }

    LoadOrder files;
    script::Sources sources;
    doomsday::LoadedGame game;
};

// Of all that a check finds, what is about this weapon or would stop Doomsday from loading.
Findings findings_about(const ded::Weapon& weapon, Armoury& armoury) {
    const ded::Definitions& definitions = armoury.game.definitions;
    std::vector subjects{object("weapon", weapon.name)};
    for (const int state : states_of(definitions, weapon))
        subjects.push_back(object("state", definitions.states[state].id.text));
    Findings findings = armoury.sources.findings();
    const std::size_t from_reading = findings.size();
    check_definitions(armoury.sources, definitions, *armoury.game.plugin);
    for (const Finding& finding : std::span(armoury.sources.findings()).subspan(from_reading))
        if (std::ranges::any_of(finding.objects,
                                [&](auto& id) { return std::ranges::count(subjects, id) > 0; }))
            findings.push_back(finding);
    return findings;
}

Value::List name_unmodelled(Armoury& armoury, const ded::WeaponRun& run) {
    std::set<std::string> named;
    for (const int number : run.unmodelled) {
        const ded::State& state = armoury.game.definitions.states[number];
        if (named.insert(state.action.text).second)
            armoury.sources
                .report(action_not_modelled, state.action.place,
                        fmt::format("{} in state {} is not modelled, and was taken to do nothing",
                                    state.is_scripted() ? "the script" : state.action.text,
                                    state.id.text))
                .objects = {object("state", state.id.text), object("action", state.action.text)};
    }
    return {named.begin(), named.end()};
}

void write_output(const script::Sources& sources, const Path& path, ByteView bytes) {
    refuse_to_replace_input(sources, path);
    write_file(path, bytes);
}

Report run_weapon_command(const cli::Arguments& arguments) {
    const std::vector<bool> trigger = trigger_from(arguments);
    Armoury armoury(arguments.path(ded_argument), arguments);
    script::Sources& sources = armoury.sources;
    const ded::Definitions& definitions = armoury.game.definitions;
    if (has_errors(sources.findings()))
        return {.findings = sources.findings(), .summary = "ran nothing", .target = "doomsday"};
    const ded::Weapon weapon = weapon_named(definitions, arguments.text(weapon_argument));
    const ded::WeaponRun run =
        run_weapon(definitions, weapon, trigger, arguments.integer(ammo_option, 0, INT32_MAX));
    const ded::FireRate fire_rate = fire_rate_of(definitions, weapon);

    const Value::List unmodelled = name_unmodelled(armoury, run);
    if (arguments.has(film_output)) {
        const doomsday::SpriteLumps sprites(armoury.files);
        write_output(sources, arguments.path(film_output), weapon_film(definitions, run, sprites));
        sprites.check(sources, definitions, states_of(definitions, weapon));
    }
    if (arguments.has(graph_option))
        write_output(sources, arguments.path(graph_option),
                     bytes_of(state_graph(definitions, weapon)));

    Findings findings = findings_about(weapon, armoury);
    // A loop can also close through an action, where the checks do not look.
    if (run.ending == ded::RunEnd::hangs &&
        std::ranges::count(findings, &ded::zero_tic_loop, &Finding::rule) == 0)
        findings.push_back(sources.finding(
            ded::zero_tic_loop, definitions.states[run.tics.back().entered.back()].id.place,
            fmt::format("tic {} never ends, so the game hangs", run.end_tic)));
    const std::string_view ending = ending_names[static_cast<int>(run.ending)];
    return {.findings = std::move(findings),
            .lines = timeline_lines(definitions, run),
            .data = {{"weapon", weapon.name},
                     {"shots", Value::List(run.shots.begin(), run.shots.end())},
                     {"ending", ending},
                     {"ready_tic", run.ending == ded::RunEnd::ready ? Value(run.end_tic) : Value()},
                     {"ammo_per_shot", weapon.per_shot},
                     {"shots_per_minute", fire_rate.per_minute()},
                     {"unmodelled", unmodelled},
                     {"timeline", timeline_values(definitions, run)}},
            .summary = fmt::format("{}: {}, {} on tic {}; held, {:.1f} shots a minute", weapon.name,
                                   counted(run.shots.size(), "shot"), ending, run.end_tic,
                                   fire_rate.per_minute()),
            .target = "doomsday"};
}

} // namespace

cli::Command weapon_command() {
    return {"weapon",
            "WeaponRun one of Doom's weapons tic by tic, from Doomsday's definitions",
            "conc weapon libdoom.pk3 chaingun --hold 35 --base DOOM2.WAD -o chaingun.png",
            {ded_argument, weapon_argument, hold_option, presses_option, ammo_option, game_option,
             cli::base_option, graph_option, film_output},
            run_weapon_command};
}

} // namespace mw::conc
