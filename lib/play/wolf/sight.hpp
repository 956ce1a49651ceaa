#pragma once

#include "play/wolf/reach.hpp"

namespace mw::wolf {

// The cells that a player can see into from where he can go. Obstacles stop him, but not his view.
class Sight {
public:
    Sight(const Level& level, const Reach& reach);

    bool contains(Cell cell) const { return map_->contains(cell) && seen_[map_->index_of(cell)]; }
    bool touches(Cell cell) const;

private:
    void look_toward(Cell quadrant, const Level& level, const Reach& reach);

    const Map* map_;
    std::vector<bool> seen_;
};

} // namespace mw::wolf
