#pragma once

#include "base/byte_reader.hpp"
#include "buildeng/map.hpp"

// MAP versions 7, 8 and 9, which share one layout: the version, the start, then sectors of 40
// bytes, walls of 32 and sprites of 44, each list led by a 16-bit count.
namespace mw::build {

bool starts_like_map(ByteReader in);
// Also reads versions 5 and 6 and Blood's maps, as far as version 7 has fields for them.
Map read_map(ByteReader in);

bool can_write(const Map& map);
Bytes write_map(const Map& map);

} // namespace mw::build
