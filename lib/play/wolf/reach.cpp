#include "play/wolf/reach.hpp"

#include <algorithm>

namespace mw::wolf {

Reach::Reach(const Level& level, Secrets secrets)
    : map_(&level.map()), reached_(map_->cell_count()) {
    if (level.start() == nullptr)
        return;
    std::vector<const WolfObject*> objects(map_->cell_count());
    for (const PlacedObject& placed : level.objects())
        objects[map_->index_of(placed.cell)] = &placed.object;

    std::vector<Cell> frontier;
    std::multimap<WolfKey, Cell> locked;
    const auto try_to_enter = [&](Cell cell) {
        if (!map_->contains(cell) || contains(cell))
            return;
        const Tile& tile = level.tile(cell);
        const WolfObject* object = objects[map_->index_of(cell)];
        const bool gives_way = tile.is_pushwall && secrets == Secrets::open;
        if ((tile.kind == Tile::Kind::wall && !gives_way) || (object != nullptr && object->blocks))
            return;
        if (tile.kind == Tile::Kind::door && !holds(level.doors()[tile.door].lock)) {
            locked.emplace(level.doors()[tile.door].lock, cell);
            return;
        }
        reached_[map_->index_of(cell)] = true;
        frontier.push_back(cell);
    };

    try_to_enter(level.start()->cell);
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        if (const WolfObject* object = objects[map_->index_of(cell)];
            object != nullptr && keys_.insert(object->key).second)
            for (auto [door, end] = locked.equal_range(object->key); door != end; ++door)
                try_to_enter(door->second);
        for (const Cell step : compass)
            try_to_enter(cell + step);
    }
}

bool Reach::touches(Cell cell) const {
    return std::ranges::any_of(compass, [&](Cell step) { return contains(cell + step); });
}

} // namespace mw::wolf
