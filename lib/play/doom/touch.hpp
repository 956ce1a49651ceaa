#pragma once

#include "play/doom/flood.hpp"

// What a body can do to lines and things from the cells that it has reached.
namespace mw::doom {

struct Touch {
    int line;
    int visit;
};

// The wanted lines that it can walk over, or use, from the blocks that have changed, in the order
// in which it came to them.
std::vector<Touch> newly_touched(const PlayMap& play_map, const Travels& travels, Flood& flood,
                                 const std::function<bool(int line)>& is_wanted);

// A visit within a bullet's range that has a clear line to the point, in plan.
std::optional<int> visit_in_sight(const PlayMap& play_map, const Travels& travels,
                                  const Flood& flood, Vec2 point);

// A visit from which an item is taken, if it may lie `range` away on both axes.
std::optional<int> visit_taking(const PlayMap& play_map, const Travels& travels, const Flood& flood,
                                int thing, double range);

// Sets it down where a teleporter's line leads on a skill. False if that is nowhere.
bool teleport(const PlayMap& play_map, const Travels& travels, Flood& flood, int line, int skill,
              int from);

} // namespace mw::doom
