#include "target/doom/effects.hpp"

#include "target/doom/standards.hpp"

#include <span>

namespace mw::doom {
namespace {

struct EffectRange {
    int first;
    int last;
    Effect effect;
};

// Boom's and MBF's, then those that ZDoom took over from Legacy, Eternity and EDGE.
constexpr EffectRange doom_line_effects[] = {
    {213, 213, Effect::floor_light},  {242, 242, Effect::fake_planes},
    {260, 260, Effect::translucency}, {261, 261, Effect::ceiling_light},
    {271, 271, Effect::flipped_sky},  {272, 272, Effect::sky},
    {281, 281, Effect::floors_3d},    {289, 289, Effect::floors_3d},
    {300, 306, Effect::floors_3d},    {340, 347, Effect::slopes},
    {400, 417, Effect::floors_3d}};

constexpr EffectRange hexen_line_effects[] = {
    {1, 1, Effect::polyobjects},     {5, 5, Effect::polyobjects},
    {9, 9, Effect::portals},         {50, 50, Effect::surface_light},
    {57, 57, Effect::portals},       {118, 118, Effect::slopes},
    {156, 156, Effect::portals},     {160, 160, Effect::floors_3d},
    {181, 181, Effect::slopes},      {182, 182, Effect::mirrors},
    {208, 208, Effect::line_styles}, {209, 209, Effect::fake_planes},
    {210, 210, Effect::floor_light}, {211, 211, Effect::ceiling_light},
    {301, 301, Effect::portals}};

constexpr EffectRange thing_effects[] = {
    {1500, 1501, Effect::slopes},         {1504, 1505, Effect::slopes},
    {9038, 9039, Effect::coloured_light}, {9077, 9078, Effect::portals},
    {9080, 9083, Effect::portals},        {9300, 9303, Effect::polyobjects},
    {9500, 9503, Effect::slopes},         {9510, 9511, Effect::slopes},
    {9800, 9884, Effect::coloured_light}};

// By how the key begins.
constexpr std::pair<std::string_view, Effect> key_effects[] = {
    {"zfloor", Effect::slopes},
    {"zceiling", Effect::slopes},
    {"floorplane_", Effect::slopes},
    {"ceilingplane_", Effect::slopes},
    {"portal", Effect::portals},
    {"scalex_", Effect::transformed_textures},
    {"scaley_", Effect::transformed_textures},
    {"xscale", Effect::transformed_textures},
    {"yscale", Effect::transformed_textures},
    {"xpanning", Effect::transformed_textures},
    {"ypanning", Effect::transformed_textures},
    {"rotation", Effect::transformed_textures},
    {"lightcolor", Effect::coloured_light},
    {"fadecolor", Effect::coloured_light},
    {"color_", Effect::coloured_light},
    {"lightfloor", Effect::surface_light},
    {"lightceiling", Effect::surface_light},
    {"lightabsolute", Effect::surface_light},
    {"light_", Effect::surface_light},
    {"alpha", Effect::line_styles},
    {"translucent", Effect::line_styles},
    {"renderstyle", Effect::line_styles},
    {"wrapmidtex", Effect::line_styles}};

Effect effect_among(std::span<const EffectRange> ranges, int number) {
    for (const EffectRange& range : ranges)
        if (number >= range.first && number <= range.last)
            return range.effect;
    return Effect::none;
}

} // namespace

std::string_view name_of(Effect effect) {
    constexpr std::string_view names[] = {"nothing",
                                          "floor light transfers",
                                          "ceiling light transfers",
                                          "fake floors and ceilings",
                                          "sky transfers",
                                          "flipped sky transfers",
                                          "translucent lines",
                                          "slopes",
                                          "3D floors",
                                          "portals and sky boxes",
                                          "mirrors",
                                          "polyobjects",
                                          "scaled, panned or rotated textures",
                                          "coloured and dynamic lights",
                                          "light levels of single surfaces",
                                          "ZDoom's translucency and wrapped middle textures",
                                          "pictures in DDS, WebP, QOI or IMGZ format"};
    return names[static_cast<int>(effect)];
}

bool is_drawn(Effect effect) {
    return effect <= Effect::translucency;
}

Effect effect_of_line(SpecialSet set, int special) {
    if (special == 0 || set == SpecialSet::strife)
        return Effect::none;
    return set != SpecialSet::hexen ? effect_among(doom_line_effects, special)
                                    : effect_among(hexen_line_effects, special);
}

Effect effect_of_thing(int type) {
    return effect_among(thing_effects, type);
}

Effect effect_of_udmf_key(std::string_view key) {
    for (const auto& [start, effect] : key_effects)
        if (key.starts_with(start))
            return effect;
    return Effect::none;
}

bool slopes_plane(SpecialSet set, const Special& special, int side, Plane plane) {
    constexpr int plane_align = 181;
    if (effect_of_line(set, special.number) != Effect::slopes)
        return false;
    const int which = static_cast<int>(plane);
    if (set != SpecialSet::hexen) {
        // Plane_Align's arguments for the specials from 340 on.
        constexpr int sides[][2] = {{1, 0}, {0, 1}, {1, 1}, {2, 0}, {0, 2}, {2, 2}, {2, 1}, {1, 2}};
        return sides[special.number - 340][which] == side + 1;
    }
    // Plane_Copy has a tag for each plane of each side.
    return special.number == plane_align ? special.args[which] == side + 1
                                         : special.args[2 * side + which] != 0;
}

bool sets_corner_height(int thing_type) {
    return thing_type == 1504 || thing_type == 1505;
}

bool borrows_texture_fields(SpecialSet set, int special) {
    constexpr int static_init = 190;
    const Effect effect = effect_of_line(set, special);
    return effect == Effect::fake_planes || effect == Effect::translucency ||
           effect == Effect::floors_3d || (set == SpecialSet::hexen && special == static_init) ||
           (set == SpecialSet::doom && names_id24_lumps(special));
}

} // namespace mw::doom
