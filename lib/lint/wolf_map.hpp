#pragma once

#include "lint/rule_group.hpp"
#include "wolf/level.hpp"
#include "wolf/vswap.hpp"

namespace mw::lint {

// `slot` counts from 0. Without a VSWAP, no picture counts as missing.
Findings check_wolf_map(const wolf::Level& level, int slot, const Origin& origin,
                        const wolf::Vswap* vswap);

// A note that says what the map holds.
Finding count_wolf_map(const wolf::Level& level, const Origin& origin);

std::vector<RuleGroup> wolf_rules();

} // namespace mw::lint
