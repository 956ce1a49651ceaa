#pragma once

#include "base/bytes.hpp"

// Bounds on what is read, set far above any real file. docs/limits.md lists them all.
namespace mw {

// Files in an archive, names in a list, or records of one kind in a map.
inline constexpr std::size_t max_records = 1 << 21;
// A file that a person types, other than a script.
inline constexpr std::size_t max_text_bytes = 16 << 20;
// What follows the last field of a file, and is kept for writing it back.
inline constexpr std::size_t max_trailer_bytes = 32 << 20;

// Returns `count`, or throws if that is more `things` than the limit.
std::size_t at_most(std::size_t limit, std::size_t count, std::string_view things,
                    const Origin& origin);

// The text of a file that is within max_text_bytes. Throws otherwise.
std::string_view bounded_text(const Blob& file);

class ByteReader;
// The rest of `in`, if it is within max_trailer_bytes. Throws otherwise.
ByteView read_trailer(ByteReader& in);

} // namespace mw
