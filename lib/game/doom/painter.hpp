#pragma once

#include "doom/picture.hpp"
#include "game/doom/texture.hpp"
#include "target/doom/rules.hpp"

namespace mw::doom {

// Turns lumps into pixels as one port would. Any number of threads may use it at once.
struct Painter {
    DoomRules rules;
    Palette palette = index_greys();

    // A patch, sprite or flat. Throws if the port cannot read it.
    Picture unpack(const Lump& lump) const;
    // All its pixels. A patch that is missing or unreadable leaves a hole, and an absurd size gives
    // no pixels.
    Picture compose(const Texture& texture, int most_columns = INT16_MAX) const;
    // The same with one pixel to a map unit, as the port scales it.
    Picture in_map_units(const Texture& texture) const;
    PictureHeader size_in_map_units(const Texture& texture) const;
    // Whether both have the same size, scale and pixels, whatever their names.
    bool same_look(const Texture& a, const Texture& b) const;
};

} // namespace mw::doom
