#include "base/parallel.hpp"
#include "base/text.hpp"
#include "commands.hpp"
#include "lint/scripts.hpp"
#include "options.hpp"
#include "script/rules.hpp"

#include <algorithm>

namespace mw::conc {
namespace {

constexpr cli::Option roots_argument{"ROOT", "",
                                     "A script, or an add-on's folder or archive to check those "
                                     "that the game would start from",
                                     cli::Role::input, cli::Count::some};

std::vector<const Rule*> rules_looked_for() {
    std::vector<const Rule*> rules{&unreadable_file};
    for (const RuleGroup& group : lint::script_rule_groups())
        append(rules, group);
    // Whether these are depends on the language and the options.
    for (const Rule* rule :
         {&script::missing_file, &script::file_name_case, &script::script_not_loaded})
        std::erase(rules, rule);
    return rules;
}

Report run_check(const cli::Arguments& arguments) {
    const ModOptions options = cli::mod_options(arguments);
    for (const Path& base : options.base) // One that is damaged stops the run.
        Archive::open(base);
    Report report{.rules = rules_looked_for()};
    std::size_t lines = 0;
    std::vector<std::string> targets;
    std::string remarks;
    for (lint::ScriptCheck& checked :
         parallel_map(arguments.paths(roots_argument), options.jobs, [&](const Path& path) {
             return lint::check_scripts(path, options, arguments.has(files_option));
         })) {
        append(report.findings, std::move(checked.findings));
        std::ranges::move(checked.files, std::back_inserter(report.checked));
        lines += checked.lines;
        if (checked.target != nullptr && std::ranges::count(targets, checked.target->name) == 0)
            targets.emplace_back(checked.target->name);
        if (!checked.remark.empty())
            remarks = ", " + checked.remark;
    }
    drop_repeats(report.findings);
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
            {roots_argument, cli::target_option, cli::base_option, cli::dialect_option,
             cli::module_option, files_option, cli::ignore_option, cli::game_option,
             cli::deh_option, cli::root_con_option, cli::root_def_option},
            run_check};
}

} // namespace mw::conc
