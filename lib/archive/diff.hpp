#pragma once

#include "archive/archive.hpp"

#include <optional>

namespace mw {

// A file that was added has no `before`, and one that was removed no `after`.
struct FileChange {
    std::optional<ArchivedFile> before;
    std::optional<ArchivedFile> after;
};

struct ArchiveDiff {
    std::vector<FileChange> changes; // By name.
    std::size_t unchanged = 0;
};

// Compares the entries that any pattern names, or all. Those of one name pair up in order, as a
// WAD's THINGS do. Beside a GRP, a folder's files have the names that they would get in one.
ArchiveDiff diff_archives(const Archive& before, const Archive& after,
                          std::span<const std::string> patterns = {});

} // namespace mw
