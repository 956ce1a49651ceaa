#pragma once

#include "text/sources.hpp"

namespace mw::script::con {

// Reports what the DOS game's way of loading scripts would do to `file`, which is a root if
// `depth` is 0 and otherwise that many includes deep.
void check_dos_file(Sources& sources, FileId file, int depth);

} // namespace mw::script::con
