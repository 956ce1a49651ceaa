#include "game/doom/level_order.hpp"

#include "doom/level_number.hpp"

namespace mw::doom {
namespace {

LumpName stock_sky(const DoomGame& game, LevelNumber level) {
    if (const int episode = level.episode.value_or(0); episode > 0)
        return episode <= std::ssize(game.skies) ? game.skies[episode - 1] : "SKY1";
    return level.map < 12 ? "SKY1" : level.map < 21 ? "SKY2" : "SKY3";
}

// An entry of UMAPINFO counts on, even from a secret level.
std::optional<int> next_after_entry(const LevelEntry& entry, LevelNumber level) {
    const bool is_last = level.episode ? *level.episode <= 4 && level.map == 8 : level.map == 30;
    return is_last && !entry.ends_game.has_value() ? std::nullopt : std::optional(level.map + 1);
}

} // namespace

LumpName sky_of(const Mod& mod, LumpName map) {
    const LevelEntry* entry = mod.map_info().entry(map);
    if (const auto named = entry != nullptr ? entry->sky() : std::nullopt)
        return *named;
    return stock_sky(mod.game(), level_number(map).value_or(LevelNumber()));
}

std::optional<NextLevel> next_level(const Mod& mod, LumpName map, LevelExit exit) {
    const LevelEntry* entry = mod.map_info().entry(map);
    if (entry != nullptr) {
        if (exit == LevelExit::secret && entry->next_secret)
            return NextLevel{entry->next_secret->name(), &*entry->next_secret};
        if (entry->ends_game == true)
            return std::nullopt;
        if (entry->next)
            return NextLevel{entry->next->name(), &*entry->next};
    }
    const std::optional<LevelNumber> level = level_number(map);
    if (!level || (entry != nullptr && !entry->is_umapinfos))
        return std::nullopt;
    const int episode = level->episode.value_or(0);
    if (entry == nullptr && mod.rules().maps.reads_mapinfo &&
        !is_stock_level(mod.game(), episode, level->map))
        return std::nullopt;
    const std::optional<int> next = entry != nullptr
                                        ? next_after_entry(*entry, *level)
                                        : usual_next_map(mod.game(), episode, level->map, exit);
    return next ? std::optional(NextLevel{level->with_map(*next).name(), nullptr}) : std::nullopt;
}

std::vector<NextLevel> first_levels(const Mod& mod) {
    constexpr int most_episodes = 6;
    const MapInfo& info = mod.map_info();
    std::vector<NextLevel> firsts;
    if (!info.clears_episodes || info.episodes.empty()) {
        if (!mod.game().has_episodes)
            firsts.push_back({"MAP01", nullptr});
        for (int episode = 1; mod.game().has_episodes && episode <= most_episodes; ++episode)
            firsts.push_back({LevelNumber{episode, 1}.name(), nullptr});
    }
    for (const Written& episode : info.episodes)
        firsts.push_back({episode.name(), &episode});
    return firsts;
}

} // namespace mw::doom
