#pragma once

#include "base/finding.hpp"

// The rules of the other commands, which `check` must know by name to judge a project file.
namespace mw::grptool {

extern const Rule archives_differ;
extern const Rule entry_renamed;
extern const Rule name_not_found;
extern const Rule name_too_long;
extern const Rule names_collide;
extern const Rule palette_unknown;
extern const Rule wall_png_unusable;

} // namespace mw::grptool
