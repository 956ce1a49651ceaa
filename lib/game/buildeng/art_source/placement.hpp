#pragma once

#include "game/buildeng/art_source/manifest.hpp"

#include "archive/load_order.hpp"
#include "base/finding.hpp"

// Which PNG goes into which ART file.
namespace mw::build {

extern const Rule png_not_a_tile;
extern const Rule tile_misplaced;

// An ART file to be built.
struct PlannedArt : DeclaredArt {
    std::map<int, const Entry*> pngs;
    std::optional<Blob> replaced;     // The base's file of the same name.
    bool inherits_attributes = false; // A PNG that has no settings gets those of the base's tile.
};

// `source` holds the files of the folder that `manifest` describes. A PNG that has no place gets a
// finding.
std::vector<PlannedArt> plan_art(const Archive& source, const Manifest& manifest,
                                 const LoadOrder& base, Findings& findings);

} // namespace mw::build
