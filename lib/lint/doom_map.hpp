#pragma once

#include "doom/map.hpp"
#include "game/doom/mod.hpp"
#include "lint/rule_group.hpp"
#include "play/doom/route.hpp"

namespace mw::lint {

// What play has shown of a map, beside its faults.
struct PlayedMap {
    std::vector<doom::Walkthrough> routes;
    std::vector<std::vector<Vec2>> unreached; // Outlines of where no player comes.
};

// `map` is what `found` reads as. Without `knows_every_texture`, no name counts as unknown.
Findings check_doom_map(const doom::Map& map, const doom::FoundMap& found, bool knows_every_texture,
                        PlayedMap* played = nullptr);

std::vector<RuleGroup> doom_rule_groups();

} // namespace mw::lint
