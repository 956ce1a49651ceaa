#pragma once

#include "shots/batch.hpp"

namespace mw::shots {

struct CheckOptions {
    Path accepted;
    Path output;               // For new shots, differences, and what an update takes out.
    bool keeps_passes = false; // The output gets every new shot, and not just those that fail.
    bool updates = false;
    double tolerance = 0; // The percentage of a shot's pixels that may differ.
    ShowMap show;         // May be empty.
};

struct CheckResult {
    BatchResult batch;
    std::size_t shots = 0;
    std::size_t changes = 0; // Shots that failed or, in an update, were accepted or taken out.
};

// Takes the shots again, and compares them with the accepted ones.
CheckResult check_shots(const MapList& list, const BatchOptions& batch_options,
                        const CheckOptions& options);

} // namespace mw::shots
