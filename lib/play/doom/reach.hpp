#pragma once

#include "doom/areas.hpp"
#include "doom/movers.hpp"
#include "doom/nodes.hpp"

namespace mw::doom {

struct Route {
    int to;
    std::optional<int> line; // That it crosses, unless it is a start's or a teleporter's.
};

// By the place that they lead from. The places are the areas, then the outset that leads to the
// starts, then the tags that teleporters lead to.
using Routes = std::vector<std::vector<Route>>;

// The areas that a player can come to or look into: from the starts, through every opening that
// the movers can make, and by teleporter. The rest are control sectors and closets. Keys and the
// height of steps are not counted, and in a map with no start every area is within reach.
class Reach {
public:
    Reach(const Map& map, const MapLinks& links, const NodeTree& tree,
          std::span<const Trigger> triggers, std::span<const Pose> poses);

    const Areas& areas() const { return areas_; }
    bool sees(Face face) const { return seen_[areas_.area_of(face)]; }
    bool sees(int sector, Vec2 point) const;
    // By area: where a player gets to who crosses only the two-sided lines that `may_cross` allows.
    std::vector<bool> reached(const std::function<bool(int line)>& may_cross) const;

private:
    Areas areas_;
    int outset_;
    Routes routes_;
    std::vector<bool> seen_; // By area.
};

} // namespace mw::doom
