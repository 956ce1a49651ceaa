#pragma once

// The tiles, effectors and sector types that Duke Nukem 3D's own code gives a meaning to.
namespace mw::duke {

namespace tile {

// Control sprites, which the game hides.
inline constexpr int effector = 1;
inline constexpr int activator = 2;
inline constexpr int touchplate = 3;
inline constexpr int locked_activator = 4;
inline constexpr int sound = 5;
inline constexpr int locator = 6;
inline constexpr int cycler = 7;
inline constexpr int master_switch = 8;
inline constexpr int respawn = 9;
inline constexpr int speed = 10;

inline constexpr int stock_opening = 13; // Starts the second view of sector over sector.
inline constexpr int key_card = 60;
inline constexpr int cloudy_ocean = 78;
inline constexpr int moon_sky = 80;
inline constexpr int orbit_sky = 84;
inline constexpr int city_sky = 89;
inline constexpr int key_lock = 130;
inline constexpr int nuke_button = 142;
inline constexpr int four_way_switch = 146; // And the three after it.
inline constexpr int small_key_lock = 170;
inline constexpr int big_force_field = 230;
inline constexpr int fan = 407;
inline constexpr int fan_shadow = 412;
inline constexpr int small_viewscreen = 499;
inline constexpr int viewscreen = 502;
inline constexpr int glass = 503;
inline constexpr int stained_glass = 510;
inline constexpr int mirror = 560;
inline constexpr int blank_opening = 562; // Never drawn by cDuke3D and EDuke32.
inline constexpr int camera = 621;        // And the four after it.
inline constexpr int force_field = 663;   // And the two after it.
inline constexpr int chair = 680;
inline constexpr int crane_pole = 1221;
inline constexpr int crane = 1222;
inline constexpr int player = 1405;
inline constexpr int patrol_car = 1960;
inline constexpr int gallery_target = 4359;
inline constexpr int gallery_duck = 4361;

} // namespace tile

// The lotag of an effector: "SE 7".
namespace se {

inline constexpr int rotator = 0;
inline constexpr int pivot = 1;
inline constexpr int earthquake = 2;
inline constexpr int shootable_light = 3;
inline constexpr int flickering_light = 4;
inline constexpr int boss_vehicle = 5;
inline constexpr int subway_engine = 6;
inline constexpr int teleporter = 7;
inline constexpr int swing_door = 11;
inline constexpr int light_switch = 12;
inline constexpr int blast_hole = 13;
inline constexpr int subway_car = 14;
inline constexpr int slide_door = 15;
inline constexpr int reactor = 16;
inline constexpr int warp_lift = 17;
inline constexpr int stepped_mover = 18;
inline constexpr int shutter = 19;
inline constexpr int bridge = 20;
inline constexpr int drop_floor = 21;
inline constexpr int tooth = 22;
inline constexpr int arrival = 23;
inline constexpr int conveyor = 24;
inline constexpr int piston = 25;
inline constexpr int escalator = 26;
inline constexpr int two_way_train = 30;
inline constexpr int floor_mover = 31;
inline constexpr int ceiling_mover = 32;
inline constexpr int shooting_conveyor = 34;
inline constexpr int drill = 35;

} // namespace se

// The lotag of a sector: "ST 20".
namespace st {

inline constexpr int water_surface = 1;
inline constexpr int underwater = 2;
inline constexpr int star_door = 9;
inline constexpr int warp_lift = 15;
inline constexpr int first_lift = 16;
inline constexpr int last_lift = 19;
inline constexpr int ceiling_door = 20;
inline constexpr int floor_door = 21;
inline constexpr int split_door = 22;
inline constexpr int swing_door = 23;
inline constexpr int slide_door = 25;
inline constexpr int split_star_door = 26;
inline constexpr int bridge = 27;
inline constexpr int drop_floor = 28;
inline constexpr int teeth_door = 29;
inline constexpr int rising_rotator = 30;
inline constexpr int two_way_train = 31;
inline constexpr int first_sound = 10000; // Plus a sound's number.

inline constexpr int locked_bit = 16384;

} // namespace st

// The lists that the game keeps sprites in. It believes the number that a map gives.
namespace status {

inline constexpr int effector = 3;
inline constexpr int standable = 6;
inline constexpr int player = 10;

} // namespace status

// The lotag of a switch or a sector that ends the level.
inline constexpr int exit_tag = -1;
inline constexpr int delayed_exit_tag = -2;

constexpr bool is_control_tile(int picnum) {
    return picnum >= tile::effector && picnum <= tile::speed;
}

// A sector's lotag without the bits that hold its state.
constexpr int sector_type(int lotag) {
    return lotag & (st::locked_bit - 1);
}

// Whether a sector of this type is a door, a lift or the like.
constexpr bool is_operable(int type) {
    return type == st::star_door || (type >= st::warp_lift && type <= st::two_way_train);
}

} // namespace mw::duke
