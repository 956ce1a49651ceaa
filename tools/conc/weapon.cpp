#include "lint/weapon.hpp"
#include "base/number_range.hpp"
#include "base/text.hpp"
#include "commands.hpp"
#include "image/png_output.hpp"
#include "options.hpp"
#include "script/states/graph.hpp"
#include "weapon_output.hpp"

#include <algorithm>

namespace mw::conc {

namespace {

namespace states = script::states;

constexpr cli::Option weapons_argument{
    "ROOT", "", "A DED file or a DeHackEd patch, or a PK3, WAD or folder with either",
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
constexpr cli::Option animation_output = cli::output_option(
    "FILE.png", "Write an animated PNG, from the sprites in --base", cli::Count::optional);

constexpr std::string_view ending_names[] = {"ready", "put away", "gone", "stuck", "hangs"};

std::vector<bool> trigger_from(const cli::Arguments& arguments) {
    if (!arguments.has(presses_option)) {
        std::vector<bool> held(arguments.integer(hold_option, 0, states::longest_run).value_or(1),
                               true);
        return held;
    }
    if (arguments.has(hold_option))
        fail("give --hold or --presses, not both");
    std::vector<bool> trigger;
    const std::string presses = arguments.text(presses_option);
    for (const std::string_view press : split_words(presses, ",; ")) {
        const std::optional<NumberRange> tics = parse_range(press);
        if (!tics || tics->last >= states::longest_run)
            fail_usage("--presses",
                       "--presses takes tics below {} and ranges of them, such as 0-9,20; not {}",
                       states::longest_run, press);
        trigger.resize(std::max<std::size_t>(trigger.size(), tics->last + 1));
        std::fill(trigger.begin() + tics->first, trigger.begin() + tics->last + 1, true);
    }
    return trigger;
}

// Its second line is the same for every weapon.
Loss loss_of_graph(std::string_view graph) {
    return [graph](const Path& old) {
        const Blob file = read_file(old);
        const std::vector<std::string_view> lines = split_lines(file.text());
        return lines.size() > 1 && lines[1] == split_lines(graph)[1]
                   ? ""
                   : "it is not a diagram of a weapon";
    };
}

Report run_weapon_command(const cli::Arguments& arguments) {
    const lint::PlayedWeapon played = lint::play_weapon(
        arguments.path(weapons_argument), cli::mod_options(arguments),
        {arguments.text(weapon_argument), trigger_from(arguments),
         arguments.integer(ammo_option, 0, INT32_MAX), arguments.has(animation_output)});
    const std::string target(played.target->name);
    if (!played.run)
        return {.findings = played.findings, .summary = "ran nothing", .target = target};
    const states::StateTable& table = played.table;
    const states::Weapon& weapon = played.weapon;
    const states::WeaponRun& run = *played.run;
    const states::FireRate fire_rate = fire_rate_of(table, weapon);

    const bool force = arguments.has(cli::force_option);
    if (arguments.has(animation_output)) {
        check_output(arguments.path(animation_output), force, loss_of_png);
        write_file(arguments.path(animation_output),
                   weapon_animation(table, run, doomsday::SpriteLumps(played.wads)));
    }
    if (arguments.has(graph_option)) {
        const std::string graph = state_graph(table, weapon);
        check_output(arguments.path(graph_option), force, loss_of_graph(graph));
        write_file(arguments.path(graph_option), graph);
    }

    const std::string_view ending = ending_names[static_cast<int>(run.ending)];
    return {
        .findings = played.findings,
        .lines = timeline_lines(table, run),
        .data = {{"weapon", weapon.name},
                 {"shots", Value::List(run.shots.begin(), run.shots.end())},
                 {"ending", ending},
                 {"ready_tic", run.ending == states::RunEnd::ready ? Value(run.end_tic) : Value()},
                 {"ammo_per_shot", weapon.per_shot},
                 {"shots_per_minute", fire_rate.per_minute()},
                 {"unmodelled", Value::List(played.unmodelled.begin(), played.unmodelled.end())},
                 {"timeline", timeline_values(table, run)}},
        .summary = fmt::format("{}: {}, {} on tic {}; held, {:.1f} shots a minute", weapon.name,
                               counted(run.shots.size(), "shot"), ending, run.end_tic,
                               fire_rate.per_minute()),
        .target = target};
}

} // namespace

cli::Command weapon_command() {
    return {"weapon",
            "Run one of Doom's weapons tic by tic, from DED files or DeHackEd patches",
            "conc weapon libdoom.pk3 chaingun --hold 35 --base DOOM2.WAD -o chaingun.png",
            {weapons_argument, weapon_argument, hold_option, presses_option, ammo_option,
             cli::game_option, cli::target_option, cli::deh_option, cli::base_option, graph_option,
             animation_output},
            run_weapon_command};
}

} // namespace mw::conc
