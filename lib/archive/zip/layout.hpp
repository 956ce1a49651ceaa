#pragma once

#include "base/files.hpp"

namespace mw {

// What a ZIP has that a simple reader, which trusts each entry's local header, cannot follow.
struct ZipLayout {
    bool has_prefix = false; // Something stands before the first entry.
    bool has_zip64_directory = false;
    // Names of entries.
    std::vector<std::string> streamed; // Their sizes follow their contents.
    std::vector<std::string> zip64;
    std::vector<std::string> not_deflated; // Nor stored.
};

// Throws if it is damaged.
ZipLayout read_zip_layout(const Blob& zip);

} // namespace mw
