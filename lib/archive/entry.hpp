#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace mw {

// A row of an archive's directory: a file, or a WAD's lump.
struct Entry {
    std::string name;         // As stored, but a path in a ZIP or folder has forward slashes.
    std::uint64_t offset = 0; // Of the contents; where they are not a range of bytes, an index.
    std::uint64_t size = 0;
    bool scrambled = false;         // RFF only.
    bool external = false;          // In a folder: it lies outside, and a link leads there.
    std::optional<std::int32_t> id; // RFF only: the number by which the game may ask for it.

    bool operator==(const Entry&) const = default;
};

// Something in a folder that has no entry, though it is not hidden.
struct SkippedFile {
    enum class Cause { broken_link, link_loop, not_a_file };

    std::string name;
    Cause cause;
};

class ByteReader;

// Throws if the contents of `entry` would end past the end of `archive`.
void check_extent(const Entry& entry, const ByteReader& archive);

} // namespace mw
