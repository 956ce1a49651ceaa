#pragma once

#include "target/target.hpp"

#include <cstddef>

namespace mw {

// The sets of numbers and features that mods are made for. Each has all of those before it.
enum class DoomStandard { vanilla, boom, mbf21, id24, zdoom };

// What a Doom port reads, and how it finds it.
struct DoomLoading {
    // Every file's texture lists count, and a later file wins. Otherwise only the last TEXTURE1 and
    // the last TEXTURE2 do.
    bool accumulates_lists;
    // A list is read through its own file's PNAMES or the nearest earlier one, not the last loaded.
    bool pairs_pnames;
    // Markers keep patches, flats and sprites of one name apart. Otherwise the last lump wins, and
    // the flats are whatever lies between the last F_START and the last F_END.
    bool has_sections;
    bool reads_boom_tables;    // ANIMATED and SWITCHES.
    bool reads_zdoom_textures; // TX_ pictures and TEXTURES.
    bool reads_strife_lists;
    bool reads_png;
    bool reads_tall_pictures;
    bool mixes_walls_and_flats; // Either stands in where the other is not found.
};

// How it draws textures.
struct DoomDrawing {
    // A column with one patch ignores that patch's y offset. In one with several, a post that
    // starts above row 0 is moved down to it and loses its bottom rows.
    bool misplaces_patches;
    bool repeats_at_power_of_two; // Sideways, at the largest that fits the width.
    int repeats_at_row;           // On solid walls; 0 for the texture's own height.
    bool has_medusa;              // A masked column with several patches turns to noise.
    bool has_tutti_frutti;        // Short or holed textures show stray bytes on solid walls.
    // The most bytes in a texture's columns that have several patches, and the furthest into its
    // lump that a patch's column may start.
    std::size_t addressable_bytes;
};

// How many of each thing a Doom renderer has room for in one frame; INT_MAX for any number.
struct DoomFrameLimits {
    int visplanes;
    int drawsegs;
    int sprites;
    int openings;
    int solidsegs;
};

// What it makes of a map.
struct DoomMapRules {
    bool reads_hexen_format;
    bool reads_udmf;
    bool reads_boom_specials;
    bool draws_boom_effects; // Transfers and translucent lines, which no complevel switches off.
    bool reads_umapinfo;
    bool reads_mapinfo; // And ZMAPINFO.
    bool reads_extended_nodes;
    bool builds_nodes;
    bool builds_blockmap;
    // It drops a two-sided flag that has no back side, and moves the vertices that a node builder
    // rounded back onto their lines.
    bool mends_lines;
    bool ignores_two_sided_flag; // A back side is enough to open a line.
    bool uses_angle_tables;
    int most_records; // Of vertices, lines, sides or sectors.
    DoomFrameLimits frame;
};

// The sizes of its fixed tables; INT_MAX for any number.
struct DoomLimits {
    int lumps_in_pwad;
    int scrollers;
    int moving_lifts;
    int higher_neighbours; // Lines to a higher floor, of a floor that rises to the next.
    int blockmap_offset;
};

// How it takes a release's other lumps.
struct DoomReleaseRules {
    // Only by the game's own names, formats and places in a map. ZDoom is far freer.
    bool takes_lumps_as_doom_does;
    // Each side of a sprite's frame must have one lump alone, and no frame may be skipped.
    bool has_strict_sprites;
    bool plays_sampled_formats; // WAV, Ogg and the like.
    bool pads_reject;
    bool skips_absent_monsters; // Otherwise it stops reading things at the first.
    // The mod says that it is for vanilla, so what only vanilla quits on is worth a warning.
    bool warns_for_vanilla;
};

// dsda-doom decides for the ports. What stops only Woof is a warning.
enum class Quits { never, in_woof, always };

// Which faults make it quit.
struct DoomStrictness {
    bool missing_patch;
    bool missing_switch;
    bool broken_animation; // The last frame is absent, or stands before the first.
    bool single_frame_animation;
    bool unknown_name_in_map;
    bool unknown_thing;
    bool unknown_sector_special;
    bool door_without_sector;
    bool untagged_scroller; // MBF21's.
    bool spawner_without_target;
    bool picture_off_screen;
    bool missing_music;
    Quits side_without_sector;
    Quits absent_blockmap;
    Quits zero_sample_rate;
    Quits unclosed_sprites;
    Quits pwad_with_shareware;
};

// How an engine reads DeHackEd patches.
struct PatchDialect {
    // Sections in brackets, flags by name, C's numbers, the ports' keys, and tables that grow.
    bool reads_bex;
    // As the DOS program worked: a patch starts with its signature, a heading is spelled just so,
    // and a new text must fit where the old one was.
    bool is_dehacked_exe;
    // One blank must stand before `=`, and an indented line is its block's last.
    bool minds_blanks;
    bool ends_block_at_empty_line;
    bool files_come_last;     // Those of -deh are read after the PWADs' lumps, not before.
    bool last_of_a_type_wins; // Where two things have one `ID #`.
    bool survives_thing_loops;
    bool names_sounds; // A thing's sound may be one of SNDINFO's names.
    // It has keys and actions that are not known here, and plays on where the others quit.
    bool is_forgiving;
};

struct DoomRules {
    DoomStandard standard;
    PatchDialect patches;
    DoomLoading loading;
    DoomDrawing drawing;
    DoomMapRules maps;
    DoomLimits limits;
    DoomReleaseRules release;
    DoomStrictness quits_on;
};

// Throws unless `target` is of the Doom family.
const DoomRules& doom_rules(const Target& target);

} // namespace mw
