#include "lint/doom_map.hpp"

#include "lint/rules/doom/checks.hpp"
#include "lint/vanilla_warnings.hpp"
#include "play/doom/mod_rules.hpp"

namespace mw::lint {
namespace {

constexpr const doom::Checks* all_doom_checks[] = {
    &doom::structure_checks, &doom::node_checks,         &doom::texture_checks,
    &doom::bare_wall_checks, &doom::vanilla_wall_checks, &doom::thing_checks,
    &doom::special_checks,   &doom::play_checks,         &doom::progress_checks,
    &doom::placement_checks, &doom::thing_picture_checks};

// Those on whose errors vanilla quits. Its textures differ with -merge and -file, so are left out.
constexpr const doom::Checks* checks_of_limits[] = {&doom::structure_checks, &doom::node_checks,
                                                    &doom::thing_checks, &doom::special_checks,
                                                    &doom::play_checks};

Findings check_limits_of_vanilla(const doom::Map& map, doom::FoundMap found) {
    found.mod = found.mod->in_vanilla();
    doom::MapCheck check(map, found, false);
    for (const doom::Checks* checks : checks_of_limits)
        checks->run(check);
    return std::move(check.findings);
}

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
    if (found.mod->rules().release.warns_for_vanilla)
        add_vanilla_warnings(check.findings, check_limits_of_vanilla(map, found));
    return std::move(check.findings);
}

std::vector<RuleGroup> doom_rule_groups() {
    return groups_of(all_doom_checks);
}

} // namespace mw::lint
