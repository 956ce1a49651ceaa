#pragma once

#include "archive/archive.hpp"

namespace mw {

// Writes a gathered GRP or ZIP to its own path, whole or not at all. The contents may come from the
// very archive that is replaced.
void write_archive(const Archive& gathered);

void write_grp(const Archive& contents, OutputFile& out);

} // namespace mw
