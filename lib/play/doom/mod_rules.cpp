#include "play/doom/mod_rules.hpp"

namespace mw::doom {

PlayRules rules_of_play(const FoundMap& found) {
    const Mod& mod = *found.mod;
    return {.slot = found.name,
            .with_boom = mod.rules().maps.reads_boom_specials,
            .with_mbf21 = mod.rules().standard >= DoomStandard::mbf21,
            .height_of = [&mod](LumpName name) {
                const Texture* texture = mod.textures().texture(name);
                return texture != nullptr ? texture->def.height : 0;
            }};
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
    for (const Wad& wad : mod.wads())
        if (!wad.is_iwad() && wad.find("DEHACKED") != nullptr)
            return "a DeHackEd patch changes what things do";
    return std::nullopt;
}

} // namespace mw::doom
