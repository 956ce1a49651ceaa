#pragma once

#include "base/byte_reader.hpp"

// The two layers of packing on a map's planes. Each starts with a word for the bytes it expands to.
namespace mw::wolf {

using Words = std::vector<std::uint16_t>;

// A word whose high byte is 0xA7 or 0xA8 copies as many earlier words as its low byte says: from a
// distance in the next byte, or from an index in the next word. A count of 0 makes it a literal
// whose low byte comes next.
Words expand_carmack(ByteReader in);

// `tag` is followed by a count and the word to repeat.
Words expand_rlew(ByteReader in, std::uint16_t tag);

} // namespace mw::wolf
