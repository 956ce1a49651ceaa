#pragma once

#include "base/finding.hpp"
#include "play/doom/play.hpp"

namespace mw::doom {

struct RouteStep {
    std::string message; // "take the blue keycard (thing 41)".
    std::vector<Object> objects;
    Vec2 place;
};

// The deeds that finish a map, in an order that works, with the exit last.
struct Walkthrough {
    int skills;
    std::vector<RouteStep> steps;
    std::vector<std::vector<Vec2>>
        ways; // That lead to them. They branch, and break at teleporters.
};

// One for each set of skills on which the map can be finished, and in the same way.
std::vector<Walkthrough> walkthroughs(const Play& play);

// "door", "lift", "blue door": what a mapper calls that which a special line works.
std::string name_of_special(const PlayMap& play_map, int line);

} // namespace mw::doom
