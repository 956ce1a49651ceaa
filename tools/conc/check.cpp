#include "base/parallel.hpp"
#include "base/text.hpp"
#include "commands.hpp"
#include "con_language.hpp"
#include "ded_language.hpp"
#include "game/buildeng/definitions.hpp"
#include "game/doomsday.hpp"
#include "script/add_on_roots.hpp"
#include "script/con/rules.hpp"
#include "script/ded/rules.hpp"
#include "script/voxel_writer.hpp"
#include "target/buildeng/def_dialect.hpp"

#include <algorithm>
#include <set>

namespace mw::conc {
namespace {

constexpr cli::Option roots_argument{"ROOT", "",
                                     "A script, or an add-on's folder or archive to check those "
                                     "that the game would start from",
                                     cli::Role::input, cli::Count::some};

struct Checked {
    Findings findings;
    std::vector<Origin> files;
    std::size_t lines = 0;
    std::string target;
    std::string remark;
};

void add_reading(Checked& checked, const Reading& reading) {
    append(checked.findings, reading.sources.findings());
    std::ranges::move(reading.sources.files(), std::back_inserter(checked.files));
    checked.lines += reading.sources.line_count();
    checked.target = reading.target->name;
    checked.remark = reading.remark;
}

// The base's warnings are nothing that the add-on's author can mend.
void drop_base_warnings(Findings& findings, const Archive& add_on) {
    std::set<std::string> own{add_on.path().string()};
    for (const Entry& entry : add_on.entries())
        own.insert(add_on.origin(entry).describe());
    std::erase_if(findings, [&](const Finding& finding) {
        return finding.severity != Severity::error && !own.contains(finding.origin.describe());
    });
}

void check_add_on(Checked& checked, const Archive& add_on, const LoadOrder& base,
                  const cli::Arguments& arguments) {
    if (const auto reading = read_ded_add_on(add_on, arguments))
        return add_reading(checked, *reading);
    const LoadOrder files = base.with(add_on);
    const Target& target = arguments.target(Family::build);
    script::NamedRoots named = script::find_named_roots(
        add_on, files, target,
        {arguments.text(cli::root_con_option), arguments.text(cli::root_def_option)},
        checked.findings);
    // `as` tells the language, since a root that was named may have any extension.
    const auto check = [&](const ArchivedFile& root, std::string_view as) {
        const Reading reading =
            language_of(as).read({arguments, root.read(), script::FileSearch(files)});
        add_reading(checked, reading);
        if (!named.def && !reading.def_name.empty())
            named.def = files.find(script::tidy_path(reading.def_name));
    };
    const auto guess = [&](script::RootKind kind, bool was_named) {
        for (const ArchivedFile& root : script::guess_roots(
                 kind, add_on, files, target, checked.files, was_named, checked.findings))
            check(root, root.name());
    };

    if (const auto game = named.con ? named.con : build::find_root_con(files, target))
        check(*game, "a.con");
    guess(script::RootKind::con, named.con.has_value());
    for (const ArchivedFile& root : build::find_definition_roots(files, target))
        if (!named.def || equal_ignoring_case(root.name(), def_dialect(target).voxel_list))
            check(root, root.name());
    if (named.def)
        check(*named.def, "a.def");
    guess(script::RootKind::def, named.def.has_value());

    if (checked.files.empty() && checked.findings.empty())
        fail_usage({}, "{} holds no script that {} starts from; name the script itself",
                   add_on.path().string(), target.title);
    drop_base_warnings(checked.findings, add_on);
}

Checked check_root(const Path& path, const LoadOrder& base, const cli::Arguments& arguments) {
    Checked checked;
    try {
        if (const Archive input = Archive::open_any(path); input.kind() != ArchiveKind::loose_file)
            check_add_on(checked, input, base, arguments);
        else
            add_reading(checked, language_of(path).read(open_root(path, base, arguments)));
    } catch (const Error& error) {
        checked.findings.push_back(unreadable(error));
    }
    return checked;
}

std::vector<const Rule*> rules_of_check() {
    std::vector<const Rule*> rules{&unreadable_file};
    for (const RuleGroup& group : {script::source_rules, script::shared_rules,
                                   script::con::con_rules, script::ded::ded_rules})
        append(rules, group);
    return rules;
}

Report run_check(const cli::Arguments& arguments) {
    const LoadOrder base = arguments.base();
    Report report;
    std::size_t lines = 0;
    std::vector<std::string> targets;
    std::string remarks;
    for (Checked& checked :
         parallel_map(arguments.paths(roots_argument), arguments.jobs(),
                      [&](const Path& path) { return check_root(path, base, arguments); })) {
        append(report.findings, std::move(checked.findings));
        std::ranges::move(checked.files, std::back_inserter(report.checked));
        lines += checked.lines;
        if (!checked.target.empty() && std::ranges::count(targets, checked.target) == 0)
            targets.push_back(checked.target);
        if (!checked.remark.empty())
            remarks = ", " + checked.remark;
    }
    script::drop_repeats(report.findings);
    report.rules = rules_of_check();
    // Whether the first three are looked for depends on the language and the options.
    report.unsought = {&script::missing_file,      &script::file_name_case,
                       &script::script_not_loaded, &script::lost_in_conversion,
                       &action_not_modelled,       &doomsday::missing_sprite_frame};
    report.target = listed(targets);
    report.data = {{"files", report.checked.size()}, {"lines", lines}};
    report.summary = fmt::format("checked {} in {}{}", counted(lines, "line"),
                                 counted(report.checked.size(), "file"), remarks);
    return report;
}

} // namespace

cli::Command check_command() {
    return {"check",
            "Find the mistakes in scripts, and what the target would refuse",
            "conc check GAME.CON duke3d.def --base DUKE3D.GRP",
            {roots_argument, cli::target_option, cli::base_option, dialect_option, module_option,
             files_option, game_option, cli::root_con_option, cli::root_def_option},
            run_check};
}

} // namespace mw::conc
