#include "wolf/level.hpp"

#include <algorithm>

namespace mw::wolf {
namespace {

constexpr int first_door_code = 90;
constexpr int first_elevator_code = 100;
constexpr int last_door_code = 101;

} // namespace

// The order is the game's, as each step sees the areas that earlier ones gave out.
Level::Level(Map map, const WolfEngine& engine)
    : map_(std::move(map)), engine_(&engine), tiles_(map_.cell_count()) {
    clear_flag_cells();
    for (int index = 0; index < map_.cell_count(); ++index)
        tiles_[index] = load_tile(map_.cell_at(index));
    for (Door& door : doors_)
        hang_door(door);
    for (int index = 0; index < map_.cell_count(); ++index)
        if (map_.objects[index] != 0)
            place_object(map_.cell_at(index), map_.objects[index]);
    for (int index = 0; index < map_.cell_count(); ++index) {
        Tile& tile = tiles_[index];
        if (tile.borrows_area && tile.area < 0)
            borrow_area(map_.cell_at(index));
        if (tile.is_barrier || map_.walls[index] == ambush_code)
            tile.is_jamb = false;
    }
}

// The engine reads its settings from them, and fills them in with the border's wall.
void Level::clear_flag_cells() {
    if (engine_->flag_cells == 0 || map_.height < 2)
        return;
    const std::uint16_t border = code({0, 1});
    std::fill_n(map_.walls.begin(), std::min(engine_->flag_cells, map_.width), border);
    for (const int index : {map_.width - 1, map_.cell_count() - map_.width, map_.cell_count() - 1})
        map_.walls[index] = border;
}

Tile Level::load_tile(Cell cell) {
    const int value = code(cell);
    if (const DeclaredCodes* codes = engine_->declared_wall(value))
        return load_declared_tile(cell, *codes);
    if (value >= first_elevator_code && value <= last_door_code)
        return add_door(cell, WolfKey::none, DoorArt::elevator);
    if (value >= first_door_code && value <= last_door_code) {
        const auto lock = static_cast<WolfKey>((value - first_door_code) / 2);
        return add_door(cell, lock, lock == WolfKey::none ? DoorArt::plain : DoorArt::locked);
    }
    if (value > 0 && value < ambush_code) {
        const bool spills = value > engine_->walls;
        return {.kind = Tile::Kind::wall,
                .is_jamb = spills,
                .is_exit_switch = value == exit_switch_wall,
                .is_valid = !spills,
                .wall = value % (engine_->walls + 1)};
    }
    if (value >= first_area_code && value - first_area_code < engine_->areas)
        return {.area = value - first_area_code};
    return {.borrows_area = value == ambush_code, .is_valid = value == ambush_code};
}

Tile Level::load_declared_tile(Cell cell, const DeclaredCodes& codes) {
    using Declared = DeclaredCodes::Kind;
    switch (codes.kind) {
    case Declared::door:
        return add_door(cell, WolfKey::none, DoorArt::plain);
    case Declared::gold_door:
        return add_door(cell, WolfKey::gold, DoorArt::locked);
    case Declared::silver_door:
        return add_door(cell, WolfKey::silver, DoorArt::locked);
    case Declared::floor:
        return {.borrows_area = true};
    default:
        break;
    }
    const int wall = codes.picture_of(code(cell)).value_or(code(cell));
    return {.kind = Tile::Kind::wall,
            .is_exit_switch = codes.kind == Declared::exit_switch || wall == exit_switch_wall,
            .wall = wall};
}

Tile Level::add_door(Cell cell, WolfKey lock, DoorArt art) {
    doors_.push_back({cell, code(cell) % 2 == 0 ? east : south, lock, art});
    return {.kind = Tile::Kind::door, .door = static_cast<int>(doors_.size()) - 1};
}

void Level::hang_door(Door& door) {
    Tile& own = tiles_[map_.index_of(door.cell)];
    const Cell before = door.cell - door.passage;
    own.area = area(before);
    door.is_wiped =
        map_.contains(before) && (code(before) == ambush_code || tile(before).is_barrier);
    if (door.is_wiped) {
        own.kind = Tile::Kind::floor;
        own.is_barrier = true;
        own.borrows_area = true;
    }
    for (const Cell jamb : {door.cell - door.along(), door.cell + door.along()})
        if (map_.contains(jamb))
            tiles_[map_.index_of(jamb)].is_jamb = true;
}

void Level::place_object(Cell cell, int code) {
    Tile& tile = tiles_[map_.index_of(cell)];
    tile.animation = engine_->animation_of(code);
    const WolfObject object = wolf_object(*engine_, code);
    if (object.kind == WolfObject::Kind::nothing)
        return;
    tile.is_pushwall = object.kind == WolfObject::Kind::pushwall;
    const bool lies_in_ambush = object.kind == WolfObject::Kind::enemy && object.facing &&
                                !object.patrols && this->code(cell) == ambush_code;
    if (lies_in_ambush)
        borrow_area(cell);
    objects_.push_back({cell, code, object, lies_in_ambush && tile.area < 0});
}

void Level::borrow_area(Cell cell) {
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
    const int shown = wall > engine_->walls ? wall + frame : (wall + frame) % (engine_->walls + 1);
    return shown == 0 ? 0 : 2 * (shown - 1) + static_cast<int>(facing);
}

int Level::door_page(DoorArt art, Facing facing, int first_sprite) const {
    return first_sprite - engine_->door_pages + 2 * static_cast<int>(art) +
           static_cast<int>(facing);
}

} // namespace mw::wolf
