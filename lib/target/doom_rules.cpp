#include "target/doom_rules.hpp"

namespace mw {

const DoomRules& doom_rules(const Target& target) {
    // As Chocolate Doom behaves with -file.
    static constexpr DoomRules vanilla{
        .drawing = {.misplaces_patches = true,
                    .repeats_at_power_of_two = true,
                    .repeats_at_row = 128,
                    .has_medusa = true,
                    .has_tutti_frutti = true,
                    .addressable_bytes = 65536},
        .maps = {.uses_angle_tables = true,
                 .most_records = 32768,
                 .frame = {.visplanes = 128, .drawsegs = 256, .sprites = 128}},
        .quits_on = {.missing_patch = true,
                     .missing_switch = true,
                     .broken_animation = true,
                     .single_frame_animation = true,
                     .unknown_name_in_map = true,
                     .unknown_thing = true},
    };
    // The stricter of dsda-doom 0.25 and Woof 10.
    static constexpr DoomRules boom{
        .loading = {.has_sections = true, .reads_boom_tables = true, .reads_tall_pictures = true},
        .drawing = {.misplaces_patches = true, .repeats_at_power_of_two = true},
        .maps = {.reads_boom_specials = true,
                 .reads_map_info = true,
                 .reads_extended_nodes = true,
                 .builds_blockmap = true,
                 .mends_lines = true,
                 .uses_angle_tables = true},
        .quits_on = {.missing_patch = true, .broken_animation = true},
    };
    // GZDoom.
    static constexpr DoomRules zdoom{
        .loading = {.accumulates_lists = true,
                    .pairs_pnames = true,
                    .has_sections = true,
                    .reads_boom_tables = true,
                    .reads_zdoom_textures = true,
                    .reads_strife_lists = true,
                    .reads_png = true,
                    .reads_tall_pictures = true,
                    .mixes_walls_and_flats = true},
        .maps = {.reads_hexen_and_udmf = true,
                 .reads_boom_specials = true,
                 .reads_map_info = true,
                 .reads_extended_nodes = true,
                 .builds_nodes = true,
                 .builds_blockmap = true,
                 .mends_lines = true,
                 .ignores_two_sided_flag = true},
    };

    switch (target.port) {
    case Port::vanilla:
        return vanilla;
    case Port::zdoom:
        return zdoom;
    default:
        return boom;
    }
}

} // namespace mw
