#include "game/buildeng/duke/ground.hpp"

#include "buildeng/map_shape.hpp"
#include "buildeng/sprite_shape.hpp"
#include "buildeng/tror.hpp"
#include "target/buildeng/duke_tiles.hpp"

#include <algorithm>

namespace mw::build {
namespace {

constexpr double resting_height = 256;
constexpr double footing_reach = 127;

} // namespace

Ground::Ground(const Map& map, const TileSet& tiles, const Assets& assets)
    : map_(map), tiles_(tiles), code_(duke_code(assets.target())), gravity_(assets.gravity()),
      sprites_by_sector_(map.sectors.size()) {
    for (int index = 0; index < std::ssize(map.sprites); ++index)
        if (map.has_sector(map.sprites[index].sectnum))
            sprites_by_sector_[map.sprites[index].sectnum].push_back(index);
}

int Ground::floor_under(const Sprite& sprite) const {
    if (!code_.finds_true_ground)
        return map_.sectors[sprite.sectnum].floor.z;
    return to_map_units(plane_of(map_, sprite.sectnum, Side::floor).z_at(to_vec(sprite.position)));
}

int Ground::under(const Sprite& sprite) const {
    double ground = floor_under(sprite);
    if (!code_.finds_true_ground)
        return to_map_units(ground);
    for (const int sector : sectors_around(sprite)) {
        for (const int index : sprites_by_sector_[sector]) {
            const Sprite& other = map_.sprites[index];
            const Tile& tile = tiles_[other.picnum];
            if (!other.has(Sprite::blocking) || &other == &sprite ||
                !lies_under(other, tile, sprite.position, footing_reach))
                continue;
            const double top =
                other.has(Sprite::floor_aligned) ? other.z : upright_heights(other, tile).top;
            if (top > sprite.z - resting_height)
                ground = std::min(ground, top);
        }
    }
    return to_map_units(ground);
}

int Ground::after_falling(const Sprite& sprite) const {
    int fall = gravity_;
    if (is_space(sprite.sectnum, Side::floor))
        fall = 0;
    else if (map_.sectors[sprite.sectnum].lotag == duke::st::underwater ||
             is_space(sprite.sectnum, Side::ceiling))
        fall /= 6;
    const double fallen = double(sprite.z) + fall;
    return to_map_units(bunch_of(map_, sprite.sectnum, Side::floor)
                            ? fallen
                            : std::min(fallen, under(sprite) - resting_height));
}

// A bridge may belong to the next sector.
std::vector<int> Ground::sectors_around(const Sprite& sprite) const {
    constexpr double search_reach = 1024 + footing_reach;
    std::vector<int> sectors{sprite.sectnum};
    for (const int index : walls_of(map_, sprite.sectnum)) {
        const Wall& wall = map_.walls[index];
        const Segment segment{to_vec(wall.start), to_vec(end_of(map_, wall))};
        if (map_.has_sector(wall.nextsector) &&
            segment.distance_to(to_vec(sprite.position)) <= search_reach)
            sectors.push_back(wall.nextsector);
    }
    std::ranges::sort(sectors);
    sectors.erase(std::unique(sectors.begin(), sectors.end()), sectors.end());
    return sectors;
}

bool Ground::is_space(int sector, Side side) const {
    const Surface& surface = map_.sectors[sector].surface(side);
    return surface.has(Surface::sky) && map_.sectors[sector].ceiling.pal == 0 &&
           (surface.picnum == duke::tile::moon_sky || surface.picnum == duke::tile::orbit_sky);
}

} // namespace mw::build
