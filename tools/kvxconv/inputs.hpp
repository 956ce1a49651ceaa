#pragma once

#include "base/finding.hpp"
#include "cli/arguments.hpp"

#include <functional>

namespace mw::kvxconv {

inline constexpr cli::Option models_argument{
    "MODEL", "", "KVX, KV6 or VOX files, or folders or archives of them", cli::Role::input,
    cli::Count::some};

// A model that has been found but not yet read.
struct Input {
    std::string name; // Below the folder or archive that it was found in.
    Origin origin;
    Path path;                         // Empty for one in an archive.
    std::optional<ArchivedFile> entry; // Only for one in an archive.

    Blob read() const { return entry ? entry->read() : read_file(path); }
};

struct Inputs {
    std::vector<Input> models;
    bool is_batch = false; // Anything but one model named by itself.
};

// Nothing for a file that is neither an archive nor a folder.
std::optional<Archive> open_if_archive(const Path& path);

// Throws if there are none.
Inputs find_inputs(const cli::Arguments& arguments);

// Runs `work` on each model's number, in parallel, and gathers the findings in order. A model that
// turns out to be damaged gives a finding, unless `damage_is_fatal`. Other errors end the run.
Findings for_each_input(const Inputs& inputs, int threads,
                        const std::function<Findings(std::size_t)>& work,
                        bool damage_is_fatal = false);

} // namespace mw::kvxconv
