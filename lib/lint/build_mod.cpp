#include "lint/build_mod.hpp"

#include "game/buildeng/actors.hpp"
#include "game/buildeng/assets.hpp"

namespace mw::lint {

std::optional<build::TileSet> load_game_tiles(const LoadOrder& files, const Target& target,
                                              Findings& findings) {
    Findings met;
    const build::Assets assets(files, target, {}, met);
    std::erase_if(met, [](const Finding& finding) { return finding.rule != &unreadable_file; });
    append(findings, std::move(met));
    if (assets.tiles().empty())
        return std::nullopt;
    return assets.tiles();
}

std::set<int> load_scripted_tiles(const LoadOrder& files, const Target& target) {
    Findings left_to_conc;
    std::set<int> tiles;
    if (const auto script = build::load_game_script(files, target, left_to_conc))
        for (const auto& [tile, actor] : script->program.actors)
            tiles.insert(tile);
    return tiles;
}

} // namespace mw::lint
