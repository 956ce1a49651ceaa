#pragma once

#include "image/png.hpp"

namespace mw {

// Fills image.indices for the usual PNG of 8-bit indices without interlacing, inflating it with
// ISA-L at three times the speed of the zlib behind libpng. `chunks` start at the first IDAT.
// Returns false for anything unusual or damaged, which is then libpng's to read or to name.
bool inflate_indices(ByteView chunks, PngImage& image);

} // namespace mw
