#include "lint/doom_map.hpp"

#include "lint/rules/doom/checks.hpp"
#include "play/doom/mod_rules.hpp"

namespace mw::lint {
namespace {

constexpr const doom::Checks* all_doom_checks[] = {
    &doom::structure_checks,    &doom::texture_checks,      &doom::bare_wall_checks,
    &doom::vanilla_wall_checks, &doom::play_checks,         &doom::progress_checks,
    &doom::placement_checks,    &doom::thing_picture_checks};

} // namespace

Findings check_doom_map(const doom::Map& map, const doom::FoundMap& found, bool knows_every_texture,
                        PlayedMap* played) {
    doom::MapCheck check(map, found, knows_every_texture);
    for (const doom::Checks* checks : all_doom_checks)
        checks->run(check);
    if (played != nullptr)
        check.ask_play([&](const doom::Play& play) {
            played->routes = walkthroughs(play);
            if (!play.by_skills().empty() && !doubt_of_play(map, found))
                played->unreached = outlines_beyond(play.play_map(), play.entered());
        });
    return std::move(check.findings);
}

std::vector<RuleGroup> doom_rule_groups() {
    return groups_of(all_doom_checks);
}

} // namespace mw::lint
