#include "wolf/level.hpp"

namespace mw::wolf {
namespace {

constexpr int first_door_code = 90;
constexpr int first_elevator_code = 100;
constexpr int last_door_code = 101;

Door door_of(Cell cell, int code) {
    const Cell passage = code % 2 == 0 ? east : south;
    if (code >= first_elevator_code)
        return {cell, passage, WolfKey::none, DoorArt::elevator};
    const auto lock = static_cast<WolfKey>((code - first_door_code) / 2);
    return {cell, passage, lock, lock == WolfKey::none ? DoorArt::plain : DoorArt::locked};
}

} // namespace

Level::Level(Map map, const WolfEngine& engine)
    : map_(std::move(map)), engine_(&engine), tiles_(map_.cell_count()) {
    for (int index = 0; index < map_.cell_count(); ++index) {
        const Cell cell = map_.cell_at(index);
        load_tile(cell);
        const int object_code = map_.objects[index];
        if (object_code == 0)
            continue;
        tiles_[index].animation = engine.animation_of(object_code);
        if (const WolfObject object = wolf_object(engine, object_code);
            object.kind != WolfObject::Kind::nothing) {
            objects_.push_back({cell, object_code, object});
            tiles_[index].is_pushwall = object.kind == WolfObject::Kind::pushwall;
        }
    }
    for (const Door& door : doors_)
        hang_door(door);
    for (int index = 0; index < map_.cell_count(); ++index)
        if (map_.walls[index] == ambush_code)
            give_ambush_an_area(map_.cell_at(index));
}

void Level::load_tile(Cell cell) {
    Tile& loaded = tiles_[map_.index_of(cell)];
    const int value = code(cell);
    if (value >= first_door_code && value <= last_door_code) {
        loaded = {.kind = Tile::Kind::door, .door = static_cast<int>(doors_.size())};
        doors_.push_back(door_of(cell, value));
    } else if (value > 0 && value < ambush_code) {
        const bool spills = value > engine_->walls;
        loaded = {.kind = Tile::Kind::wall,
                  .is_jamb = spills,
                  .is_valid = !spills,
                  .wall = value % (engine_->walls + 1)};
    } else if (value >= first_area_code && value - first_area_code < engine_->areas) {
        loaded.area = value - first_area_code;
    } else {
        loaded.is_valid = value == ambush_code;
    }
}

void Level::hang_door(const Door& door) {
    tiles_[map_.index_of(door.cell)].area = area(door.cell - door.passage);
    for (const Cell jamb : {door.cell - door.along(), door.cell + door.along()})
        if (map_.contains(jamb))
            tiles_[map_.index_of(jamb)].is_jamb = true;
}

void Level::give_ambush_an_area(Cell cell) {
    for (const Cell step : {west, south, north, east}) {
        if (area(cell + step) >= 0) {
            tiles_[map_.index_of(cell)].area = area(cell + step);
            return;
        }
    }
}

const PlacedObject* Level::start() const {
    const PlacedObject* last = nullptr;
    for (const PlacedObject& placed : objects_)
        if (placed.object.kind == WolfObject::Kind::start)
            last = &placed;
    return last;
}

int Level::wall_page(int wall, int frame, Facing facing) const {
    // A sum that reaches the flag bit loses it, and the table's unused first row is page 0.
    const int shown = (wall + frame) % (engine_->walls + 1);
    return shown == 0 ? 0 : 2 * (shown - 1) + static_cast<int>(facing);
}

int Level::door_page(DoorArt art, Facing facing, int first_sprite) const {
    return first_sprite - engine_->door_pages + 2 * static_cast<int>(art) +
           static_cast<int>(facing);
}

} // namespace mw::wolf
