#pragma once

#include "base/bytes.hpp"

namespace mw {

// A file in one of our own text formats as UTF-8 without a byte-order mark, whichever of the two
// Notepad or PowerShell saved it in: UTF-8, or UTF-16 with its mark. Not for a game's scripts,
// which the games read as bytes.
Blob read_text(const Blob& file);

// The lines of what read_text() gave. Throws if it is past the limit on text, or is no text.
std::vector<std::string_view> text_lines(const Blob& text);

} // namespace mw
