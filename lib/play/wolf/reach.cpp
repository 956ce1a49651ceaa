#include "play/wolf/reach.hpp"

#include <algorithm>
#include <utility>

namespace mw::wolf {
namespace {

bool obstructs(const Obstructions& obstructions, const Tile& tile) {
    if (tile.kind == Tile::Kind::wall)
        return !tile.is_pushwall || obstructions.pushwalls;
    return tile.is_barrier && obstructions.wiped_doors;
}

} // namespace

Reach::Reach(const Level& level, const Obstructions& obstructions)
    : level_(&level), reached_(level.map().cell_count()) {
    if (const PlacedObject* start = level.start())
        spread(start->cell, obstructions);
}

Reach::Reach(const Reach& before, Cell from, const Obstructions& obstructions)
    : level_(before.level_), reached_(before.reached_.size()), keys_(before.keys_) {
    spread(from, obstructions);
}

void Reach::spread(Cell from, const Obstructions& obstructions) {
    const Map& map = level_->map();
    std::vector<const WolfObject*> objects(map.cell_count());
    std::vector<Cell> teleporters;
    for (const PlacedObject& placed : level_->objects()) {
        objects[map.index_of(placed.cell)] = &placed.object;
        if (placed.object.kind == WolfObject::Kind::teleporter)
            teleporters.push_back(placed.cell);
    }

    std::vector<Cell> frontier;
    std::map<WolfKey, std::vector<Cell>> locked;
    const auto try_to_enter = [&](Cell cell) {
        if (!map.contains(cell) || contains(cell) || cell == obstructions.block)
            return;
        const Tile& tile = level_->tile(cell);
        const WolfObject* object = objects[map.index_of(cell)];
        if (obstructs(obstructions, tile) || (object != nullptr && object->blocks))
            return;
        if (tile.kind == Tile::Kind::door && !holds(level_->doors()[tile.door].lock)) {
            locked[level_->doors()[tile.door].lock].push_back(cell);
            return;
        }
        reached_[map.index_of(cell)] = true;
        frontier.push_back(cell);
    };

    try_to_enter(from);
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        const WolfObject* object = objects[map.index_of(cell)];
        if (object != nullptr && keys_.insert(object->key).second)
            std::ranges::for_each(std::exchange(locked[object->key], {}), try_to_enter);
        // Which leads where is the engine's secret, so each leads to all.
        if (object != nullptr && object->kind == WolfObject::Kind::teleporter)
            std::ranges::for_each(std::exchange(teleporters, {}), try_to_enter);
        for (const Cell step : compass)
            try_to_enter(cell + step);
    }
}

bool Reach::touches(Cell cell) const {
    return std::ranges::any_of(compass, [&](Cell step) { return contains(cell + step); });
}

bool Reach::ends_level() const {
    for (const Cell cell : level_->map().cells())
        if (const Tile& tile = level_->tile(cell); tile.is_exit_switch && !tile.is_jamb &&
                                                   (contains(cell + east) || contains(cell + west)))
            return true;
    // A boss can be shot across obstacles, so he need not be within reach.
    return std::ranges::any_of(level_->objects(), [&](const PlacedObject& placed) {
        return placed.object.ends_level && (placed.object.is_actor() || contains(placed.cell));
    });
}

} // namespace mw::wolf
