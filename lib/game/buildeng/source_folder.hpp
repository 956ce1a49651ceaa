#pragma once

#include "base/finding.hpp"
#include "game/mod_options.hpp"

namespace mw::build {

// A mod's folder as `pack` sees it: less the files that are ignored, and with ART files in place of
// the PNGs that a tiles.toml describes.
Archive as_packed(const Archive& folder, const LoadOrder& base, const ModOptions& options,
                  Findings& findings);

} // namespace mw::build
