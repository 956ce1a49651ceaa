#pragma once

#include "archive/archive.hpp"
#include "base/finding.hpp"

#include <vector>

namespace mw {

struct FolderListing {
    std::vector<Entry> entries;
    std::vector<SkippedFile> skipped;
};

// The files at any depth below `folder`, sorted by name. Links are followed. Dot files and dot
// folders are hidden, and no part of it.
FolderListing list_folder(const Path& folder);

// A finding for each of the folder's skipped().
Findings skipped_files(const Archive& folder);

} // namespace mw
