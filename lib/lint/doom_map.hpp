#pragma once

#include "doom/map.hpp"
#include "game/doom/mod.hpp"
#include "lint/rule_group.hpp"

namespace mw::lint {

// `map` is what `found` reads as. Without `knows_every_texture`, no name counts as unknown.
Findings check_doom_map(const doom::Map& map, const doom::FoundMap& found,
                        bool knows_every_texture);

std::vector<RuleGroup> doom_rule_groups();

} // namespace mw::lint
