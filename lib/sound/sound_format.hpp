#pragma once

#include "base/bytes.hpp"

namespace mw {

enum class SoundFormat { unknown, voc, wav, xa, vorbis, opus, flac, mp3, midi, mus, doom_sound };

// Enough of a file's start to tell its format.
inline constexpr std::size_t sound_header_size = 64;

// Tracker modules have no signature in common, so they are `unknown`.
SoundFormat sound_format(ByteView start);

// Whether a whole file is a MOD, S3M, XM or IT.
bool is_tracker_module(ByteView file);

// "MP3", "Ogg Vorbis".
std::string_view name_of(SoundFormat format);

// ".ogg"; nothing if files of that format have no ending of their own.
std::string_view extension_of(SoundFormat format);

} // namespace mw
