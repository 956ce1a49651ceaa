#pragma once

#include <cstdint>
#include <string>

namespace mw {

// A row of an archive's directory: a file, or a WAD's lump.
struct Entry {
    std::string name;         // As stored. In a folder, the path below it with forward slashes.
    std::uint64_t offset = 0; // Of the contents; where they are not a range of bytes, an index.
    std::uint64_t size = 0;
    bool scrambled = false; // RFF only.

    bool operator==(const Entry&) const = default;
};

class ByteReader;

// Throws if the contents of `entry` would end past the end of `archive`.
void check_extent(const Entry& entry, const ByteReader& archive);

} // namespace mw
