#pragma once

#include "archive/archive.hpp"
#include "base/finding.hpp"

// What a checkout without Git LFS, or a download of the sources, holds in place of a large file.
namespace mw {

bool is_lfs_pointer(const Archive& archive, const Entry& entry);

// Reports those of `archive`, and takes what else is said of them out of `findings`.
void report_lfs_pointers(const Archive& archive, Findings& findings);

} // namespace mw
