#pragma once

#include "cli/arguments.hpp"

// The files that `modwright init` gives a project.
namespace mw::cli {

inline constexpr std::string_view baseline_file_name = "modwright-baseline.json";

// A project file for `folder` that stores what `arguments` has for `options`, and makes
// `modwright check` fail on any warning that is not in the baseline.
std::string project_file_text(const Path& folder, std::span<const Option> options,
                              const Arguments& arguments);

struct Workflow {
    std::string action;            // "OWNER/REPOSITORY@TAG".
    std::string folder;            // The project's, from the top of its repository.
    std::vector<std::string> base; // From that folder, where it is not the project file's.
};

// This version's action in the repository that it was built from. Empty if the build was not told.
std::string own_action();

std::string workflow_text(const Workflow& workflow);

} // namespace mw::cli
