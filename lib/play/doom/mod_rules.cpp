#include "play/doom/mod_rules.hpp"

namespace mw::doom {
namespace {

std::optional<std::vector<BossAction>> listed_bosses(const FoundMap& found) {
    const LevelEntry* entry = found.mod->map_info().entry(found.name);
    if (entry == nullptr || !entry->boss_actions)
        return std::nullopt;
    std::vector<BossAction> bosses;
    for (const auto& action : *entry->boss_actions)
        for (const ThingKind& kind : found.mod->things().all())
            if (action.thing != 0 && kind.number == action.thing)
                bosses.push_back({kind.type, action.special.number, action.special.args[0]});
    return bosses;
}

} // namespace

PlayRules rules_of_play(const FoundMap& found) {
    const Mod& mod = *found.mod;
    return {.slot = found.name,
            .bosses = listed_bosses(found),
            .with_boom = mod.rules().maps.reads_boom_specials,
            .with_mbf21 = mod.rules().standard >= DoomStandard::mbf21,
            .height_of =
                [&mod](LumpName name) {
                    const Texture* texture = mod.textures().texture(name);
                    return texture != nullptr ? texture->def.height : 0;
                },
            .body_of = [&mod](int type) { return body_of(mod.things(), type); }};
}

std::optional<std::string> doubt_of_play(const Map& map, const FoundMap& found) {
    const Mod& mod = *found.mod;
    if (map.format != MapFormat::doom)
        return fmt::format("the map is in {} format",
                           map.format == MapFormat::udmf ? "UDMF" : "Hexen's");
    if (map.special_set != SpecialSet::doom)
        return fmt::format("the game is {}", mod.game().title);
    if (mod.rules().standard == DoomStandard::zdoom)
        return fmt::format("{} lets a player jump and crouch, and runs scripts",
                           mod.target().title);
    if (const LevelEntry* entry = mod.map_info().entry(found.name);
        entry != nullptr && entry->has_zdoom_boss_actions)
        return "MAPINFO says what its bosses do";
    if (mod.patches_change_play())
        return "a DeHackEd patch changes the player, the keys or what a thing's death sets off";
    for (const Wad& wad : mod.wads())
        for (const LumpName script : {"DECORATE", "ZSCRIPT", "LOADACS", "EDFROOT"})
            if (wad.find(script) != nullptr)
                return fmt::format("a port may run the mod's {}", script);
    return std::nullopt;
}

} // namespace mw::doom
