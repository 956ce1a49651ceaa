#pragma once

#include "lint/rules/buildeng/map_check.hpp"
#include "target/buildeng/games.hpp"

namespace mw::lint {

// The rules of one source file, and the function that applies them.
struct BuildChecks {
    RuleGroup group;
    void (*run)(MapCheck&);
    const BuildGame* game = nullptr; // If they hold for only one.
};

extern const BuildChecks loading_checks;
extern const BuildChecks outline_checks;
extern const BuildChecks shape_checks;
extern const BuildChecks portal_checks;
extern const BuildChecks placement_checks;
extern const BuildChecks tile_checks;
extern const BuildChecks tror_checks;
extern const BuildChecks sos_checks;
extern const BuildChecks duke_limit_checks;
extern const BuildChecks duke_mover_checks;
extern const BuildChecks channel_checks;
extern const BuildChecks duke_pair_checks;
extern const BuildChecks blood_marker_checks;
extern const BuildChecks blood_trigger_checks;

// The one finding of a map with more objects than any port holds, which is checked no further.
std::optional<Finding> beyond_any_port(const build::Map& map, const Origin& origin);

} // namespace mw::lint
