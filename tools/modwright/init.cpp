#include "commands.hpp"

#include "archive/ignore_list.hpp"
#include "archive/stub_file.hpp"
#include "base/outputs.hpp"
#include "base/text.hpp"
#include "cli/check_command.hpp"
#include "cli/mod_options.hpp"
#include "cli/new_project.hpp"
#include "cli/project_file.hpp"
#include "game/mod_description.hpp"
#include "game/mod_folders.hpp"
#include "game/stub.hpp"
#include "report/baseline.hpp"
#include "report/causes.hpp"
#include "report/paths.hpp"

#include <algorithm>
#include <map>

namespace mw::modwright {
namespace {

constexpr cli::Option folder_argument{"DIR", "", "The project's folder (default: the working one)",
                                      cli::Role::input};
constexpr cli::Option github_option{"--github", "", "Also write a workflow for GitHub Actions",
                                    cli::Role::writes};
constexpr cli::Option action_option{"--action", "OWNER/REPO@TAG",
                                    "Where that workflow gets Modwright", cli::Role::writes};
constexpr cli::Option accept_errors_option{
    "--accept-errors", "", "Put today's errors into the baseline too", cli::Role::writes};

// Sets a project up. Nothing is written until all is known to be writable.
class Init {
public:
    explicit Init(const cli::Arguments& arguments)
        : arguments_(arguments),
          folder_(arguments.has(folder_argument) ? arguments.path(folder_argument) : ".") {}

    Report run() {
        if (!is_directory(folder_))
            fail(Origin{folder_.string()}, "not a folder; name the one that holds the project");
        const bool is_set_up =
            holds_data(in_folder(cli::project_file_name)) && !arguments_.has(cli::force_option);
        if (!is_set_up)
            add_project();
        else if (arguments_.has(github_option))
            read_project();
        else
            fail(Origin{in_folder(cli::project_file_name).string()},
                 "not replaced, since the project is set up; `modwright check` checks it, and "
                 "--force replaces it");
        if (arguments_.has(github_option))
            add_workflow();
        write_files();
        return std::move(report_);
    }

private:
    Path in_folder(const Path& name) const { return (folder_ / name).lexically_normal(); }

    void say(std::string_view label, const std::string& text) {
        if (!text.empty())
            report_.lines.push_back(fmt::format("{:<9} {}", label, text));
    }

    void add_file(const Path& path, std::string_view text) {
        files_[path] = Bytes(text.begin(), text.end());
    }

    void find_mod() {
        const ModFolders found = find_mod_folders(
            without_ignored(Archive::open(folder_), cli::mod_options(arguments_).ignore));
        std::vector<std::string> mods(found.folders.size());
        std::ranges::transform(found.folders, mods.begin(), [&](const std::string& name) {
            return in_folder(name).generic_string();
        });
        if (mods.empty())
            mods.push_back(folder_.generic_string());
        arguments_.set(cli::mod_argument, mods);

        const ModDescription mod = describe_mods(
            open_mods(arguments_.paths(cli::mod_argument), cli::mod_options(arguments_)));
        if (mod.target != nullptr && !arguments_.has(cli::target_option))
            arguments_.set(cli::target_option, {std::string(mod.target->name)});
        say("mod", listed(mods));
        say("left out", listed(found.left_out, 5));
        say("game", listed(mod.games));
        say("base", listed(arguments_.texts(cli::base_option)));
        say("scripts", listed(mod.root_scripts));
    }

    void add_project() {
        find_mod();
        const cli::Command check = cli::check_command({});
        Report accepted = check.run(arguments_);
        say("target", accepted.target);
        report_.summary = accepted.summary;
        report_.data = accepted.data;
        report_.target = accepted.target;

        if (!arguments_.has(accept_errors_option)) {
            const auto is_error = [](const Finding& f) { return f.severity == Severity::error; };
            std::ranges::copy_if(accepted.findings, back_inserter(report_.findings), is_error);
            std::erase_if(accepted.findings, is_error);
        }
        say("accepted", counted(count_causes(accepted.findings), "finding"));
        Baseline baseline(canonical(folder_));
        baseline.update(accepted);
        add_file(in_folder(cli::baseline_file_name), baseline.text());
        add_file(in_folder(cli::project_file_name),
                 cli::project_file_text(folder_, check.options, arguments_));
    }

    void read_project() {
        const cli::ProjectFile project(read_file(in_folder(cli::project_file_name)));
        project.fill_in(program(), {&cli::base_option, 1}, arguments_);
    }

    // A runner has only the repository, so a base from outside it goes there as a stub.
    std::vector<std::string> base_for_runner(const Path& top) {
        std::vector<std::string> paths;
        bool has_stubs = false;
        for (const Path& base : arguments_.paths(cli::base_option)) {
            Path path = weakly_canonical(absolute(base));
            if (Path(path_from(top, path.string())).is_absolute()) {
                path = top / ".github" / (canonical(base).filename().string() + ".stub");
                files_[proximate(path)] = make_stub(Archive::open(base));
                has_stubs = true;
            }
            paths.push_back(path.lexically_relative(canonical(folder_)).generic_string());
        }
        return has_stubs ? paths : std::vector<std::string>();
    }

    void add_workflow() {
        const Path here = canonical(folder_);
        const Path top = nearest_folder_with(".git", here).value_or(here);
        cli::Workflow workflow{arguments_.has(action_option) ? arguments_.text(action_option)
                                                             : cli::own_action(),
                               here.lexically_relative(top).generic_string(), base_for_runner(top)};
        if (workflow.action.empty()) {
            workflow.action = "YOUR_ACCOUNT/modwright@main";
            say("to do", "this build does not know its repository: in the workflow, replace "
                         "YOUR_ACCOUNT with the account that holds Modwright");
        }
        add_file(proximate(top / ".github/workflows/modwright.yml"), cli::workflow_text(workflow));
    }

    void write_files() {
        for (const auto& [path, bytes] : files_)
            check_output(path, arguments_.has(cli::force_option), unless_identical(bytes));
        Value::List written;
        for (const auto& [path, bytes] : files_) {
            write_file(path, bytes);
            say("wrote", path.generic_string());
            written.emplace_back(path.generic_string());
        }
        report_.data.push_back({"written", std::move(written)});
        if (has_errors(report_.findings))
            say("to do", "`modwright check` fails until these errors are fixed, or accepted with "
                         "`modwright check --write-baseline modwright-baseline.json`:");
    }

    cli::Arguments arguments_; // With what was found, they are those of the first check.
    Path folder_;
    std::map<Path, Bytes> files_;
    Report report_;
};

} // namespace

cli::Command init_command() {
    std::vector<cli::Option> options = cli::check_options();
    options.insert(options.begin(), folder_argument);
    options.insert(options.end(),
                   {github_option, action_option, accept_errors_option, cli::force_option});
    return {.name = "init",
            .summary = "Set a project up, so that `modwright check` fails on what is new",
            .example = "modwright init --base DOOM2.WAD --github",
            .options = std::move(options),
            .run = [](const cli::Arguments& arguments) { return Init(arguments).run(); },
            .reads_project_file = false};
}

} // namespace mw::modwright
