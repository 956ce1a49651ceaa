#pragma once

#include "doom/lump_name.hpp"

// ANIMDEFS, as far as it tells which textures go together. Every view points into the lump.
namespace mw::doom {

struct AnimdefsEntry {
    enum class Kind {
        frames,  // `texture NAME` or `flat NAME` with `pic`s; a switch; an animated door.
        range,   // The same with `range LAST`: whatever lies between the two.
        effect,  // A warp or a sky's offset, which names nothing else.
        texture, // A camera, canvas or fire texture, which it makes.
    };

    Kind kind = Kind::frames;
    Surface surface = Surface::wall;
    std::string_view whole;
    std::string_view name;
    // Names or numbers. Number n is whatever stands n - 1 places after `name`.
    std::vector<std::string_view> frames;
    int tics = 0;  // Of the last frame.
    int width = 0; // Of a texture that it makes, in map units.
    int height = 0;
};

// Words that it does not know are taken as part of the entry before them.
std::vector<AnimdefsEntry> read_animdefs(std::string_view text);

} // namespace mw::doom
