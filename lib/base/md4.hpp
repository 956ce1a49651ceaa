#pragma once

#include "base/bytes.hpp"

#include <string>

namespace mw {

// The digest of RFC 1320 in small hexadecimal digits. EDuke32 knows a map by it.
std::string md4_hex(ByteView bytes);

} // namespace mw
