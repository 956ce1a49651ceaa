#pragma once

#include "target/doom/specials.hpp"

// The line specials, things and UDMF keys that change how a map looks.
namespace mw::doom {

enum class Effect {
    none,
    floor_light,   // The tagged sectors' floors take the light of the line's front sector.
    ceiling_light, // The same for ceilings.
    fake_planes,   // The tagged sectors are drawn with the heights of the line's front sector.
    sky,           // The tagged sectors' sky is the line's upper texture.
    flipped_sky,
    translucency, // Of the middle texture: the line's own, or with a tag, those lines'.
    slopes,
    floors_3d,
    portals,
    mirrors,
    polyobjects,
    transformed_textures,
    coloured_light,
    surface_light,
    line_styles,
    other_picture_formats,
};

// In the plural: "3D floors".
std::string_view name_of(Effect effect);
bool is_drawn(Effect effect);

Effect effect_of_line(SpecialSet set, int special);
Effect effect_of_thing(int type);
// `key` is in lower case.
Effect effect_of_udmf_key(std::string_view key);

// Whether a line's special slopes a plane of the sector on its front (0) or back (1).
bool slopes_plane(SpecialSet set, const Special& special, int side, Plane plane);
// Whether the thing gives the floor or ceiling a height at one vertex.
bool sets_corner_height(int thing_type);

// Whether the texture fields of such a line may name colour maps and the like.
bool borrows_texture_fields(SpecialSet set, int special);

} // namespace mw::doom
