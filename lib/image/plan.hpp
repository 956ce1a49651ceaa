#pragma once

#include "base/bounds.hpp"

#include <optional>
#include <string>
#include <vector>

namespace mw {

// A map of any family from above, in the map's own units.
struct Plan {
    struct Line {
        Vec2 from;
        Vec2 to;
        bool is_solid = true; // Otherwise a passage.
        bool is_back = false; // The other side of an earlier line.
    };

    struct Stop {
        Vec2 place;
        std::string action;
    };
    struct Route {
        std::string title;
        std::vector<std::vector<Vec2>> ways;
        std::vector<Stop> stops;
    };

    std::vector<Line> lines;
    bool y_runs_up = false;
    // The outlines of where no player comes. Those of its holes run the other way round.
    std::vector<std::vector<Vec2>> unreached;
    std::optional<Route> route;

    // With y growing down, as in a picture.
    Vec2 upright(Vec2 point) const { return {point.x, y_runs_up ? -point.y : point.y}; }
    // Of the upright lines; the origin alone if there are none.
    Bounds bounds() const;
};

} // namespace mw
