#pragma once

#include "base/finding.hpp"

// The rules of the other commands, which `check` must know by name to judge a project file.
namespace mw::grptool {

extern const Rule archives_differ;
extern const Rule colours_approximated;
extern const Rule entry_renamed;
extern const Rule holds_base_art;
extern const Rule name_not_found;
extern const Rule name_too_long;
extern const Rule names_collide;
extern const Rule palette_needed;
extern const Rule palette_unknown;
extern const Rule png_not_a_tile;
extern const Rule tile_misplaced;
extern const Rule tile_without_png;
extern const Rule wall_png_unusable;

} // namespace mw::grptool
