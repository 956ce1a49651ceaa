#include "lint/wolf_map.hpp"

#include "lint/rules/wolf/checks.hpp"

namespace mw::lint {
namespace {

constexpr const WolfChecks* all_wolf_checks[] = {&wolf_limit_checks, &wolf_art_checks,
                                                 &wolf_floor_checks, &wolf_object_checks,
                                                 &wolf_route_checks};

} // namespace

Findings check_wolf_map(const wolf::Level& level, int slot, const Origin& origin,
                        const wolf::Vswap* vswap) {
    if (slot > 0 && level.is_filler())
        return {{&filler_map, origin,
                 "it has no objects and no doors, so it is taken for a filler and not checked"}};
    WolfCheck check{level, slot, origin, vswap};
    for (const WolfChecks* checks : all_wolf_checks)
        checks->run(check);
    return std::move(check.findings);
}

std::vector<RuleGroup> wolf_rules() {
    return groups_of(all_wolf_checks);
}

} // namespace mw::lint
