#pragma once

#include "support/paths.hpp"

#include <nlohmann/json_fwd.hpp>

namespace mw::test {

struct Outcome {
    int status = 0; // 128 + n if signal n ended the program.
    std::string out;
    std::string err;

    // For runs with --format json.
    nlohmann::json json() const;
    std::vector<std::string> rules() const;
};

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

// Runs any program, with `folder` as its working folder.
Outcome run_program(const Scratch& folder, const Path& program,
                    const std::vector<std::string>& arguments);

// Runs one of the built tools.
Outcome run(const Scratch& folder, std::string_view tool,
            const std::vector<std::string>& arguments);

} // namespace mw::test
