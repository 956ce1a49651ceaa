#pragma once

#include "base/bytes.hpp"

#include <optional>
#include <string>

// BLOCKMAP, in 16-bit words: the x and y of its corner, its columns and rows, then for each cell
// the word at which its list starts. A list is of lines, and ends with 65535.
namespace mw::doom {

// The word at which the furthest list starts, or 0 if there is none.
std::size_t last_blockmap_offset(ByteView blockmap);

// What would make an engine read out of bounds, in a map with that many lines.
std::optional<std::string> blockmap_damage(ByteView blockmap, std::size_t lines);

} // namespace mw::doom
