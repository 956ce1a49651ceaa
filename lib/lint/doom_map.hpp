#pragma once

#include "doom/map.hpp"
#include "game/doom/mod.hpp"
#include "lint/rule_group.hpp"

namespace mw::lint {

// `map` is what `found` reads as. Without `knows_every_texture`, no name counts as unknown.
Findings check_doom_map(const doom::Map& map, const doom::FoundMap& found,
                        bool knows_every_texture);

// Of those, only Medusa and tutti-frutti, which are as much faults of the textures.
Findings check_vanilla_walls(const doom::Map& map, const doom::FoundMap& found);

std::vector<RuleGroup> doom_rule_groups();

} // namespace mw::lint
