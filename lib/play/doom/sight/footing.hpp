#pragma once

#include "play/doom/play.hpp"

namespace mw::doom {

// Where a player surely stands on some skill, for what may be said to be in view.
class Footing {
public:
    explicit Footing(const Play& play);

    // The lowest and the highest that the feet are there. Nothing if no one surely comes.
    std::optional<Heights> feet_at(Cell cell) const { return feet_.get(cell); }
    std::optional<Heights> feet_near(Vec2 point) const { return feet_at(grid_.nearest(point)); }
    // In the order of their numbers.
    std::span<const Cell> cells() const { return cells_; }

private:
    const Grid& grid_;
    CellMap<std::optional<Heights>> feet_;
    std::vector<Cell> cells_;
};

} // namespace mw::doom
