#include "cli/command_line.hpp"

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "cli/explain.hpp"
#include "cli/shell_help.hpp"

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

namespace mw::cli {
namespace {

void declare(CLI::App& app, const Option& option) {
    std::string names(option.name);
    if (!option.short_name.empty())
        names = fmt::format("{},{}", option.short_name, names);
    // CLI11 would take a string that is not const for the place to store a flag.
    const std::string help =
        option.name == target_option.name
            ? fmt::format("{}: {}", option.help, fmt::join(target_names(), ", "))
            : std::string(option.help);
    if (option.is_flag()) {
        app.add_flag(names, help);
        return;
    }
    CLI::Option* added = app.add_option(names, CLI::callback_t(), help);
    added->type_name(std::string(option.value))->required(option.is_required());
    if (option.is_repeatable() || !option.is_positional()) // Repeats are refused in our own words.
        added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    if (option.is_repeatable() && option.is_positional())
        added->expected(1, -1)->allow_extra_args();
}

std::string_view example_of(const Command& command) {
    return command.subcommands.empty() ? command.example : example_of(command.subcommands.front());
}

void declare(CLI::App& app, const Command& command) {
    app.footer(fmt::format("Example:\n  {}", example_of(command)));
    if (command.run != nullptr)
        for (const Option& option : command.all_options())
            declare(app, option);
    if (std::ranges::count(command.options, explain_option.name, &Option::name) == 0)
        declare(app, explain_option); // For --help to list.
    app.require_subcommand(0, 1)->allow_extras(command.run == nullptr);
    for (const Command& sub : command.subcommands)
        declare(*app.add_subcommand(std::string(sub.name), std::string(sub.summary)), sub);
}

Invocation invocation_of(const CLI::App& app, const Command& command) {
    std::vector<std::string> names;
    for (const Command& sub : command.subcommands) {
        names.emplace_back(sub.name);
        if (app.got_subcommand(names.back()) && app.remaining().empty())
            return invocation_of(*app.get_subcommand(names.back()), sub);
    }
    if (command.run == nullptr) {
        if (app.remaining().empty())
            fail("name a command: {}", listed(names));
        const std::string typed = app.remaining().front();
        fail("{} is not a command, and one of {} must come first{}", typed, listed(names),
             did_you_mean(typed, names));
    }
    Invocation call{&command, command.all_options()};
    for (const Option& option : call.options) {
        const auto& values = app.get_option(std::string(option.name))->results();
        if (values.size() > 1 && !option.is_repeatable() && !option.is_flag())
            fail("{} can be given only once", option.name);
        call.arguments.set(option, values);
    }
    return call;
}

bool asks_to_explain(std::span<char*> words) {
    return std::ranges::any_of(words, [](std::string_view word) {
        return word.substr(0, word.find('=')) == explain_option.name;
    });
}

// Like --help, these two end the parsing as soon as they are met.
void declare_shell_help(CLI::App& app, const Command& tool) {
    const auto print_and_stop = [](const std::string& text) {
        fmt::print("{}", text);
        throw CLI::Success();
    };
    app.add_option_function<std::string>(
           "--completions",
           [=, &tool](const std::string& shell) { print_and_stop(completions(tool, shell)); },
           "Print the completions for bash, zsh or fish")
        ->type_name("SHELL")
        ->trigger_on_parse();
    app.add_flag_callback(
           "--man", [=, &tool] { print_and_stop(man_page(tool, MW_VERSION)); },
           "Print the man page")
        ->trigger_on_parse();
}

// It needs none of a command's arguments, and skips any that were given.
const Command& explaining_command() {
    static const Command command{
        .options = {explain_option},
        .run = [](const Arguments& arguments) { return explain(arguments.text(explain_option)); }};
    return command;
}

} // namespace

std::optional<Invocation> parse_command_line(const Command& tool, int argc, char** argv) {
    CLI::App app{std::string(tool.summary), std::string(tool.name)};
    app.set_version_flag("--version", fmt::format("{} (Modwright) {}", tool.name, MW_VERSION));
    const bool explains = asks_to_explain({argv, argv + argc});
    const Command& command = explains ? explaining_command() : tool;
    declare(app, command);
    declare_shell_help(app, tool);
    if (explains)
        app.allow_extras();
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return std::nullopt;
    } catch (const CLI::ExtrasError&) {
        std::vector<std::string> extras = app.remaining(true);
        std::erase(extras, "--");
        fail("this command does not take {}; see --help", listed(extras));
    } catch (const CLI::ArgumentMismatch&) { // Only the last word can lack a next for its value.
        fail("{} needs a value; see --help", argv[argc - 1]);
    } catch (const CLI::ParseError& error) {
        fail("{}; see --help", error.what());
    }
    return invocation_of(app, command);
}

} // namespace mw::cli
