#include "target/doom/games.hpp"

#include "target/named_row.hpp"

namespace mw {
namespace {

// The green key opens the doors that the red ones open in Doom.
constexpr doom::KeyThing heretic_keys[] = {{73, "green key"}, {79, "blue key"}, {80, "yellow key"}};

} // namespace

const DoomGame doom1_game{.title = "Doom",
                          .is_known = true,
                          .specials = doom::SpecialSet::doom,
                          .keys = doom::key_things,
                          .has_episodes = true,
                          .reads_dehacked = true,
                          .is_extended_by_boom = true};

const DoomGame doom2_game{.title = "Doom II",
                          .is_known = true,
                          .specials = doom::SpecialSet::doom,
                          .keys = doom::key_things,
                          .has_episodes = false,
                          .reads_dehacked = true,
                          .is_extended_by_boom = true};

const DoomGame heretic_game{.title = "Heretic",
                            .is_known = true,
                            .specials = doom::SpecialSet::heretic,
                            .keys = heretic_keys,
                            .has_episodes = true,
                            .reads_dehacked = false,
                            .is_extended_by_boom = false};

const DoomGame hexen_game{.title = "Hexen",
                          .is_known = false,
                          .specials = doom::SpecialSet::hexen,
                          .keys = {},
                          .has_episodes = false,
                          .reads_dehacked = false,
                          .is_extended_by_boom = false};

const DoomGame strife_game{.title = "Strife",
                           .is_known = false,
                           .specials = doom::SpecialSet::strife,
                           .keys = {},
                           .has_episodes = false,
                           .reads_dehacked = false,
                           .is_extended_by_boom = false};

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
        rules.maps.reads_hexen_format = game.specials == doom::SpecialSet::hexen;
    }
    return rules;
}

} // namespace mw
