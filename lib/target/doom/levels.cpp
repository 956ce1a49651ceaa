#include "target/doom/levels.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace mw::doom {
namespace {

constexpr int last_map_of_episode = 8;
constexpr int secret_map_of_episode = 9;

std::optional<int> next_in_episode(const DoomGame& game, int episode, int map, LevelExit exit) {
    if (map == last_map_of_episode)
        return std::nullopt;
    if (exit == LevelExit::secret)
        return secret_map_of_episode;
    if (map != secret_map_of_episode)
        return map + 1;
    if (episode < 1 || episode > std::ssize(game.maps_after_secret))
        return std::nullopt;
    return game.maps_after_secret[episode - 1];
}

std::optional<int> next_without_episodes(int map, LevelExit exit) {
    if (map == 30)
        return std::nullopt;
    if (exit == LevelExit::normal)
        return map == 31 || map == 32 ? 16 : map + 1;
    if (map == 15 || map == 31)
        return map == 15 ? 31 : 32;
    return std::nullopt;
}

} // namespace

std::optional<LevelExit> level_exit_of(SpecialSet set, int special) {
    using enum LevelExit;
    struct Row {
        SpecialSet set;
        int special;
        LevelExit exit;
    };
    constexpr Row exits[] = {{SpecialSet::doom, 11, normal},    {SpecialSet::doom, 52, normal},
                             {SpecialSet::doom, 197, normal},   {SpecialSet::doom, 51, secret},
                             {SpecialSet::doom, 124, secret},   {SpecialSet::doom, 198, secret},
                             {SpecialSet::heretic, 11, normal}, {SpecialSet::heretic, 52, normal},
                             {SpecialSet::heretic, 51, secret}, {SpecialSet::heretic, 105, secret},
                             {SpecialSet::hexen, 243, normal},  {SpecialSet::hexen, 244, secret}};
    for (const Row& row : exits)
        if (row.set == set && row.special == special)
            return row.exit;
    return std::nullopt;
}

std::optional<int> usual_next_map(const DoomGame& game, int episode, int map, LevelExit exit) {
    if (!game.is_known || game.has_episodes != (episode > 0))
        return std::nullopt;
    return game.has_episodes ? next_in_episode(game, episode, map, exit)
                             : next_without_episodes(map, exit);
}

bool is_stock_level(const DoomGame& game, int episode, int map) {
    if (!game.has_episodes)
        return episode == 0 && map >= 1 && map <= 32;
    return episode >= 1 && episode <= std::ssize(game.maps_after_secret) && map >= 1 &&
           map <= secret_map_of_episode;
}

std::string usual_music(const DoomGame& game, int episode, int map) {
    constexpr std::string_view fourth_episode = "E3M4 E3M2 E3M3 E1M5 E2M7 E2M4 E2M6 E2M5 E1M9";
    constexpr std::string_view second_game =
        "RUNNIN STALKS COUNTD BETWEE DOOM THE_DA SHAWN DDTBLU IN_CIT DEAD STLKS2 THEDA2 DOOM2 "
        "DDTBL2 RUNNI2 DEAD2 STLKS3 ROMERO SHAWN2 MESSAG COUNT2 DDTBL3 AMPIE THEDA3 ADRIAN MESSG2 "
        "ROMER2 TENSE SHAWN3 OPENIN EVIL ULTIMA";
    if (game.specials != SpecialSet::doom || !is_stock_level(game, episode, map))
        return {};
    if (episode >= 1 && episode <= 3)
        return fmt::format("E{}M{}", episode, map);
    return std::string(split_words(episode == 0 ? second_game : fourth_episode)[map - 1]);
}

} // namespace mw::doom
