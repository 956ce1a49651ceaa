#include "lint/build_map.hpp"

#include "lint/rules/buildeng/checks.hpp"

namespace mw::lint {
namespace {

constexpr const BuildChecks* all_checks[] = {
    &loading_checks,      &outline_checks,      &shape_checks,   &portal_checks,
    &placement_checks,    &tile_checks,         &tror_checks,    &sos_checks,
    &duke_limit_checks,   &duke_mover_checks,   &channel_checks, &duke_pair_checks,
    &blood_marker_checks, &blood_trigger_checks};

} // namespace

Findings check_build_map(const build::Map& map, const Origin& origin, const MapContext& game) {
    if (auto refusal = beyond_any_port(map, origin))
        return {std::move(*refusal)};
    MapCheck check(map, origin, game);
    for (const BuildChecks* checks : all_checks)
        if (checks->game == nullptr || checks->game == &build_game(check.target))
            checks->run(check);
    return std::move(check.findings);
}

std::vector<RuleGroup> build_rules() {
    return groups_of(all_checks);
}

} // namespace mw::lint
