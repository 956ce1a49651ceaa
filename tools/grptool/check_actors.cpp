#include "checks.hpp"

#include <algorithm>

namespace mw::grptool {
namespace {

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

const Rule actor_without_art{
    "actor-without-art", Severity::warning, "An actor shows a tile that is not there",
    "It is invisible, or blinks as it moves. Add the tile, or correct the actor or its action."};

// Some of the game's own actors have no art, or become another before they show it, and most
// add-ons carry a copy of them.
void check_actors(const AddOn& add_on, const Scripts& scripts, const Art& art, Findings& findings) {
    if (!scripts.game || !scripts.complete)
        return;
    const build::GameScript& game = *scripts.game;
    Findings in_base;
    const auto stock = build::load_game_script(add_on.base(), add_on.target(), in_base);
    const auto voxels = build::bind_voxels(scripts.definitions, art.tiles);
    for (const auto& [tile, actor] : game.program.actors) {
        std::set<int> missing = tiles_shown(tile, actor);
        if (stock && stock->program.actors.contains(tile))
            for (const int shown : tiles_shown(tile, stock->program.actors.at(tile)))
                missing.erase(shown);
        std::erase_if(missing, [&](int shown) {
            return !art.tiles[shown].empty() || voxels.contains(shown);
        });
        if (missing.empty())
            continue;
        Finding finding = game.sources.finding(
            actor_without_art, actor.place,
            fmt::format("actor {} shows {}, which the art lacks", actor.name, ranges_of(missing)));
        finding.objects = {object("tile", tile)};
        if (!add_on.has_game() && !stock) // It may be one of those.
            finding.severity = Severity::note;
        findings.push_back(std::move(finding));
    }
}

} // namespace mw::grptool
