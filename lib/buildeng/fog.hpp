#pragma once

#include "image/palette.hpp"

#include <vector>

namespace mw::build {

// The shades of one of EDuke32's fog pals. The last row is the fog's own colour.
std::vector<Remap> fog_shades(const Palette& palette, int rows, Rgb fog);

} // namespace mw::build
