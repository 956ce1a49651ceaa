#include "lint/rules/buildeng/checks.hpp"

#include <map>

namespace mw::lint {
namespace {

using build::Sprite;
using build::Wall;

constexpr Rule teleporter_alone{
    "teleporter-alone", Severity::warning, "An SE 7 or SE 17 has no partner with its hitag.",
    "The teleporter, water or warp lift leads nowhere. Add the other end (for a one-way "
    "teleporter, an SE 23), or correct the hitag."};

constexpr Rule teleporter_crowded{
    "teleporter-crowded", Severity::note, "More than two teleporters share a hitag.",
    "Each leads to the lowest-numbered of the others, so the route can change when the map is "
    "saved. Give each pair a hitag of its own."};

constexpr Rule water_misaligned{
    "water-misaligned", Severity::warning, "Diving or surfacing lands the player outside the map.",
    "The player is shifted by the distance between the two SE 7, so the surface and the depths "
    "must have one outline, with the effectors at the same spot of it. Where they do not, the "
    "player arrives in no sector and dies."};

constexpr Rule camera_missing{
    "camera-missing", Severity::warning, "A viewscreen has no camera.",
    "A screen shows the cameras whose lotag is its hitag. One with hitag 0 is taken for "
    "decoration. Add the camera, or correct the tag."};

constexpr Rule crane_pole_missing{
    "crane-pole-missing", Severity::warning, "A crane has no pole with its hitag.",
    "The crane takes its starting place from the pole, and without one heads for (0, 0). Add the "
    "pole."};

constexpr Rule respawn_tile_out_of_range{
    "respawn-tile-out-of-range", Severity::warning, "A respawn's hitag is not a tile.",
    "The hitag is the tile to create, and the game reads out of bounds with it when the respawn "
    "fires. Set it to the actor's tile."};

constexpr Rule mirror_broken{
    "mirror-broken", Severity::warning, "A mirror wall will not reflect.",
    "A mirror is a red, one-way wall with masked tile 560 and a large empty sector behind it, "
    "whose ceiling must not be tile 560. Otherwise the wall smears or shows the bare tile. A white "
    "wall that neither blocks nor is masked gets a note, as it was most likely split off a "
    "mirror."};

// Returns whether it found a place to report.
bool check_crossing(MapCheck& check, int from, int to) {
    const Sprite& here = check.map.sprites[from];
    const Sprite& there = check.map.sprites[to];
    const Vec2 shift = build::to_vec(there.position) - build::to_vec(here.position);
    for (const Vec2 point : check.shape.samples(here.sectnum, player_radius)) {
        const Vec2 arrival = point + shift;
        if (check.shape.holds(there.sectnum, arrival) || check.shape.sector_at(arrival))
            continue;
        check.report(water_misaligned,
                     {the_sprite(from), the_sprite(to), the_sector(there.sectnum)},
                     "carries a swimmer from {} to {}, which is in no sector; give both sectors "
                     "one outline, with the SE 7 at the same spot",
                     coordinates(point), coordinates(arrival));
        return true;
    }
    return false;
}

void check_water(MapCheck& check, int surface, int depths) {
    const auto type_at = [&](int sprite) {
        return check.map.sectors[check.map.sprites[sprite].sectnum].lotag;
    };
    if (type_at(surface) == duke::st::underwater)
        std::swap(surface, depths);
    if (type_at(surface) == duke::st::water_surface && type_at(depths) == duke::st::underwater &&
        !check_crossing(check, surface, depths))
        check_crossing(check, depths, surface);
}

void check_teleporters(MapCheck& check) {
    namespace se = duke::se;
    std::map<std::pair<bool, int>, std::vector<int>> groups;
    for (const int index : check.effectors)
        if (const Sprite& effector = check.map.sprites[index];
            is_any_of(effector.lotag, {se::teleporter, se::arrival, se::warp_lift}))
            groups[{effector.lotag == se::warp_lift, effector.hitag}].push_back(index);
    for (const auto& [key, ends] : groups) {
        const bool is_lift = key.first;
        if (ends.size() == 1 && check.map.sprites[ends[0]].lotag != se::arrival)
            check.report(teleporter_alone, {the_sprite(ends[0])},
                         "is the only one with its hitag, so it leads nowhere; add the other end");
        else if (ends.size() == 2 && !is_lift)
            check_water(check, ends[0], ends[1]);
        else if (ends.size() > 2 && !is_lift)
            check.report(teleporter_crowded, check.sprites_by_place(ends),
                         "is one of {} with its hitag, so their order decides where each leads; "
                         "give each pair its own",
                         ends.size());
    }
}

void check_props(MapCheck& check) {
    namespace tile = duke::tile;
    constexpr int camera_frames = 5;
    std::set<int> cameras;
    std::set<int> poles;
    for (const Sprite& sprite : check.map.sprites) {
        if (in_table(sprite.picnum - tile::camera, camera_frames))
            cameras.insert(sprite.lotag);
        if (sprite.picnum == tile::crane_pole)
            poles.insert(sprite.hitag);
    }
    for (const int index : indexes_of(check.map.sprites)) {
        const Sprite& sprite = check.map.sprites[index];
        if (is_any_of(sprite.picnum, {tile::viewscreen, tile::small_viewscreen}) &&
            sprite.hitag != 0 && !cameras.contains(sprite.hitag))
            check.report(camera_missing, {the_sprite(index)},
                         "shows the cameras of lotag {}, and there is none, so it stays blank; add "
                         "one",
                         sprite.hitag);
        else if (sprite.picnum == tile::crane && check.acts(sprite) &&
                 !poles.contains(sprite.hitag))
            check.report(crane_pole_missing, {the_sprite(index)},
                         "has no pole of hitag {}, so it has no place to work; add one",
                         sprite.hitag);
        else if (sprite.picnum == tile::respawn && !in_table(sprite.hitag, check.limits.tiles))
            check.report(respawn_tile_out_of_range, {the_sprite(index)},
                         "creates tile {}, and {} has {}, so it reads out of bounds; correct its "
                         "hitag",
                         sprite.hitag, check.target.title, check.limits.tiles);
    }
}

// Why a wall with the mirror's tile is no mirror, or nothing.
std::string_view mirror_fault(const build::Map& map, const Wall& wall) {
    if (!map.has_sector(wall.nextsector))
        return wall.has(Wall::one_way) ? "has no sector behind it; add a large one" : "";
    if (!wall.has(Wall::one_way))
        return wall.has(Wall::masked) ? "is not one-way; press 1 on it" : "";
    return map.sectors[wall.nextsector].ceiling.picnum == duke::tile::mirror
               ? "has tile 560 on the ceiling behind it; change that"
               : "";
}

// A white wall that was split off a mirror, and shows a tile of its own.
bool is_leftover(const Wall& wall) {
    return wall.nextsector < 0 && !wall.has(Wall::blocking) && !wall.has(Wall::masked);
}

void check_mirrors(MapCheck& check) {
    const build::Map& map = check.map;
    std::set<int> behind_mirrors; // Nobody stands there, and masking a wall marks its back too.
    std::vector<int> suspects;
    for (const int index : indexes_of(map.walls)) {
        const Wall& wall = map.walls[index];
        if (wall.overpicnum != duke::tile::mirror)
            continue;
        if (wall.has(Wall::one_way) && map.has_sector(wall.nextsector))
            behind_mirrors.insert(wall.nextsector);
        if (!mirror_fault(map, wall).empty())
            suspects.push_back(index);
    }
    for (const int index : suspects)
        if (const Wall& wall = map.walls[index];
            !behind_mirrors.contains(check.shape.owners()[index]))
            check
                .report(mirror_broken, {the_wall(index)}, "will not reflect, as it {}",
                        mirror_fault(map, wall))
                .severity = warning_if(!is_leftover(wall));
}

void check_pairs(MapCheck& check) {
    check_teleporters(check);
    check_props(check);
    check_mirrors(check);
}

constexpr const Rule* pair_rules[] = {
    &teleporter_alone,   &teleporter_crowded,        &water_misaligned, &camera_missing,
    &crane_pole_missing, &respawn_tile_out_of_range, &mirror_broken};

} // namespace

const BuildChecks duke_pair_checks{
    {"Duke3D: teleporters, cameras and mirrors", pair_rules}, check_pairs, &duke_game};

} // namespace mw::lint
