#include "lint/rules/build_add_on/checks.hpp"

#include <algorithm>

namespace mw::lint {
namespace {

const Rule actor_without_art{
    "actor-without-art", Severity::warning, "An actor shows a tile that is not there.",
    "It is invisible, or blinks as it moves. Add the tile, or correct the actor or its action."};

constexpr const Rule* rules_of_actors[] = {&actor_without_art};

// Those that an actor shows as it starts.
std::set<int> tiles_shown(int tile, const script::con::Actor& actor) {
    constexpr int most_frames = 256;
    constexpr int most_views = 8;
    constexpr int farthest = 1 << 16;
    const auto& action = actor.first_action;
    if (!action || action->first_frame < -farthest || action->first_frame > farthest)
        return {tile};
    const int views = std::clamp(action->view_type, 1, most_views);
    const int step = std::clamp(action->step, -most_frames, most_frames);
    std::set<int> shown;
    for (int frame = 0; frame < std::clamp(action->frames, 1, most_frames); ++frame)
        for (int view = 0; view < views; ++view)
            shown.insert(tile + action->first_frame + frame * step * views + view);
    return shown;
}

} // namespace

const RuleGroup actor_rules{"Build add-ons: actors", rules_of_actors};

// Some of the game's own actors have no art, or become another before they show it, and most
// add-ons carry a copy of them.
void check_actors(AddOnCheck& check) {
    const build::Mod& mod = check.mod;
    if (!check.has_all_scripts || mod.known_tiles() == nullptr)
        return;
    const build::GameScript& game = *mod.con().game();
    const build::GameScript* stock = mod.base_game().con().game();
    const build::TileSet& tiles = *mod.known_tiles();
    const auto voxels = build::bind_voxels(mod.definitions(), tiles);

    for (const auto& [tile, actor] : game.program.actors) {
        std::set<int> missing = tiles_shown(tile, actor);
        if (stock && stock->program.actors.contains(tile))
            for (const int shown : tiles_shown(tile, stock->program.actors.at(tile)))
                missing.erase(shown);
        std::erase_if(missing,
                      [&](int shown) { return !tiles[shown].empty() || voxels.contains(shown); });
        if (missing.empty())
            continue;
        Finding finding = game.sources.finding(
            actor_without_art, actor.place,
            fmt::format("actor {} shows {}, which the art lacks", actor.name, ranges_of(missing)));
        finding.objects = {object("tile", tile)};
        if (!mod.has_game() && !stock) // It may be one of those.
            finding.severity = Severity::note;
        check.findings.push_back(std::move(finding));
    }
}

} // namespace mw::lint
