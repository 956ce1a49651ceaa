#include "ded_language.hpp"

#include "target/doom/doomsday.hpp"

namespace mw::conc {
namespace {

Reading check_ded(std::span<const Blob> roots, script::FileSearch search, const LoadOrder& art,
                  const cli::Arguments& arguments) {
    Reading reading{script::Sources(std::move(search)), &doomsday_target};
    const doomsday::LoadedGame game =
        doomsday::load_game(reading.sources, roots, arguments.base(), arguments.text(game_option));
    check_definitions(reading.sources, game.definitions, *game.plugin);
    if (const doomsday::SpriteLumps sprites(art); !sprites.empty()) {
        const std::vector<bool> reached = reachable_states(game.definitions, *game.plugin);
        std::vector<int> shown;
        for (int state = 0; state < std::ssize(reached); ++state)
            if (reached[state] || !game.definitions.has_game)
                shown.push_back(state);
        sprites.check(reading.sources, game.definitions, shown);
    }
    reading.remark = fmt::format("{} states for {}", game.definitions.states.size(),
                                 game.id.empty() ? game.plugin->title : game.id);
    return reading;
}

} // namespace

Reading read_ded_root(Root root) {
    return check_ded(std::span(&root.file, 1), std::move(root.search), root.arguments.base(),
                     root.arguments);
}

std::optional<Reading> read_ded_add_on(const Archive& add_on, const cli::Arguments& arguments) {
    const std::vector<Blob> roots = doomsday::find_roots(add_on, arguments.text(game_option));
    if (roots.empty())
        return std::nullopt;
    // An add-on's own sprites say nothing of the game's, unless that is given too.
    const LoadOrder files = arguments.base().with(add_on);
    const bool has_art = !doomsday::SpriteLumps(arguments.base()).empty();
    return check_ded(roots, script::FileSearch(files), has_art ? files : LoadOrder(), arguments);
}

} // namespace mw::conc
