#include "target/doom/games.hpp"

#include "target/named_row.hpp"

#include <algorithm>

namespace mw {
namespace {

// The green key opens the doors that the red ones open in Doom.
constexpr doom::KeyThing heretic_keys[] = {{73, "green key"}, {79, "blue key"}, {80, "yellow key"}};

constexpr int monsters_of_doom2[] = {64, 65, 66, 67, 68, 69, 71, 84, 88, 89};
constexpr int doom_scrollers[] = {48};
constexpr std::pair<int, int> doom_sector_specials[] = {{0, 5}, {7, 14}, {16, 17}};
constexpr int doom_maps_after_secret[] = {4, 6, 7, 3};
constexpr std::string_view doom_skies[] = {"SKY1", "SKY2", "SKY3", "SKY4"};

constexpr SpotLimit heretic_spots[] = {{"ambient sound", 1200, 1299, 8, false},
                                       {"boss spot", 56, 56, 8, false},
                                       {"mace", 2002, 2002, 8, true}};
constexpr int heretic_scrollers[] = {48, 99};
constexpr std::pair<int, int> heretic_sector_specials[] = {{0, 5}, {7, 16}, {20, 51}};
constexpr int heretic_maps_after_secret[] = {7, 5, 5, 5, 4};
constexpr std::string_view heretic_skies[] = {"SKY1", "SKY2", "SKY3", "SKY1", "SKY3"};

} // namespace

const DoomGame doom1_game{.title = "Doom",
                          .is_known = true,
                          .specials = doom::SpecialSet::doom,
                          .keys = doom::key_things,
                          .has_episodes = true,
                          .reads_dehacked = true,
                          .is_extended_by_boom = true,
                          .needs_door_sector = false,
                          .absent_monsters = monsters_of_doom2,
                          .spot_limits = {},
                          .scroller_specials = doom_scrollers,
                          .sector_specials = doom_sector_specials,
                          .maps_after_secret = doom_maps_after_secret,
                          .skies = doom_skies};

const DoomGame doom2_game{.title = "Doom II",
                          .is_known = true,
                          .specials = doom::SpecialSet::doom,
                          .keys = doom::key_things,
                          .has_episodes = false,
                          .reads_dehacked = true,
                          .is_extended_by_boom = true,
                          .needs_door_sector = false,
                          .absent_monsters = {},
                          .spot_limits = {},
                          .scroller_specials = doom_scrollers,
                          .sector_specials = doom_sector_specials,
                          .maps_after_secret = {},
                          .skies = doom_skies};

const DoomGame heretic_game{.title = "Heretic",
                            .is_known = true,
                            .specials = doom::SpecialSet::heretic,
                            .keys = heretic_keys,
                            .has_episodes = true,
                            .reads_dehacked = false,
                            .is_extended_by_boom = false,
                            .needs_door_sector = true,
                            .absent_monsters = {},
                            .spot_limits = heretic_spots,
                            .scroller_specials = heretic_scrollers,
                            .sector_specials = heretic_sector_specials,
                            .maps_after_secret = heretic_maps_after_secret,
                            .skies = heretic_skies};

const DoomGame hexen_game{.title = "Hexen",
                          .is_known = false,
                          .specials = doom::SpecialSet::hexen,
                          .keys = {},
                          .has_episodes = false,
                          .reads_dehacked = false,
                          .is_extended_by_boom = false,
                          .needs_door_sector = false,
                          .absent_monsters = {},
                          .spot_limits = {},
                          .scroller_specials = {},
                          .sector_specials = {},
                          .maps_after_secret = {},
                          .skies = {}};

const DoomGame strife_game{.title = "Strife",
                           .is_known = false,
                           .specials = doom::SpecialSet::strife,
                           .keys = {},
                           .has_episodes = false,
                           .reads_dehacked = false,
                           .is_extended_by_boom = false,
                           .needs_door_sector = false,
                           .absent_monsters = {},
                           .spot_limits = {},
                           .scroller_specials = {},
                           .sector_specials = {},
                           .maps_after_secret = {},
                           .skies = {}};

bool DoomGame::has_sector_special(int special) const {
    return std::ranges::any_of(sector_specials, [&](std::pair<int, int> run) {
        return special >= run.first && special <= run.second;
    });
}

const DoomGame& doom_game_named(std::string_view name) {
    struct NamedGame {
        std::string_view name;
        const DoomGame* game;
    };
    static constexpr NamedGame games[] = {{"doom", &doom1_game},  {"doom1", &doom1_game},
                                          {"doom2", &doom2_game}, {"heretic", &heretic_game},
                                          {"hexen", &hexen_game}, {"strife", &strife_game},
                                          {"chex", &doom1_game},  {"hacx", &doom2_game}};
    return *named_row(games, name.substr(0, name.find('-')), "game", "games").game;
}

DoomRules doom_rules(const Target& target, const DoomGame& game) {
    DoomRules rules = doom_rules(target);
    if (!game.is_extended_by_boom && rules.standard != DoomStandard::zdoom) {
        rules.standard = DoomStandard::vanilla;
        rules.maps.reads_boom_specials = false;
        rules.maps.draws_boom_effects = false;
        rules.quits_on.door_without_sector |= game.needs_door_sector;
        rules.quits_on.untagged_scroller = false;
        rules.maps.reads_hexen_format = game.specials == doom::SpecialSet::hexen;
    }
    return rules;
}

} // namespace mw
