#pragma once

#include "target/target.hpp"

namespace mw {

// What a Build port can decode. All of them play VOC, WAV and MIDI, and go by a file's contents.
struct MediaFormats {
    bool plays_vorbis;
    bool plays_flac;
    bool plays_mp3_opus_and_mus;
    bool seeks_replacements; // BANG_VOC.OGG is played in place of BANG.VOC.
    bool draws_webp;
    bool reads_any_model; // Otherwise MD2, MD3 and voxels.
};

// Throws unless `target` is of the Build family.
const MediaFormats& media_formats(const Target& target);

} // namespace mw
