#pragma once

#include "archive/archive.hpp"
#include "base/finding.hpp"
#include "base/output_folder.hpp"

namespace mw {

struct ExtractedFile {
    const Entry* entry;
    std::string path; // Below the output folder.
};

// Writes each of `entries` as a file of its own, never outside the folder. A damaged entry becomes
// a finding; a failed write stops the work.
std::vector<ExtractedFile> extract(const Archive& archive, std::span<const Entry* const> entries,
                                   const OutputFolder& output, Findings& findings);

} // namespace mw
