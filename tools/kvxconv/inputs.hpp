#pragma once

#include "base/finding.hpp"
#include "cli/arguments.hpp"

#include <functional>

namespace mw::kvxconv {

inline constexpr cli::Option models_argument{
    "MODEL", "", "KVX, KV6 or VOX files, or folders or archives of them", cli::Role::input,
    cli::Count::some};

struct Inputs {
    std::vector<Archive> packs; // The folders and archives that were named.
    std::vector<ArchivedFile> models;
    std::vector<Error> damage; // Of the archives that could not be opened.

    // Anything but one model named by itself.
    bool is_batch() const { return !packs.empty() || models.size() + damage.size() > 1; }
};

// Throws if there are none.
Inputs find_inputs(const cli::Arguments& arguments);

// Runs `work` on each model's number, in parallel, and gathers the findings in order. A damaged
// model or archive gives a finding, unless `damage_is_fatal`. Other errors end the run.
Findings for_each_input(const Inputs& inputs, int threads,
                        const std::function<Findings(std::size_t)>& work,
                        bool damage_is_fatal = false);

} // namespace mw::kvxconv
