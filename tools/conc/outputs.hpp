#pragma once

#include "text/sources.hpp"

namespace mw::conc {

// Throws if `output` is one of the scripts that were read, or a file that they name.
void refuse_to_replace_input(const script::Sources& sources, const Path& output);

} // namespace mw::conc
