#include "game/doom/detection.hpp"

#include "doom/iwads.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

bool has_episode_maps(const Wad& wad) {
    return std::ranges::any_of(readable_maps(wad), [](const MapLumps& map) {
        const LumpName name = map.name();
        return name.text().size() >= 4 && name.text()[0] == 'E' && name.text()[2] == 'M';
    });
}

} // namespace

const DoomGame& game_of(const Mod::Files& files) {
    const std::vector<Wad> wads = stacked(files.base, files.own);
    if (const std::string_view game = iwad_of(wads).game; game != "doom")
        return doom_game_named(game);
    for (const Wad& wad : wads)
        if (wad.find("MAP01") != nullptr || wad.find("E1M1") != nullptr)
            return wad.find("MAP01") != nullptr ? doom2_game : doom1_game;
    return std::ranges::any_of(files.with_maps, has_episode_maps, &PlacedWad::wad) ? doom1_game
                                                                                   : doom2_game;
}

const Target* target_in_complvl(const Lump& lump) {
    constexpr std::pair<std::string_view, Port> words[] = {{"vanilla", Port::complevel_vanilla},
                                                           {"boom", Port::boom},
                                                           {"mbf", Port::mbf21},
                                                           {"mbf21", Port::mbf21}};
    for (const auto& [word, port] : words)
        if (lump.size() == word.size() && equal_ignoring_case(lump.text(), word))
            return &target_of(port);
    return nullptr;
}

bool has_only_zdoom_things(std::span<const Wad> wads) {
    const auto has_any = [&](std::initializer_list<LumpName> names) {
        return std::ranges::any_of(names, [&](LumpName name) {
            return find_lump(wads, name, {Section::global}) != nullptr;
        });
    };
    return has_any({"DECORATE", "ZSCRIPT"}) && !has_any({"DEHACKED", "UMAPINFO", "COMPLVL"});
}

} // namespace mw::doom
