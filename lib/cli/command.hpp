#pragma once

#include "cli/arguments.hpp"
#include "report/report.hpp"

namespace mw::cli {

// A tool, or one of its subcommands. It has either `run` or `subcommands`.
struct Command {
    std::string_view name;
    std::string_view summary;
    std::string_view example; // A whole command line.
    std::vector<Option> options;
    Report (*run)(const Arguments&) = nullptr;
    std::vector<Command> subcommands;
    bool prints_report = true; // Not if its output is a file's own bytes.
    bool reads_project_file = true;
    bool judges = name.ends_with("check");

    // Its findings are its whole result, so it takes a baseline.
    bool is_check() const { return judges; }
    // Its own, and those that every command of its kind has.
    std::vector<Option> all_options() const;
};

// The whole of a tool's main(): reads the arguments, runs the command, prints its report or its
// error, and returns the exit status.
int run_tool(const Command& tool, int argc, char** argv);

} // namespace mw::cli
