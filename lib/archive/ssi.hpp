#pragma once

#include "archive/entry.hpp"
#include "base/byte_reader.hpp"

#include <vector>

// SSI, the archive of Sunstorm's add-ons: version 1 or 2, a file count, a title, in version 2 a
// program's name, and three lines of description; then per file a name, a size and 104 unknown
// bytes; then the contents in the same order. A string is a length byte and a field of fixed width.
namespace mw {

inline constexpr std::size_t longest_ssi_header = 267;

// There is no magic, so this goes by the version and by the zeros that pad the header's strings.
bool is_ssi(ByteView start);
std::vector<Entry> read_ssi_directory(ByteReader in);

} // namespace mw
