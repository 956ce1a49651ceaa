#pragma once

#include "archive/entry.hpp"
#include "base/system.hpp"

#include <vector>

namespace mw {

// The files at any depth below `folder`, sorted by name. Dot files and dot folders are left out.
std::vector<Entry> read_folder_directory(const Path& folder);

} // namespace mw
