#pragma once

#include "base/byte_reader.hpp"

// Doom's sounds. A sampled one is the number 3, a rate, a count and that many unsigned bytes. One
// for the PC speaker is the number 0, a count and that many notes.
namespace mw::doom {

// From a WAV of 8 or 16 bits. Its channels are mixed into one.
Bytes sound_from_wav(ByteReader in);

// From a text with a note on each line.
Bytes speaker_sound_from_text(const Blob& file);

} // namespace mw::doom
