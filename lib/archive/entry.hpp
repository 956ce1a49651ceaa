#pragma once

#include <cstdint>
#include <string>

namespace mw {

// A row of an archive's directory: a file, or a WAD's lump.
struct Entry {
    std::string name; // As stored. In a folder, the path below it with forward slashes.
    std::uint64_t offset = 0;
    std::uint64_t size = 0;

    bool operator==(const Entry&) const = default;
};

} // namespace mw
