#pragma once

#include "doom/lumps.hpp"

// What a lump is, by its first bytes.
namespace mw::doom {

enum class PictureFormat {
    none,
    patch,   // Doom's columns of posts.
    flat,    // Bare rows, which count only among the flats.
    image,   // One that read_image() reads.
    undrawn, // Another format that ZDoom reads, and of which only the size is read here.
};

struct PictureHeader {
    PictureFormat format = PictureFormat::none;
    int width = 0;
    int height = 0;

    explicit operator bool() const { return format != PictureFormat::none; }
    bool is_paletted() const {
        return format == PictureFormat::patch || format == PictureFormat::flat;
    }
};

// A lump that cannot be unpacked is no picture.
PictureHeader picture_header(const Lump& lump);

// Whether it starts like a script, and not like a picture, a sound or other binary data.
bool is_text(const Lump& lump);

} // namespace mw::doom
