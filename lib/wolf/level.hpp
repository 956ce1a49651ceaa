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
    // It took ambush floor's code from its west or north, and was cleared away with the ambushes.
    bool is_wiped = false;

    Cell along() const { return {passage.y, passage.x}; }
};

struct Tile {
    enum class Kind : std::uint8_t { floor, wall, door };

    Kind kind = Kind::floor;
    bool is_jamb = false; // Even a floor is then drawn as a wall, though it does not block.
    bool is_pushwall = false;
    bool is_barrier = false; // A floor where a door was wiped. It still blocks.
    bool is_exit_switch = false;
    bool borrows_area = false; // From a neighbour, as ambush floor does.
    bool is_valid = true;      // Whether its code has a meaning.
    int wall = 0;              // The code without its flag.
    int door = 0;
    int area = -1; // From 0, if it is in one.
    const WallAnimation* animation = nullptr;
};

struct PlacedObject {
    Cell cell;
    int code;
    WolfObject object;
    bool lacks_area = false; // An enemy on ambush floor, with no area beside him as he is made.
};

// The step that leads in a direction of 0, 90, 180 or 270 degrees.
constexpr Cell step_toward(int degrees) {
    return compass[degrees / 90];
}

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
    // With neither objects nor doors, it only holds a slot open.
    bool is_filler() const { return objects_.empty() && doors_.empty(); }

    // The page that `frame` of an animation, or 0, shows on a face of `wall`.
    int wall_page(int wall, int frame, Facing facing) const;
    int door_page(DoorArt art, Facing facing, int first_sprite) const;

private:
    void clear_flag_cells();
    Tile load_tile(Cell cell);
    Tile load_declared_tile(Cell cell, const DeclaredCodes& codes);
    Tile add_door(Cell cell, WolfKey lock, DoorArt art);
    void hang_door(Door& door);
    void place_object(Cell cell, int code);
    void borrow_area(Cell cell);

    Map map_;
    const WolfEngine* engine_;
    std::vector<Tile> tiles_;
    std::vector<Door> doors_;
    std::vector<PlacedObject> objects_;
};

} // namespace mw::wolf
