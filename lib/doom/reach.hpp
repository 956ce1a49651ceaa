#pragma once

#include "doom/areas.hpp"
#include "doom/movers.hpp"
#include "doom/nodes.hpp"

namespace mw::doom {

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

private:
    Areas areas_;
    std::vector<bool> seen_; // By area.
};

} // namespace mw::doom
