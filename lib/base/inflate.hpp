#pragma once

#include "base/bytes.hpp"

namespace mw {

// The contents of a zlib stream whose size is not known. Throws if it is damaged, or holds more
// than `limit` bytes.
Bytes inflate_zlib(ByteView packed, std::size_t limit, const Origin& origin);

} // namespace mw
