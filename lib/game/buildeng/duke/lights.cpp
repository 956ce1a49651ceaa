#include "game/buildeng/duke/lights.hpp"

#include "buildeng/geometry.hpp"
#include "target/buildeng/duke_switches.hpp"
#include "target/buildeng/duke_tiles.hpp"

#include <algorithm>
#include <set>

namespace mw::build {
namespace {

constexpr int unlit_wall_tag = 1;

// The lower step of such a wall is drawn with its nextwall's shade.
void shade_swapped_bottom(Map& map, const Wall& wall, std::int8_t shade) {
    if (wall.has(Wall::swap_bottom) && map.has_wall(wall.nextwall))
        map.walls[wall.nextwall].shade = shade;
}

void light_until_shot(const Sprite& light, Map& map) {
    Sector& sector = map.sectors[light.sectnum];
    sector.floor.shade = sector.ceiling.shade = light.shade;
    for (const int index : walls_of(map, light.sectnum)) {
        Wall& wall = map.walls[index];
        if (wall.hitag % 2 == 0)
            wall.shade = light.shade;
        shade_swapped_bottom(map, wall, light.shade);
    }
}

// It is dark for seven tics in eight.
void darken_flicker(const Sprite& light, Map& map) {
    Sector& sector = map.sectors[light.sectnum];
    sector.ceiling.shade = sector.floor.shade;
    sector.ceiling.pal = sector.floor.pal = light.pal;
    std::int8_t darkest = 0;
    for (const int index : walls_of(map, light.sectnum))
        darkest = std::max(darkest, map.walls[index].shade);
    for (const int index : walls_of(map, light.sectnum)) {
        Wall& wall = map.walls[index];
        wall.pal = light.pal;
        if (wall.hitag != unlit_wall_tag) {
            wall.shade = darkest;
            shade_swapped_bottom(map, wall, darkest);
        }
    }
}

// It brightens by 2 a tic, until the floor is as bright as the effector.
void switch_light_on(const Sprite& light, Map& map) {
    Sector& sector = map.sectors[light.sectnum];
    if (sector.floor.shade <= light.shade)
        return;
    const int rise = (sector.floor.shade - light.shade + 1) / 2 * 2;
    const auto brighten = [&](auto& part) {
        part.shade = static_cast<std::int8_t>(part.shade - rise);
        part.pal = light.pal;
    };
    brighten(sector.floor);
    brighten(sector.ceiling);
    for (const int index : walls_of(map, light.sectnum))
        if (map.walls[index].hitag != unlit_wall_tag)
            brighten(map.walls[index]);
}

} // namespace

std::vector<bool> set_lights(std::span<const int> effectors, Map& map) {
    std::set<int> channels_on;
    for (const Sprite& sprite : map.sprites)
        if (duke::starts_switched_on(sprite.picnum))
            channels_on.insert(sprite.lotag);

    std::vector<bool> lights_wall_sprites(map.sectors.size());
    for (const int index : effectors) {
        const Sprite& light = map.sprites[index];
        if (light.lotag == duke::se::shootable_light) {
            light_until_shot(light, map);
        } else if (light.lotag == duke::se::flickering_light) {
            darken_flicker(light, map);
            lights_wall_sprites[light.sectnum] = true;
        } else if (light.lotag == duke::se::light_switch && channels_on.contains(light.hitag)) {
            switch_light_on(light, map);
            lights_wall_sprites[light.sectnum] = true;
        }
    }
    return lights_wall_sprites;
}

void set_force_fields(Map& map) {
    constexpr int darkest_switched_on = 31;
    for (Wall& wall : map.walls) {
        if (wall.overpicnum != duke::tile::force_field &&
            wall.overpicnum != duke::tile::force_field + 1)
            continue;
        if (wall.shade > darkest_switched_on)
            wall.cstat &= Wall::tror_up | Wall::tror_down;
        else
            wall.cstat |= Wall::blocking | Wall::align_bottom | Wall::masked | Wall::hitscan;
    }
}

} // namespace mw::build
