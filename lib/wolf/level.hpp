#pragma once

#include "target/wolf/objects.hpp"
#include "wolf/map.hpp"

// A map as the engine holds it once it has loaded.
namespace mw::wolf {

inline constexpr int exit_switch_wall = 21;
inline constexpr int ambush_code = 106;
inline constexpr int first_area_code = 107;

// Which way a face looks, in the order of a wall's two pages.
enum class Facing { north_south, east_west };

inline constexpr Facing both_facings[] = {Facing::north_south, Facing::east_west};

constexpr Facing facing_of(Cell step) {
    return step.x != 0 ? Facing::east_west : Facing::north_south;
}

// The pairs of pages at the end of the walls, in their order.
enum class DoorArt { plain, jamb, elevator, locked };

struct Door {
    Cell cell;
    Cell passage; // East or south.
    WolfKey lock;
    DoorArt art;

    Cell along() const { return {passage.y, passage.x}; }
};

struct Tile {
    enum class Kind : std::uint8_t { floor, wall, door };

    Kind kind = Kind::floor;
    bool is_jamb = false; // Even a floor is then drawn as a wall, though it does not block.
    bool is_pushwall = false;
    bool is_valid = true; // Whether its code has a meaning.
    int wall = 0;         // The code without its flag.
    int door = 0;
    int area = -1; // From 0, if it is in one.
    const WallAnimation* animation = nullptr;
};

struct PlacedObject {
    Cell cell;
    int code;
    WolfObject object;
};

class Level {
public:
    // The engine must outlive this.
    Level(Map map, const WolfEngine& engine);

    const Map& map() const { return map_; }
    const WolfEngine& engine() const { return *engine_; }
    const Tile& tile(Cell cell) const { return tiles_[map_.index_of(cell)]; }
    int code(Cell cell) const { return map_.walls[map_.index_of(cell)]; }
    // False outside the map.
    bool is(Cell cell, Tile::Kind kind) const {
        return map_.contains(cell) && tile(cell).kind == kind;
    }
    // -1 outside the map, too.
    int area(Cell cell) const { return map_.contains(cell) ? tile(cell).area : -1; }
    // Both are in the order of the cells, which is that of loading.
    std::span<const Door> doors() const { return doors_; }
    std::span<const PlacedObject> objects() const { return objects_; }
    // The one that counts, which is the last; or null.
    const PlacedObject* start() const;

    // The page that `frame` of an animation, or 0, shows on a face of `wall`.
    int wall_page(int wall, int frame, Facing facing) const;
    int door_page(DoorArt art, Facing facing, int first_sprite) const;

private:
    void load_tile(Cell cell);
    void hang_door(const Door& door);
    void give_ambush_an_area(Cell cell);

    Map map_;
    const WolfEngine* engine_;
    std::vector<Tile> tiles_;
    std::vector<Door> doors_;
    std::vector<PlacedObject> objects_;
};

} // namespace mw::wolf
