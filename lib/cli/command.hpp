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

    // Its findings are its whole result, so it takes a baseline.
    bool is_check() const { return name.ends_with("check"); }
};

inline constexpr Option no_fold_option{"--no-fold", "",
                                       "Print every finding, however many are of one kind"};
inline constexpr Option baseline_option{
    "--baseline", "FILE.json", "Show only the findings that are not in this file", Role::input};
inline constexpr Option write_baseline_option{
    "--write-baseline", "FILE.json", "Accept the present findings, and store them for --baseline",
    Role::output};

// The whole of a tool's main(): reads the arguments, runs the command, prints its report or its
// error, and returns the exit status.
int run_tool(const Command& tool, int argc, char** argv);

} // namespace mw::cli
