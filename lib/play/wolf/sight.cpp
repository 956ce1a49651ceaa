#include "play/wolf/sight.hpp"

#include <algorithm>

namespace mw::wolf {

Sight::Sight(const Level& level, const Reach& reach)
    : map_(&level.map()), seen_(map_->cell_count()) {
    for (const Cell quadrant : {north + east, north + west, south + east, south + west})
        look_toward(quadrant, level, reach);
}

// A ray never turns back along either axis, so one sweep follows all the rays of a quadrant.
void Sight::look_toward(Cell quadrant, const Level& level, const Reach& reach) {
    std::vector<bool> lit(map_->cell_count());
    const auto is_lit = [&](Cell cell) {
        return map_->contains(cell) && lit[map_->index_of(cell)];
    };
    for (int row = 0; row < map_->height; ++row) {
        for (int column = 0; column < map_->width; ++column) {
            const Cell cell{quadrant.x > 0 ? column : map_->width - 1 - column,
                            quadrant.y > 0 ? row : map_->height - 1 - row};
            const Tile& tile = level.tile(cell);
            const bool is_clear = tile.kind == Tile::Kind::floor && !tile.is_jamb;
            if (reach.contains(cell) || (is_clear && (is_lit({cell.x - quadrant.x, cell.y}) ||
                                                      is_lit({cell.x, cell.y - quadrant.y})))) {
                lit[map_->index_of(cell)] = true;
                seen_[map_->index_of(cell)] = true;
            }
        }
    }
}

bool Sight::touches(Cell cell) const {
    return std::ranges::any_of(compass, [&](Cell step) { return contains(cell + step); });
}

} // namespace mw::wolf
