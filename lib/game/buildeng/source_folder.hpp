#pragma once

#include "base/finding.hpp"
#include "game/mod_options.hpp"

namespace mw::build {

// The files of a mod's folder as `pack` sees them: less those that are ignored, and with ART files
// in place of the PNGs that a tiles.toml describes.
std::vector<NamedFile> source_files(const Archive& folder, const LoadOrder& base,
                                    const ModOptions& options, Findings& findings);

} // namespace mw::build
