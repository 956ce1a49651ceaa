#pragma once

#include "archive/entry.hpp"
#include "base/byte_reader.hpp"

#include <span>
#include <vector>

// GRP, the Build engine's archive: 12 bytes of magic, a file count, then per file a 12-byte name
// and a size. Contents follow in the same order, so offsets are the running sum of sizes.
namespace mw {

inline constexpr std::string_view grp_magic = "KenSilverman";
inline constexpr std::size_t grp_name_length = 12;
inline constexpr std::size_t grp_record_size = 16; // The header has that size too.

bool is_grp(ByteView start);
std::vector<Entry> read_grp_directory(ByteReader in);

// The start of a GRP, to be followed by the contents of `entries`, whose offsets are ignored.
// Throws if they would end past the 2 GiB that the engines can address.
Bytes write_grp_directory(std::span<const Entry> entries);

} // namespace mw
