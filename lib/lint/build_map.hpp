#pragma once

#include "buildeng/map.hpp"
#include "game/buildeng/blood/resources.hpp"
#include "game/buildeng/tile_set.hpp"
#include "lint/rule_group.hpp"

#include <set>

namespace mw::lint {

// The game that a Build map is checked for.
struct MapContext {
    const Target* target;
    const build::TileSet* tiles = nullptr; // Without them, no tile counts as missing.
    // Tiles that a mod's scripts give a behaviour, so that their tags may mean anything.
    std::set<int> scripted_tiles;
    std::set<int> scripted_channels; // Those that the scripts send on.
    const build::blood::Resources* resources = nullptr;
    bool needs_exit = false; // One of Blood's episodes lists it.
};

Findings check_build_map(const build::Map& map, const Origin& origin, const MapContext& game);

std::vector<RuleGroup> build_rules();

} // namespace mw::lint
