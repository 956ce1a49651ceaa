#pragma once

#include <optional>
#include <string>
#include <vector>

namespace mw {

// Runs the program that the first word names, from the search path and without a shell, and waits
// for it. Gives its exit status, or nothing if it could not be started.
std::optional<int> run_child_process(std::vector<std::string> words);

} // namespace mw
