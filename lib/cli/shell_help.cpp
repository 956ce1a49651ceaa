#include "cli/shell_help.hpp"

#include "base/name.hpp"
#include "report/report.hpp"

#include <fmt/ranges.h>

namespace mw::cli {
namespace {

// A program without subcommands is its own only command.
std::span<const Command> commands_of(const Command& tool) {
    return tool.subcommands.empty() ? std::span(&tool, 1) : std::span(tool.subcommands);
}

std::vector<Option> named_options(const Command& command) {
    std::vector<Option> options = command.all_options();
    std::erase_if(options, [](const Option& option) { return option.is_positional(); });
    return options;
}

// What the option takes, if that is one of a few words.
std::string choices_of(const Option& option) {
    if (option.name == target_option.name)
        return fmt::format("{}", fmt::join(target_names(), " "));
    return option.name == format_option.name ? fmt::format("{}", fmt::join(format_names, " ")) : "";
}

std::string backslashed(std::string_view text, std::string_view special) {
    std::string escaped;
    for (const char c : text) {
        if (special.find(c) != std::string_view::npos)
            escaped += '\\';
        escaped += c;
    }
    return escaped;
}

std::string bash_completions(const Command& tool) {
    std::string cases;
    for (const Option& option : {target_option, format_option})
        cases += fmt::format("  *,*,{}) words='{}' ;;\n", option.name, choices_of(option));
    std::string names;
    for (const Command& command : tool.subcommands)
        names += fmt::format("{} ", command.name);
    if (!names.empty())
        cases += fmt::format("  1,*) words='{}--help --version' ;;\n", names);
    for (const Command& command : commands_of(tool)) {
        std::string options;
        for (const Option& option : named_options(command))
            options += fmt::format("{} ", option.name);
        cases += fmt::format("  *,{},*) [[ $word != -* ]] || words='{}--help' ;;\n",
                             &command == &tool ? "*" : command.name, options);
    }
    return fmt::format(R"sh(_complete_{0}() {{
  local words= word=${{COMP_WORDS[COMP_CWORD]}}
  case $COMP_CWORD,${{COMP_WORDS[1]}},${{COMP_WORDS[COMP_CWORD - 1]}} in
{1}  esac
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}}
complete -o default -F _complete_{0} {0}
)sh",
                       tool.name, cases);
}

std::string fish_completions(const Command& tool) {
    std::string text;
    for (const Command& command : tool.subcommands)
        text += fmt::format("complete -c {} -n __fish_use_subcommand -f -a {} -d '{}'\n", tool.name,
                            command.name, backslashed(command.summary, "'\\"));
    for (const Command& command : commands_of(tool)) {
        const std::string when =
            &command == &tool ? ""
                              : fmt::format(" -n '__fish_seen_subcommand_from {}'", command.name);
        for (const Option& option : named_options(command)) {
            std::string value = option.is_flag() ? "" : " -r";
            if (const std::string choices = choices_of(option); !choices.empty())
                value = fmt::format(" -x -a '{}'", choices);
            text += fmt::format("complete -c {}{} -l {}{} -d '{}'\n", tool.name, when,
                                option.name.substr(2), value, backslashed(option.help, "'\\"));
        }
    }
    return text;
}

// \& keeps a leading dot or quote from being read as a request.
std::string roff(std::string_view text) {
    return "\\&" + backslashed(text, "-\\");
}

std::string usage_of(const Command& tool, const Command& command) {
    std::string usage(tool.name);
    if (&command != &tool)
        usage += fmt::format(" {}", command.name);
    for (const Option& option : command.options) {
        const std::string name =
            fmt::format("{}{}", option.name, option.is_repeatable() ? "..." : "");
        if (option.is_positional())
            usage += option.is_required() ? " " + name : " [" + name + "]";
    }
    return usage + " [OPTIONS]";
}

std::string man_section(const Command& tool, const Command& command) {
    std::string text =
        fmt::format(".SS {}\n{}.\n", roff(usage_of(tool, command)), roff(command.summary));
    for (const Option& option : command.all_options()) {
        const std::string choices = option.name == target_option.name ? choices_of(option) : "";
        text += fmt::format(".TP\n\\fB{}{}{}\\fR \\fI{}\\fR\n{}{}{}\n", roff(option.short_name),
                            option.short_name.empty() ? "" : ", ", roff(option.name),
                            roff(option.value), roff(option.help), choices.empty() ? "" : ": ",
                            choices);
    }
    return text + fmt::format(".PP\nExample:\n.IP\n{}\n", roff(command.example));
}

} // namespace

std::string completions(const Command& tool, std::string_view shell) {
    if (shell == "bash")
        return bash_completions(tool);
    if (shell == "zsh")
        return "autoload -Uz bashcompinit && bashcompinit\n" + bash_completions(tool);
    if (shell == "fish")
        return fish_completions(tool);
    fail_usage("--completions", "--completions takes one of bash, zsh, fish; not {}", shell);
}

std::string man_page(const Command& tool, std::string_view version) {
    std::string text = fmt::format(".TH {} 1 \"\" \"Modwright {}\"\n.SH NAME\n{} \\- {}\n"
                                   ".SH SYNOPSIS\n",
                                   to_upper(tool.name), version, tool.name, tool.summary);
    for (const Command& command : commands_of(tool))
        text += fmt::format("{}\n.br\n", roff(usage_of(tool, command)));
    text += ".SH DESCRIPTION\n";
    for (const Command& command : commands_of(tool))
        text += man_section(tool, command);
    return text + ".SH EXIT STATUS\n"
                  "0 if done, 1 if errors were found, 2 if the command could not run.\n"
                  ".SH FILES\n.TP\nmodwright.toml\nA project's options, waivers and baseline.\n"
                  ".SH SEE ALSO\nThe manual, in share/doc/modwright/docs.\n";
}

} // namespace mw::cli
