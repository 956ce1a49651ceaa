#pragma once

#include "base/system.hpp"

// LZMA and XZ in a ZIP, which libzip is seldom built to unpack. An XZ entry is a whole .xz file.
// An LZMA entry is a version, the length of the properties, the properties, then the raw stream.
namespace mw {

// Gives the next piece of the packed bytes: an empty one at their end.
using ByteSource = std::function<ByteView()>;

// Both stop after `size` bytes, or earlier if the stream does. They throw if it is damaged.
void unpack_lzma(const ByteSource& packed, std::uint64_t size, const ByteSink& sink,
                 const Origin& origin);
void unpack_xz(const ByteSource& packed, std::uint64_t size, const ByteSink& sink,
               const Origin& origin);

Bytes pack_xz(ByteView bytes);

} // namespace mw
