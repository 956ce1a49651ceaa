#pragma once

#include "cli/arguments.hpp"
#include "report/baseline.hpp"

namespace mw::cli {

// What --baseline and --write-baseline do to a run.
class BaselineOptions {
public:
    // Throws if the file will not do, so that no work is wasted. `top` is the project's folder.
    BaselineOptions(const Arguments& arguments, const Path& top);

    // Stores the report's findings if that was asked for, and takes out those that are accepted.
    void apply(Report& report);

private:
    Baseline baseline_;
    Path output_;
};

} // namespace mw::cli
