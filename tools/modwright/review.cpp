#include "commands.hpp"

#include "base/outputs.hpp"
#include "base/text.hpp"
#include "cli/check_command.hpp"
#include "cli/mod_options.hpp"
#include "cli/progress.hpp"
#include "report/html.hpp"
#include "report/paths.hpp"
#include "review/changes.hpp"
#include "review/git_version.hpp"

namespace mw::modwright {
namespace {

constexpr cli::Option since_option{"--since", "GIT_REF",
                                   "Compare MOD with what this branch, tag or commit has"};
constexpr cli::Option review_output =
    cli::output_option("DIR", "The folder for index.html and summary.md", cli::Count::optional);

class Review {
public:
    explicit Review(const cli::Arguments& arguments)
        : arguments_(arguments), output_(arguments.path(review_output)) {}

    Report run() {
        const std::vector<Path> mods = arguments_.paths(cli::mod_argument);
        const bool is_of_git = arguments_.has(since_option);
        if (is_of_git ? mods.empty() : mods.size() != 2)
            fail("name two versions, OLD and NEW, or one MOD and --since GIT_REF; see --help");
        if (!output_.empty())
            check_outputs();
        if (is_of_git)
            for (const Path& mod : mods)
                compare(review::GitVersion(mod, arguments_.text(since_option)).path(), mod);
        else
            compare(mods[0], mods[1]);
        return finish();
    }

private:
    void check_outputs() const {
        const bool force = arguments_.has(cli::force_option);
        html::check_page_output(output_ / "index.html", force);
        check_output(output_ / "summary.md", force, [](const Path& old) {
            return is_review_markdown(read_file(old).text()) ? "" : "it is not a review's summary";
        });
    }

    // An earlier review that lies in the mod's folder is no part of the mod.
    cli::Arguments arguments_for(const Path& mod) const {
        cli::Arguments arguments = arguments_;
        std::vector<std::string> ignored = cli::mod_options(arguments).ignore;
        const Path inside = path_from(absolute(mod).lexically_normal(), output_.string());
        if (!inside.empty() && inside.is_relative() && inside != ".")
            ignored.push_back("/" + inside.generic_string());
        arguments.set(cli::ignore_option, std::move(ignored));
        return arguments;
    }

    void compare(const Path& before, const Path& after) {
        cli::Arguments arguments = arguments_for(after);
        const auto checked = [&](const Path& path) {
            arguments.set(cli::mod_argument, {path.generic_string()});
            Report report = cli::check_command({}).run(arguments);
            target_ = report.target;
            return review::Version{path, std::move(report.findings)};
        };
        const review::Version was = checked(before);
        const review::Version is = checked(after);
        add_changes(changes_, was, is, cli::mod_options(arguments),
                    {.output = output_,
                     .jobs = arguments.jobs(),
                     .force = arguments.has(cli::force_option),
                     .progress = cli::progress_bar});
    }

    Report finish() {
        Report report{.findings = changes_.new_findings,
                      .summary = fmt::format("changed {} and fixed {}",
                                             counted(changes_.files.size(), "file"),
                                             counted(changes_.fixed_findings.size(), "finding")),
                      .target = target_};
        Value::List files;
        for (const auto& [change, name] : changes_.files) {
            report.lines.push_back(fmt::format("{:<7} {}", change, name));
            files.emplace_back(Value::Object{{"file", name}, {"change", change}});
        }
        Value::List fixed;
        for (const Finding& finding : changes_.fixed_findings) {
            report.lines.push_back(fmt::format("fixed   {}: {} [{}]", location_of(finding),
                                               finding.message, finding.rule->name));
            fixed.emplace_back(finding_value(finding.rule->name, finding));
        }
        report.data = {{"files", std::move(files)}, {"fixed", std::move(fixed)}};
        if (!output_.empty())
            report.after_review = [changes = std::move(changes_),
                                   output = output_](const Report& reviewed) mutable {
                changes.new_findings = reviewed.findings;
                write_file(output / "index.html", review_page(changes, closing_line(reviewed)));
                write_file(output / "summary.md", review_markdown(changes, closing_line(reviewed)));
            };
        return report;
    }

    const cli::Arguments& arguments_;
    Path output_;
    ModChanges changes_;
    std::string target_;
};

} // namespace

cli::Command review_command() {
    std::vector<cli::Option> options = cli::check_options();
    options.insert(options.begin(), {cli::mod_argument, since_option, review_output});
    return {.name = "review",
            .summary = "Show what a change does: give two versions, or one and --since",
            .example = "modwright review old/mymod.pk3 mymod.pk3 --base DOOM2.WAD -o review",
            .options = std::move(options),
            .run = [](const cli::Arguments& arguments) { return Review(arguments).run(); },
            .judges = true};
}

} // namespace mw::modwright
