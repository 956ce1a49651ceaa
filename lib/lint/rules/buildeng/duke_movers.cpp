#include "buildeng/duke_sprites.hpp"
#include "lint/rules/buildeng/checks.hpp"

namespace mw::lint {
namespace {

namespace se = duke::se;
namespace st = duke::st;
using build::Sprite;

constexpr Rule control_sprite_aligned{
    "control-sprite-aligned", Severity::warning,
    "An effector or other control sprite is wall- or floor-aligned.",
    "With a hitag, or shade 127, the game takes it for a prop and it never acts. Otherwise it "
    "works, and gets a note. EDuke32 is not affected. Press R on it until it faces the viewer."};

constexpr Rule pivot_missing{
    "pivot-missing", Severity::error, "An SE 0 has no SE 1 with its hitag.",
    "DOS Duke3D quits, and JFDuke3D reads out of bounds. EDuke32 leaves the sector still, which is "
    "a warning. Add the pivot."};

constexpr Rule track_missing{
    "track-missing", Severity::error, "A vehicle has no neighbour to serve as its track.",
    "SE 5, 6, 14 and 30 take the first neighbouring sector with hitag 0 and a lotag below 3 for "
    "their track, and the game quits if there is none. Clear the surrounding sector's tags."};

constexpr Rule locator_missing{
    "locator-missing", Severity::error, "A vehicle's route lacks a locator that it needs.",
    "A subway starts at the locator whose lotag is its hitag, climbs through the numbers and "
    "goes back to 0; the game quits if the first or number 0 is not in the track sector. A "
    "two-way train needs 0 and 1, SE 5 needs 0, and a patrol car the one that its hitag names; "
    "those get a warning. Add the locator."};

constexpr Rule effector_missing{
    "effector-missing", Severity::warning, "A sector's type needs an effector that it lacks.",
    "Types 15, 23, 25, 27, 28, 30 and 31 are worked by SE 17, 11, 15, 20, 21, 0 and 30 in the same "
    "sector. Without it the sector does not move, and using type 15, 28 or 30 reads out of bounds. "
    "It is a note beside a moving sector, whose parts often share its type, and for type 31, which "
    "is often a harmless typo for SE 31. Add the effector, or clear the lotag."};

constexpr Rule mover_without_room{
    "mover-without-room", Severity::warning, "A door or lift has no neighbour to move towards.",
    "Doors open to a neighbour's higher ceiling or lower floor, and lifts travel to a neighbour's "
    "floor. Without one they stay put, and types 21, 22 and 29 and SE 17 read sector -1. It is a "
    "note for a lift, or a ceiling or teeth door that stands open. Change the heights, or clear "
    "the lotag."};

constexpr Rule star_door_misshapen{
    "star-door-misshapen", Severity::warning, "A sliding door has no two corners to slide.",
    "Types 9 and 26 move the two corners that are in line, along x or y, with the mean of all the "
    "sector's corners. With fewer, using the door reads wall -1. Make the door symmetrical."};

void check_alignment(MapCheck& check, int index) {
    const Sprite& sprite = check.map.sprites[index];
    if (!duke::is_control_tile(sprite.picnum) || !sprite.has(Sprite::alignment) ||
        is_any_of(sprite.picnum, {duke::tile::cycler, duke::tile::speed}) ||
        !check.map.has_sector(sprite.sectnum) ||
        build::is_stood_up(sprite, duke_code(check.target)))
        return;
    check
        .report(control_sprite_aligned, {the_sprite(index)},
                "is wall- or floor-aligned, {}; make it face the viewer",
                check.acts(sprite) ? "and stops working if it gets a hitag"
                                   : "so the game takes it for a prop")
        .severity = warning_if(!check.acts(sprite));
}

void check_pivots(MapCheck& check) {
    std::set<int> pivots;
    for (const Sprite& sprite : check.map.sprites)
        if (sprite.picnum == duke::tile::effector && sprite.lotag == se::pivot)
            pivots.insert(sprite.hitag);
    const bool survives = duke_limits(check.target).survives_missing_pivot;
    for (const int index : check.effectors)
        if (const Sprite& rotator = check.map.sprites[index];
            rotator.lotag == se::rotator && !pivots.contains(rotator.hitag))
            check
                .report(pivot_missing, {the_sprite(index)},
                        "has no SE 1 with its hitag, so {}; add one at the centre of rotation",
                        survives ? "its sector stays still" : "the game quits or crashes")
                .severity = error_if(!survives);
}

class Vehicles {
public:
    explicit Vehicles(MapCheck& check) : check_(check) {
        for (const build::Sector& sector : check.map.sectors) {
            const bool opened = is_any_of(sector.lotag, {st::ceiling_door, st::split_door}) &&
                                sector.floor.z > sector.ceiling.z; // That makes its lotag negative.
            can_be_track_.push_back(sector.hitag == 0 && (sector.lotag < 3 || opened));
        }
        for (const Sprite& sprite : check.map.sprites)
            if (sprite.picnum == duke::tile::locator && check.acts(sprite))
                locators_.emplace(sprite.lotag, sprite.sectnum);
    }

    void check_all() {
        for (const bool cars : {false, true}) // The game spawns the cars last.
            for (const int index : check_.effectors)
                if (const int lotag = check_.map.sprites[index].lotag;
                    cars ? lotag == se::subway_car
                         : is_any_of(lotag,
                                     {se::boss_vehicle, se::subway_engine, se::two_way_train}))
                    check_vehicle(index);
        for (const int index : indexes_of(check_.map.sprites)) {
            const Sprite& sprite = check_.map.sprites[index];
            if (sprite.picnum == duke::tile::patrol_car)
                check_patrol_car(index);
            else if (check_.keeps_status(sprite, duke::status::effector))
                check_saved_as_effector(index);
        }
    }

private:
    bool has_locator(int number) const {
        const auto found = locators_.lower_bound({number, 0});
        return found != locators_.end() && found->first == number;
    }

    std::optional<int> track_of(int sector) const {
        for (const int next : check_.shape.neighbours(sector))
            if (can_be_track_[next])
                return next;
        return std::nullopt;
    }

    void check_vehicle(int index) {
        const Sprite& vehicle = check_.map.sprites[index];
        // The game stores the effector's number in its sector's hitag.
        can_be_track_[vehicle.sectnum] =
            index == 0 && check_.map.sectors[vehicle.sectnum].lotag < 3;
        const auto track = track_of(vehicle.sectnum);
        if (!track) {
            check_.report(track_missing, {the_sprite(index)},
                          "has no neighbouring sector with hitag 0 and a lotag below 3, so the "
                          "game quits; clear the track's tags");
            return;
        }
        const auto need = [&](int number, bool fatal, std::string_view consequence) {
            if (locators_.contains({number, *track}))
                return true;
            check_
                .report(locator_missing,
                        {the_sprite(index), the_sector(*track), object("locator", number)},
                        "has no locator {} in its track, sector {}, so {}; add one", number, *track,
                        consequence)
                .severity = error_if(fatal);
            return false;
        };
        if (vehicle.lotag == se::two_way_train) {
            if (need(0, false, "it cannot come back"))
                need(1, false, "it cannot leave");
        } else if (vehicle.lotag == se::boss_vehicle) {
            if (!has_locator(0))
                need(0, false, "it steers by no sprite");
        } else if (need(vehicle.hitag, true, "the game quits at once") &&
                   vehicle.lotag == se::subway_engine) {
            need(0, true, "the game quits at the end of the route");
        }
    }

    void check_saved_as_effector(int index) {
        const int lotag = check_.map.sprites[index].lotag;
        if (is_any_of(lotag, {se::subway_engine, se::subway_car}) && !has_locator(0))
            check_
                .report(locator_missing, {the_sprite(index), object("locator", 0)},
                        "is saved with status {}, so it runs as an SE {}, finds no locator and "
                        "the game quits; set its status to 0",
                        duke::status::effector, lotag)
                .severity = Severity::error;
    }

    void check_patrol_car(int index) {
        if (const Sprite& car = check_.map.sprites[index];
            check_.acts(car) && !has_locator(car.hitag))
            check_
                .report(locator_missing, {the_sprite(index), object("locator", car.hitag)},
                        "starts at locator {}, which the map lacks, so it vanishes; add one",
                        car.hitag)
                .severity = Severity::warning;
    }

    MapCheck& check_;
    std::vector<bool> can_be_track_;
    std::set<std::pair<int, int>> locators_; // Lotag and sector.
};

void check_effector(MapCheck& check, int sector, int type) {
    struct RequiredEffector {
        int type;
        int effector;
        bool reads_out_of_bounds;
    };
    constexpr RequiredEffector needs[] = {
        {st::warp_lift, se::warp_lift, true},        {st::swing_door, se::swing_door, false},
        {st::slide_door, se::slide_door, false},     {st::bridge, se::bridge, false},
        {st::drop_floor, se::drop_floor, true},      {st::rising_rotator, se::rotator, true},
        {st::two_way_train, se::two_way_train, true}};
    const RequiredEffector* need = std::ranges::find(needs, type, &RequiredEffector::type);
    if (need == std::end(needs) || check.has_effector(sector, need->effector))
        return;
    bool is_part_of_mover = type == st::two_way_train;
    for (const int next : check.shape.neighbours(sector))
        is_part_of_mover |= check.travels(next);
    check
        .report(effector_missing, {the_sector(sector)},
                "is of type {} but holds no SE {}, so {}; add one", type, need->effector,
                need->reads_out_of_bounds ? "using it works an unrelated sprite, or none"
                                          : "it does not move")
        .severity = warning_if(!is_part_of_mover && check.in_use(sector));
}

struct NeighbourHeights {
    int highest_ceiling = INT32_MAX;
    int lowest_floor = INT32_MIN;
    bool other_floor = false;
};

NeighbourHeights neighbour_heights(const MapCheck& check, int sector) {
    NeighbourHeights heights;
    for (const int next : check.shape.neighbours(sector)) {
        // What an effector moves as the level starts, it may later put back.
        for (const build::Sector* neighbour : {&check.at_rest(next), &check.map.sectors[next]}) {
            heights.highest_ceiling = std::min(heights.highest_ceiling, neighbour->ceiling.z);
            heights.lowest_floor = std::max(heights.lowest_floor, neighbour->floor.z);
            heights.other_floor |= neighbour->floor.z != check.at_rest(sector).floor.z;
        }
    }
    return heights;
}

void check_room_to_move(MapCheck& check, int index, int type) {
    const build::Sector& sector = check.at_rest(index);
    const NeighbourHeights around = neighbour_heights(check, index);
    const auto lacks = [&](std::string_view what, bool noticed) {
        check
            .report(mover_without_room, {the_sector(index)},
                    "is of type {} but has no neighbour with {}, so it has nowhere to move to; "
                    "change the heights",
                    type, what)
            .severity = warning_if(noticed);
    };
    const bool shut = sector.ceiling.z >= sector.floor.z;
    const bool rises = is_any_of(type, {st::ceiling_door, st::split_door, st::teeth_door});
    const bool sinks = is_any_of(type, {st::floor_door, st::split_door});
    // An open door shuts first, and then opens to a neighbour beyond that height.
    const int middle = (std::int64_t{sector.ceiling.z} + sector.floor.z) / 2;
    const int rises_from = type == st::split_door     ? middle
                           : type == st::ceiling_door ? sector.floor.z
                                                      : sector.ceiling.z;
    const int sinks_from = type == st::split_door ? middle : sector.ceiling.z;
    if (rises && around.highest_ceiling >= rises_from)
        lacks("a higher ceiling", shut || type == st::split_door);
    else if (sinks && around.lowest_floor <= sinks_from)
        lacks("a lower floor", true);
    else if (type >= st::first_lift && type <= st::last_lift && !around.other_floor)
        lacks("another floor height", false);
    else if (const build::Sector& stored = check.map.sectors[index]; // It looks before it is moved.
             check.has_effector(index, se::warp_lift) &&
             (around.highest_ceiling >= stored.floor.z || around.lowest_floor <= stored.ceiling.z))
        lacks("a doorway", true);
}

void check_star_door(MapCheck& check, int sector) {
    const build::IndexRange walls = check.shape.walls(sector);
    std::int64_t x = 0;
    std::int64_t y = 0;
    for (const int wall : walls) {
        x += check.map.walls[wall].start.x;
        y += check.map.walls[wall].start.y;
    }
    int in_line = 0;
    for (const int wall : walls)
        in_line += int{check.map.walls[wall].start.x == x / walls.size() ||
                       check.map.walls[wall].start.y == y / walls.size()};
    if (in_line < 2)
        check.report(star_door_misshapen, {the_sector(sector)},
                     "is a sliding door with fewer than two corners in line with its middle, so "
                     "using it reads wall -1; make it symmetrical");
}

void check_movers(MapCheck& check) {
    for (const int sprite : indexes_of(check.map.sprites))
        check_alignment(check, sprite);
    check_pivots(check);
    Vehicles(check).check_all();
    for (const int sector : indexes_of(check.map.sectors)) {
        const int type = duke::sector_type(check.map.sectors[sector].lotag);
        if (!duke::is_operable(type) && !check.has_effector(sector, se::warp_lift))
            continue;
        check_effector(check, sector, type);
        check_room_to_move(check, sector, type);
        if (is_any_of(type, {st::star_door, st::split_star_door}))
            check_star_door(check, sector);
    }
}

constexpr const Rule* mover_rules[] = {
    &control_sprite_aligned, &pivot_missing,      &track_missing,      &locator_missing,
    &effector_missing,       &mover_without_room, &star_door_misshapen};

} // namespace

const BuildChecks duke_mover_checks{
    {"Duke3D: doors, lifts and vehicles", mover_rules}, check_movers, &duke_game};

} // namespace mw::lint
