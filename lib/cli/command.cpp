#include "cli/command.hpp"

#include "base/input_log.hpp"
#include "base/name.hpp"
#include "base/outputs.hpp"
#include "base/text.hpp"
#include "cli/baseline_options.hpp"
#include "cli/command_line.hpp"
#include "cli/project_file.hpp"
#include "lint/registry.hpp"
#include "report/causes.hpp"

#include <algorithm>
#include <cstdlib>

namespace mw::cli {
namespace {

enum ExitStatus { done = 0, errors_found = 1, could_not_run = 2 };

std::vector<Path> paths_in_role(const Invocation& call, Role role) {
    std::vector<Path> paths;
    for (const Option& option : call.options)
        if (option.role == role)
            for (Path& path : call.arguments.paths(option))
                paths.push_back(std::move(path));
    return paths;
}

// Windows leaves this to each program. Doing it for input paths alone keeps `*.MAP` from meaning
// the working folder's maps where it names an archive's.
void expand_input_wildcards(Invocation& call) {
    for (const Option& option : call.options) {
        if (option.role != Role::input)
            continue;
        std::vector<std::string> expanded;
        for (const std::string& typed : call.arguments.texts(option)) {
            std::error_code ignored;
            const std::vector<Path> matches =
                exists(Path(typed), ignored) ? std::vector<Path>() : expand_wildcards(typed);
            if (matches.size() > 1 && !option.is_repeatable())
                fail_usage(option.name, "{} takes one path, and {} matches {}", option.name, typed,
                           matches.size());
            if (matches.empty())
                expanded.push_back(typed);
            for (const Path& match : matches)
                expanded.push_back(match.generic_string());
        }
        call.arguments.set(option, std::move(expanded));
    }
}

void check_paths(const Invocation& call) {
    for (const Path& input : paths_in_role(call, Role::input)) {
        std::error_code error;
        if (!exists(input, error))
            fail(Origin{input.string()}, "{}{}", error ? error.message() : "no such file or folder",
                 input == call.arguments.path(baseline_option)
                     ? fmt::format("; --write-baseline {} makes it", input.string())
                     : "");
        InputLog::add(input);
    }
    // Before any work is done. What else may be replaced, each command knows best.
    for (const Path& output : paths_in_role(call, Role::output))
        check_output(output, true, {});
}

bool wants_colour() {
    const char* no_colour = std::getenv("NO_COLOR");
    return is_terminal(stdout) && (no_colour == nullptr || *no_colour == '\0');
}

// For what is about the run, not about a file.
void tell(const Command& tool, Severity severity, std::string_view message) {
    const std::string word = severity_word(severity, wants_colour() && is_terminal(stderr));
    std::fputs(fmt::format("{}: {}: {}\n", tool.name, word, printable(message)).c_str(), stderr);
}

Folding folding_for(const Invocation& call) {
    if (call.arguments.has(no_fold_option))
        return Folding::none;
    // Errors that stopped a job are a list of things to fix before it can be run again.
    return call.command->is_check() ? Folding::all : Folding::all_but_errors;
}

std::string formatted(const Report& report, Format format, const Command& tool,
                      const Invocation& call) {
    switch (format) {
    case Format::json:
        return format_json(report);
    case Format::github:
        return format_github(report);
    case Format::sarif:
        return format_sarif(report, tool.name, MW_VERSION);
    case Format::text:
        break;
    }
    return format_text(report, wants_colour(), folding_for(call));
}

void print(const std::string& text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        fail("cannot write to standard output");
}

// Runs the command, and lets the project file and the baseline decide what is left to report.
Report reviewed_report(const Invocation& call, const Policy& policy) {
    BaselineOptions baseline(call.arguments, policy.top);
    Report report = call.command->run(call.arguments);
    apply_policy(policy, report, call.command->is_check());
    baseline.apply(report);
    if (!call.arguments.has(no_fold_option))
        report.findings = merge_by_cause(std::move(report.findings));
    if (report.after_review)
        report.after_review(report);
    return report;
}

// `typed` is empty for the project file's target, which may be meant for the project's other games.
void tell_if_target_unused(const Command& tool, const std::string& typed, const Report& report) {
    if (!typed.empty() && !report.target.empty() &&
        std::ranges::count(split_words(report.target, ", "), to_lower(typed)) == 0)
        tell(tool, Severity::note,
             fmt::format("--target {} does not apply to this input, so the rules of {} were used",
                         typed, report.target));
}

ExitStatus run(const Command& tool, Invocation& call, const Policy& policy,
               const std::string& typed_target) {
    if (call.arguments.has(write_baseline_option)) // The project's own may not exist yet.
        call.arguments.set(baseline_option, {});
    const Arguments& arguments = call.arguments;
    const auto format = arguments.choice<Format>(format_option, format_names);
    arguments.requested_target(); // A mistyped name stops even a run that would not need it.
    expand_input_wildcards(call);
    check_paths(call);

    const Report report = reviewed_report(call, policy);
    // Printing nothing still flushes, and so finds out if the command's own output was lost.
    print(call.command->prints_report ? formatted(report, format.value_or(Format::text), tool, call)
                                      : "");
    tell_if_target_unused(tool, typed_target, report);
    const bool failed =
        has_errors(report.findings) ||
        (arguments.has(strict_option) && count(report.findings, Severity::warning) > 0);
    return failed ? errors_found : done;
}

// An error about a value names its option, or the path that the value is.
bool is_about(const Error& error, const Option& option, const Arguments& arguments) {
    if (const auto* usage = dynamic_cast<const UsageError*>(&error))
        return usage->option() == option.name;
    return option.role == Role::input &&
           std::ranges::count(arguments.texts(option), error.origin().file) > 0;
}

ExitStatus run_in_project(const Command& tool, Invocation call) {
    const std::string typed_target = call.arguments.text(target_option);
    Policy policy;
    std::vector<StoredOption> stored;
    if (const auto project =
            call.command->reads_project_file ? ProjectFile::find() : std::nullopt) {
        stored = project->fill_in(tool, call.options, call.arguments);
        policy = project->policy(tool);
    }
    policy.known_rules = lint::all_rules();
    try {
        return run(tool, call, policy, typed_target);
    } catch (const Error& error) {
        for (const auto& [option, place] : stored)
            if (is_about(error, option, call.arguments))
                fail("{}: {}", place, error.what());
        throw;
    }
}

} // namespace

std::vector<Option> Command::all_options() const {
    std::vector<Option> all = options;
    all.insert(all.end(), {format_option, jobs_option, strict_option, no_fold_option});
    if (is_check())
        all.insert(all.end(), {baseline_option, write_baseline_option});
    if (std::ranges::count(all, Role::output, &Option::role) > 0)
        all.push_back(force_option);
    return all;
}

int run_tool(const Command& tool, int argc, char** argv) {
    prepare_process();
    const InputLog inputs;
    try {
        std::optional<Invocation> call = parse_command_line(tool, argc, argv);
        return call ? run_in_project(tool, std::move(*call)) : done;
    } catch (const std::exception& error) {
        tell(tool, Severity::error, error.what());
        return could_not_run;
    }
}

} // namespace mw::cli
