#pragma once

#include "archive/archive.hpp"
#include "base/finding.hpp"
#include "game/mod_options.hpp"

// From a mod's sources to its archive. Nothing is written if there is an error among the findings.
namespace mw::build {

extern const Rule path_flattened;

struct PackSources {
    std::vector<std::string> paths; // Folders, files, and @LIST for a file that names more.
    bool follow_links = false;      // Also those that lead out of their folder.
    bool only_changed = false;      // A file that the base has with the same bytes is left out.
};

// Writes a GRP or ZIP, as the name of `output` says, and returns the names in it.
std::vector<std::string> pack(const PackSources& sources, const Path& output, bool force,
                              const ModOptions& options, Findings& findings);

struct AddedFiles {
    std::size_t added = 0;
    std::vector<std::string> replaced;
};

// Adds to a GRP or ZIP in place. PNG tiles are laid over the ART files that it already holds.
AddedFiles add_to_archive(const PackSources& sources, const Path& archive,
                          const ModOptions& options, Findings& findings);

// For commands that show what an input holds: a folder as it would be packed, and anything else as
// it is. Only what kept a file out is reported.
Archive contents_to_show(const Archive& input, const ModOptions& options, Findings& findings);

} // namespace mw::build
