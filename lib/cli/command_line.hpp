#pragma once

#include "cli/command.hpp"

namespace mw::cli {

struct Invocation {
    const Command* command;
    std::vector<Option> options; // The command's own, and those that every command has.
    Arguments arguments;
};

// Nothing if the line asked for --help or --version, which has then been printed.
std::optional<Invocation> parse_command_line(const Command& tool, int argc, char** argv);

} // namespace mw::cli
