#pragma once

#include "archive/entry.hpp"
#include "base/byte_reader.hpp"

#include <vector>

// RFF, Blood's archive: a 32-byte header with the version and the directory's offset and length,
// then per file a 48-byte record with its offset, size, flags, type and name. From version 3 the
// directory is scrambled, and a flag says that the first 256 bytes of a file are.
namespace mw {

bool is_rff(ByteView start);
std::vector<Entry> read_rff_directory(ByteReader in);
Bytes unscramble_rff_file(ByteView stored);

} // namespace mw
