#include "target/buildeng/games.hpp"

#include "base/name.hpp"
#include "target/buildeng/blood_types.hpp"
#include "target/buildeng/duke_tiles.hpp"

#include <climits>

namespace mw {
namespace {

constexpr int no_full_bright = 256;
constexpr SpawnRules spawns_as_stored{.role_of = nullptr};

constexpr SpecialSky duke_skies[] = {
    {duke::tile::cloudy_ocean, {8, 1, {}}},
    {duke::tile::moon_sky, {8, 0.5, {0, 2, 3, 0, 2, 0, 1, 0}}},
    {duke::tile::orbit_sky, {8, 0.5, {0, 0, 4, 0, 0, 1, 2, 3}}},
    {duke::tile::city_sky, {8, 17.0 / 64, {1, 2, 1, 3, 4, 0, 2, 3}}},
};
constexpr std::string_view duke_files[] = {"GAME.CON", "DEFS.CON",    "USER.CON", "*.MAP",
                                           "*.MID",    "*.VOC",       "*.WAV",    "*.ANM",
                                           "*.DAT",    "TILES0??.ART"};

constexpr SpecialSky ken_skies[] = {{93, {8, 1, {}}}};
constexpr BuiltInVoxel ken_voxels[] = {{110, "voxel001.kvx"}, {120, "voxel000.kvx"}};

// The first is the game itself; the others were made from its code.
constexpr std::string_view duke_names[] = {"Duke3D", "Duke64",     "DukeZeroHour", "NAM",
                                           "WW2GI",  "Standalone", "Fury",         "duke"};
constexpr std::string_view shadow_warrior_names[] = {"Wang", "ShadowWarrior", "sw"};
constexpr std::string_view blood_names[] = {"Blood"};
constexpr std::string_view other_names[] = {"Slave",  "Exhumed",   "Redneck",   "RidesAgain",
                                            "TekWar", "Witchaven", "Witchaven2"};

constexpr std::string_view duke_own_files[] = {"GAME.CON", "EDUKE.CON",  "RAZE.CON",
                                               "USER.CON", "duke3d.def", "duke3d-raze.def"};
constexpr std::string_view shadow_warrior_own_files[] = {"sw.def", "sw-raze.def", "SWCUSTOM.TXT",
                                                         "SWVOXFIL.TXT"};
constexpr std::string_view blood_own_files[] = {"blood.def", "blood-raze.def", "BLOOD.INI",
                                                "BLOOD.RFF", "SOUNDS.RFF",     "BLOOD.PAL"};

} // namespace

constexpr BuildGame duke_game{
    .title = "Duke Nukem 3D",
    .names = duke_names,
    .own_files = duke_own_files,
    .usual_port = Port::eduke32,
    .has_duke_tags = true,
    .scenery = {.parallax = Parallax::linear,
                .sky = {.count = 8, .follows_horiz = 0.5, .tile_offsets = {}},
                .special_skies = duke_skies,
                .eye_height = 40 * 256,
                .mirror_tile = duke::tile::mirror,
                .shifted_pal = std::nullopt,
                .voxels = {}},
    .spawning = {.role_of = duke_role},
    .first_full_bright = 240,
    .stock_files = duke_files,
    .stock_art_files = 20, // The Atomic Edition's.
};

constexpr BuildGame shadow_warrior_game{
    .title = "Shadow Warrior",
    .names = shadow_warrior_names,
    .own_files = shadow_warrior_own_files,
    .usual_port = Port::voidsw,
    .has_duke_tags = false,
    .scenery = {.parallax = Parallax::by_angle,
                .sky = {.count = 2, .follows_horiz = 0.125, .tile_offsets = {}},
                .special_skies = {},
                .eye_height = 58 * 256,
                .mirror_tile = 340,
                .shifted_pal = std::nullopt,
                .voxels = {}},
    .spawning = {.role_of = shadow_warrior_role},
    .first_full_bright = no_full_bright,
    .stock_files = {},
    .stock_art_files = INT_MAX,
};

constexpr BuildGame blood_game{
    .title = "Blood",
    .names = blood_names,
    .own_files = blood_own_files,
    .usual_port = Port::blood,
    .has_duke_tags = false,
    .scenery = {.parallax = Parallax::cylinder,
                .sky = {.count = 8, .follows_horiz = 1, .tile_offsets = {}},
                .special_skies = {},
                .eye_height = 14080,
                .mirror_tile = blood::mirror_tile,
                .shifted_pal = std::nullopt,
                .voxels = {}},
    .spawning = spawns_as_stored,
    .first_full_bright = no_full_bright,
    .stock_files = {},
    .stock_art_files = INT_MAX,
};

constexpr BuildGame ken_game{
    .title = "Ken Silverman's test game",
    .names = {},
    .own_files = {},
    .usual_port = Port::kenbuild,
    .has_duke_tags = false,
    .scenery = {.parallax = Parallax::cylinder,
                .sky = {.count = 2, .follows_horiz = 1, .tile_offsets = {}},
                .special_skies = ken_skies,
                .eye_height = std::nullopt,
                .mirror_tile = std::nullopt,
                .shifted_pal = ShiftedPal{16, 32},
                .voxels = ken_voxels},
    .spawning = spawns_as_stored,
    .first_full_bright = no_full_bright,
    .stock_files = {},
    .stock_art_files = INT_MAX,
};

constexpr BuildGame no_game{
    .title = "a Build game",
    .names = other_names,
    .own_files = {},
    .usual_port = Port::build,
    .has_duke_tags = false,
    .scenery = {.parallax = Parallax::cylinder,
                .sky = {.count = 1, .follows_horiz = 1, .tile_offsets = {}},
                .special_skies = {},
                .eye_height = std::nullopt,
                .mirror_tile = std::nullopt,
                .shifted_pal = std::nullopt,
                .voxels = {}},
    .spawning = spawns_as_stored,
    .first_full_bright = no_full_bright,
    .stock_files = {},
    .stock_art_files = INT_MAX,
};

std::span<const BuildGame* const> build_games() {
    static constexpr const BuildGame* games[] = {&duke_game, &shadow_warrior_game, &blood_game,
                                                 &ken_game, &no_game};
    return games;
}

const BuildGame* build_game_named(std::string_view name) {
    for (const BuildGame* game : build_games())
        for (const std::string_view known : game->names)
            if (equal_ignoring_case(known, name))
                return game;
    return nullptr;
}

} // namespace mw
