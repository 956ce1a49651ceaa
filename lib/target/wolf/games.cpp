#include "target/wolf/games.hpp"

#include "target/record_of.hpp"

namespace mw {
namespace {

using enum BossDeath;

constexpr WolfLimits stock_limits(int last_static) {
    return {.size = 64,
            .maps = 60,
            .walls = 63,
            .areas = 37,
            .doors = 64,
            .statics = 399,
            .actors = 149,
            .visible_sprites = 49,
            .door_pages = 8,
            .last_static = last_static,
            .flag_cells = 0};
}

constexpr int wolf3d_obstacles[] = {24, 25, 26, 28, 30, 31, 33, 34, 35, 36, 39,
                                    40, 41, 45, 58, 59, 60, 62, 63, 68, 69};

constexpr WolfBoss wolf3d_bosses[] = {
    {214, "Hans", 296, drops_gold_key},      {196, "Schabbs", 307, wins},
    {160, "fake Hitler", 321, does_nothing}, {178, "Hitler", 334, wins},
    {215, "Giftmacher", 360, wins},          {197, "Gretel", 385, drops_gold_key},
    {179, "Fettgesicht", 396, wins},         {224, "ghost", 288, does_nothing},
    {225, "ghost", 292, does_nothing},       {226, "ghost", 290, does_nothing},
    {227, "ghost", 294, does_nothing},
};

// clang-format off
constexpr std::uint8_t wolf3d_ceilings[] = { // An episode to a row.
     29,  29,  29,  29,  29,  29,  29,  29,  29, 191,
     78,  78,  78,  29, 141,  78,  29,  45,  29, 141,
     29,  29,  29,  29,  29,  45, 221,  29,  29, 152,
     29, 157,  45, 221, 221, 157,  45,  77,  29, 221,
    125,  29,  45,  45, 221, 215,  29,  29,  29,  45,
     29,  29,  29,  29, 221, 221, 125, 221, 221, 221};
// clang-format on

constexpr WolfGame wolf3d{
    .target = {Port::wolf3d, "wolf3d", "Wolfenstein 3D", Family::wolf},
    .limits = stock_limits(71),
    .obstacles = wolf3d_obstacles,
    .winning_item = std::nullopt,
    .extra_sprites = 0,
    .bosses = wolf3d_bosses,
    .ceiling_colours = wolf3d_ceilings,
};

constexpr int spear_obstacles[] = {24, 25, 26, 28, 30, 31, 33, 34, 35, 36, 38, 39,
                                   40, 41, 45, 58, 59, 60, 62, 67, 68, 69, 71, 73};

constexpr WolfBoss spear_bosses[] = {
    {106, "spectre", 377, does_nothing},   {107, "angel", 385, wins},
    {125, "Trans", 326, drops_gold_key},   {142, "Ubermutant", 349, drops_gold_key},
    {143, "Wilhelm", 337, drops_gold_key}, {161, "death knight", 362, drops_gold_key},
};

constexpr std::uint8_t spear_ceilings[] = {111, 79,  29,  222, 223, 46,  127, 158, 174, 127, 29,
                                           222, 223, 222, 223, 222, 225, 220, 46,  29,  220};

constexpr WolfGame spear{
    .target = {Port::spear, "spear", "Spear of Destiny", Family::wolf},
    .limits = stock_limits(74),
    .obstacles = spear_obstacles,
    .winning_item = 74,
    .extra_sprites = 4,
    .bosses = spear_bosses,
    .ceiling_colours = spear_ceilings,
};

} // namespace

std::span<const WolfGame* const> wolf_games() {
    static constexpr const WolfGame* games[] = {&wolf3d, &spear};
    return games;
}

const WolfGame& wolf_game(const Target& target) {
    return record_of(target, wolf_games(), "Wolfenstein's files");
}

} // namespace mw
