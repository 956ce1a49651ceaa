#include "archive/packing.hpp"
#include "archive/rules.hpp"
#include "archive/selection.hpp"
#include "checks.hpp"
#include "cli/mod_options.hpp"
#include "commands.hpp"
#include "game/buildeng/source_folder.hpp"
#include "load_rules.hpp"

#include "archive/mounting.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "buildeng/map_file.hpp"
#include "cli/progress.hpp"
#include "game/buildeng/art_source/assembly.hpp"
#include "lint/build_map.hpp"
#include "script/con/rules.hpp"

#include <algorithm>

namespace mw::grptool {
namespace {

constexpr cli::Option mod_argument{"MOD", "", "The add-on: a folder, GRP, SSI or ZIP",
                                   cli::Role::input, cli::Count::one};
const Rule not_checked{"not-checked", Severity::note, "Some checks need the game's data",
                       "Pass it with --base, such as --base DUKE3D.GRP."};

Archive open_add_on(const cli::Arguments& arguments, Findings& findings) {
    const Path path = arguments.path(mod_argument);
    if (!is_directory(path))
        return Archive::open(path);
    std::vector<NamedFile> files = build::source_files(Archive::open(path), arguments.base(),
                                                       cli::mod_options(arguments), findings);
    if (!arguments.has(cli::as_grp_option))
        return Archive::gather(path, ArchiveKind::folder, std::move(files));
    fit_names(files, ArchiveKind::grp, findings);
    return Archive::gather(path, ArchiveKind::grp, std::move(files));
}

Findings check_map(const AddOn& add_on, const Entry& entry, lint::BuildGame game) {
    Findings findings;
    try {
        const Blob file = add_on.own().read(entry);
        const build::Map map = build::read_map(file);
        game.target = &build::target_for(map, game.target);
        build::TileSet tiles = *game.tiles;
        build::add_map_tiles(tiles, entry.name, add_on.files(), *game.target, findings);
        game.tiles = &tiles;
        append(findings, lint::check_build_map(map, file.origin(), game));
    } catch (const Error& error) {
        findings.push_back(unreadable(error));
    }
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    return findings;
}

// Returns how many there are.
std::size_t check_maps(const AddOn& add_on, const Scripts& scripts, const Art& art, int jobs,
                       Findings& findings) {
    lint::BuildGame game{&add_on.target(), &art.tiles};
    if (scripts.game)
        for (const auto& [tile, actor] : scripts.game->program.actors)
            if (actor.is_user_actor)
                game.scripted_tiles.insert(tile);
    std::vector<const Entry*> maps;
    for (const Entry& entry : add_on.own().entries())
        if (has_extension(entry.name, ".map") && wins(add_on.own(), entry))
            maps.push_back(&entry);
    cli::Progress progress(maps.size(), "maps");
    for (Findings& found : parallel_map(maps, jobs, [&](const Entry* map) {
             progress.advance();
             return check_map(add_on, *map, game);
         }))
        append(findings, std::move(found));
    return maps.size();
}

Finding what_was_not_checked(const AddOn& add_on, const Scripts& scripts) {
    std::vector<std::string> gaps{"tiles outside the add-on's own ART files", "erased tiles",
                                  "copies of the game's files"};
    std::vector<std::string> names = scripts.unchecked;
    std::stable_partition(names.begin(), names.end(),
                          [](const std::string& name) { return has_extension(name, ".con"); });
    if (!scripts.complete && !names.empty() && has_extension(names.front(), ".con"))
        gaps.push_back(fmt::format("whatever depends on {}", names.front()));
    if (!names.empty())
        gaps.push_back(fmt::format("{} that may be the game's ({})", counted(names.size(), "file"),
                                   listed(names, 3)));
    Finding finding{
        &not_checked,
        {add_on.own().path().string()},
        fmt::format("without the game's data these could not be checked: {}; pass it with --base",
                    listed(gaps))};
    for (const std::string& name : names)
        finding.objects.push_back(object("file", name));
    return finding;
}

std::vector<const Rule*> rules_of_check() {
    std::vector<const Rule*> rules{&unreadable_file, &not_checked, &add_on_loses,
                                   &archive_not_mounted, &actor_without_art};
    for (const RuleGroup& group :
         {script::source_rules, script::shared_rules, script::con::con_rules})
        append(rules, group);
    for (const auto& group : {art_rules(), file_rules()})
        rules.insert(rules.end(), group.begin(), group.end());
    for (const RuleGroup& group : lint::build_rules())
        rules.insert(rules.end(), group.rules.begin(), group.rules.end());
    return rules;
}

Report run_check(const cli::Arguments& arguments) {
    const LoadOrder base = arguments.base();
    Report report;
    Findings& findings = report.findings;
    std::optional<Archive> opened;
    try {
        opened = open_add_on(arguments, findings);
    } catch (const Error& error) {
        return {.findings = {unreadable(error)}, .summary = "checked nothing"};
    }
    if (opened->kind() == ArchiveKind::wad)
        fail(Origin{opened->path().string()},
             "this is a Doom WAD; `wadtex check` and `mapcheck` check those");
    const AddOn add_on(*opened, base, arguments.target(Family::build), findings);
    const Archive& own = add_on.own();
    if (own.entries().empty() && findings.empty())
        fail(Origin{own.path().string()}, "there are no files in it to check");

    const Scripts scripts = check_scripts(add_on, arguments, findings);
    const Art art = check_art(add_on, scripts, findings);
    check_actors(add_on, scripts, art, findings);
    const std::size_t maps = check_maps(add_on, scripts, art, arguments.jobs(), findings);
    check_files(add_on, scripts, findings);
    if (own.kind() != ArchiveKind::folder) // Inside an archive, letter case never matters.
        std::erase_if(findings, [&](const Finding& finding) {
            return finding.rule == &script::file_name_case;
        });
    if (!add_on.has_game())
        findings.push_back(what_was_not_checked(add_on, scripts));

    const std::size_t lines = scripts.definitions.sources.line_count() +
                              (scripts.game ? scripts.game->sources.line_count() : 0);
    report.rules = rules_of_check();
    report.checked = {{own.path().string()}};
    for (const Entry& entry : own.entries())
        report.checked.push_back(own.origin(entry));
    report.target = add_on.target().name;
    report.data = {{"files", own.entries().size()}, {"maps", maps}, {"lines", lines}};
    report.summary =
        fmt::format("checked {}, with {} and {} of script", counted(own.entries().size(), "file"),
                    counted(maps, "map"), counted(lines, "line"));
    return report;
}

} // namespace

cli::Command check_command() {
    return {"check",
            "Check a whole add-on: its scripts, maps, art and every file they name",
            "grptool check mymod --base DUKE3D.GRP",
            {mod_argument, cli::base_option, cli::target_option, cli::palette_option,
             cli::ignore_option, cli::as_grp_option, cli::root_con_option, cli::root_def_option},
            run_check};
}

} // namespace mw::grptool
