#include "target/doom/ports.hpp"

#include "target/record_of.hpp"

#include <climits>
#include <cstdint>

namespace mw {
namespace {

constexpr DoomFrameLimits limit_removing{.visplanes = INT_MAX,
                                         .drawsegs = INT_MAX,
                                         .sprites = INT_MAX,
                                         .openings = INT_MAX,
                                         .solidsegs = INT_MAX};

// As Chocolate Doom behaves with -file.
constexpr DoomPort vanilla{
    .target = {Port::vanilla, "vanilla", "vanilla Doom", Family::doom},
    .rules = {.standard = DoomStandard::vanilla,
              .patches = {.reads_bex = false,
                          .is_dehacked_exe = true,
                          .minds_blanks = false,
                          .ends_block_at_empty_line = true,
                          .files_come_last = false,
                          .last_of_a_type_wins = false,
                          .survives_thing_loops = false,
                          .is_forgiving = false},
              .loading = {.accumulates_lists = false,
                          .pairs_pnames = false,
                          .has_sections = false,
                          .reads_boom_tables = false,
                          .reads_zdoom_textures = false,
                          .reads_strife_lists = false,
                          .reads_png = false,
                          .reads_tall_pictures = false,
                          .mixes_walls_and_flats = false},
              .drawing = {.misplaces_patches = true,
                          .repeats_at_power_of_two = true,
                          .repeats_at_row = 128,
                          .has_medusa = true,
                          .has_tutti_frutti = true,
                          .addressable_bytes = 65536},
              .maps = {.reads_hexen_format = false,
                       .reads_udmf = false,
                       .reads_boom_specials = false,
                       .draws_boom_effects = false,
                       .reads_umapinfo = false,
                       .reads_mapinfo = false,
                       .reads_extended_nodes = false,
                       .builds_nodes = false,
                       .builds_blockmap = false,
                       .mends_lines = false,
                       .ignores_two_sided_flag = false,
                       .uses_angle_tables = true,
                       .most_records = 32768,
                       .frame = {.visplanes = 128,
                                 .drawsegs = 256,
                                 .sprites = 128,
                                 .openings = 20480,
                                 .solidsegs = 32}},
              .quits_on = {.missing_patch = true,
                           .missing_switch = true,
                           .broken_animation = true,
                           .single_frame_animation = true,
                           .unknown_name_in_map = true,
                           .unknown_thing = true}},
};

// The stricter of dsda-doom 0.25 and Woof 10, at the complevel of a standard.
constexpr DoomRules at_complevel(DoomStandard standard) {
    return {.standard = standard,
            .patches = {.reads_bex = true,
                        .is_dehacked_exe = false,
                        .minds_blanks = true,
                        .ends_block_at_empty_line = true,
                        .files_come_last = true,
                        .last_of_a_type_wins = true,
                        .survives_thing_loops = true,
                        .is_forgiving = false},
            .loading = {.accumulates_lists = false,
                        .pairs_pnames = false,
                        .has_sections = true,
                        .reads_boom_tables = true,
                        .reads_zdoom_textures = false,
                        .reads_strife_lists = false,
                        .reads_png = false,
                        .reads_tall_pictures = true,
                        .mixes_walls_and_flats = false},
            .drawing = {.misplaces_patches = true,
                        .repeats_at_power_of_two = true,
                        .repeats_at_row = 0,
                        .has_medusa = false,
                        .has_tutti_frutti = false,
                        .addressable_bytes = SIZE_MAX},
            .maps = {.reads_hexen_format = standard >= DoomStandard::mbf21,
                     .reads_udmf = false,
                     .reads_boom_specials = standard >= DoomStandard::boom,
                     .draws_boom_effects = true,
                     .reads_umapinfo = true,
                     .reads_mapinfo = false,
                     .reads_extended_nodes = true,
                     .builds_nodes = false,
                     .builds_blockmap = true,
                     .mends_lines = true,
                     .ignores_two_sided_flag = false,
                     .uses_angle_tables = true,
                     .most_records = INT_MAX,
                     .frame = limit_removing},
            .quits_on = {.missing_patch = true,
                         .missing_switch = false,
                         .broken_animation = true,
                         .single_frame_animation = false,
                         .unknown_name_in_map = false,
                         .unknown_thing = false}};
}

constexpr DoomPort mbf21{.target = {Port::mbf21, "mbf21", "MBF21", Family::doom},
                         .rules = at_complevel(DoomStandard::mbf21)};

constexpr DoomPort boom{.target = {Port::boom, "boom", "Boom", Family::doom},
                        .rules = at_complevel(DoomStandard::boom)};

// GZDoom.
constexpr DoomPort zdoom{
    .target = {Port::zdoom, "zdoom", "ZDoom", Family::doom},
    .rules = {.standard = DoomStandard::zdoom,
              .patches = {.reads_bex = true,
                          .is_dehacked_exe = false,
                          .minds_blanks = false,
                          .ends_block_at_empty_line = false,
                          .files_come_last = true,
                          .last_of_a_type_wins = true,
                          .survives_thing_loops = false,
                          .is_forgiving = true},
              .loading = {.accumulates_lists = true,
                          .pairs_pnames = true,
                          .has_sections = true,
                          .reads_boom_tables = true,
                          .reads_zdoom_textures = true,
                          .reads_strife_lists = true,
                          .reads_png = true,
                          .reads_tall_pictures = true,
                          .mixes_walls_and_flats = true},
              .drawing = {.misplaces_patches = false,
                          .repeats_at_power_of_two = false,
                          .repeats_at_row = 0,
                          .has_medusa = false,
                          .has_tutti_frutti = false,
                          .addressable_bytes = SIZE_MAX},
              .maps = {.reads_hexen_format = true,
                       .reads_udmf = true,
                       .reads_boom_specials = true,
                       .draws_boom_effects = true,
                       .reads_umapinfo = true,
                       .reads_mapinfo = true,
                       .reads_extended_nodes = true,
                       .builds_nodes = true,
                       .builds_blockmap = true,
                       .mends_lines = true,
                       .ignores_two_sided_flag = true,
                       .uses_angle_tables = false,
                       .most_records = INT_MAX,
                       .frame = limit_removing},
              .quits_on = {.missing_patch = false,
                           .missing_switch = false,
                           .broken_animation = false,
                           .single_frame_animation = false,
                           .unknown_name_in_map = false,
                           .unknown_thing = false}},
};

} // namespace

const DoomPort complevel_vanilla_port{
    .target = {Port::complevel_vanilla, "vanilla", "a limit-removing port", Family::doom},
    .rules = at_complevel(DoomStandard::vanilla)};

std::span<const DoomPort* const> doom_ports() {
    static constexpr const DoomPort* ports[] = {&mbf21, &boom, &vanilla, &zdoom};
    return ports;
}

const DoomRules& doom_rules(const Target& target) {
    if (target.port == complevel_vanilla_port.target.port)
        return complevel_vanilla_port.rules;
    return record_of(target, doom_ports(), "Doom's maps and textures").rules;
}

} // namespace mw
