#include "game/buildeng/duke/shapes.hpp"

#include "buildeng/geometry.hpp"
#include "target/buildeng/duke_tiles.hpp"

#include <algorithm>

namespace mw::build {
namespace {

void resize(Sprite& sprite, int xrepeat, int yrepeat) {
    sprite.xrepeat = static_cast<std::uint8_t>(xrepeat);
    sprite.yrepeat = static_cast<std::uint8_t>(yrepeat);
}

bool has_room_for_pool(const Sprite& pool, const Map& map) {
    constexpr std::int64_t radius = 108;
    const Surface& floor = map.sectors[pool.sectnum].floor;
    for (const std::int64_t dx : {-radius, radius})
        for (const std::int64_t dy : {-radius, radius}) {
            const Point corner{std::int32_t(pool.position.x + dx),
                               std::int32_t(pool.position.y + dy)};
            const auto sector = find_sector(map, corner, pool.sectnum);
            if (!sector || map.sectors[*sector].floor.z != floor.z)
                return false;
        }
    return !floor.has(Surface::sloped);
}

void hang_crane(Sprite& crane, Map& map) {
    constexpr double below_ceiling = 12288;
    crane.z = to_map_units(map.sectors[crane.sectnum].ceiling.z + below_ceiling);
    crane.statnum = duke::status::standable; // So its pole is drawn over it.
    const auto pole = std::ranges::find_if(map.sprites, [&](const Sprite& sprite) {
        return sprite.picnum == duke::tile::crane_pole && sprite.hitag == crane.hitag;
    });
    if (pole == map.sprites.end())
        return;
    pole->position = crane.position;
    pole->z = crane.z;
    pole->sectnum = crane.sectnum;
    resize(*pole, 48, 128);
}

void apply_rule(Sprite& sprite, SpawnRule rule, Map& map, const Ground& ground,
                const DukeCode& code) {
    constexpr int widest_hidden_explosive = 8;
    const Sector& sector = map.sectors[sprite.sectnum];
    switch (rule) {
    case SpawnRule::none:
        break;
    case SpawnRule::crack:
        if (!sprite.has(Sprite::alignment))
            sprite.cstat |= Sprite::wall_aligned;
        break;
    case SpawnRule::explosive:
        sprite.cstat = sprite.xrepeat <= widest_hidden_explosive
                           ? Sprite::invisible
                           : Sprite::blocking | Sprite::hitscan;
        break;
    case SpawnRule::trip_bomb:
        resize(sprite, 4, 5);
        break;
    case SpawnRule::footprints:
        sprite.z = sector.floor.z;
        if (sector.lotag != duke::st::water_surface && sector.lotag != duke::st::underwater)
            resize(sprite, 32, 32);
        break;
    case SpawnRule::pool:
        sprite.cstat |= has_room_for_pool(sprite, map) ? Sprite::floor_aligned : Sprite::invisible;
        sprite.z = to_map_units(double(ground.under(sprite)) - code.pool_height);
        break;
    case SpawnRule::ooze: {
        const int height = to_map_units(double(sector.floor.z) - sector.ceiling.z) / 512;
        resize(sprite, 25 - height / 2, height);
        break;
    }
    case SpawnRule::crane:
        hang_crane(sprite, map);
        break;
    case SpawnRule::fire:
        if (code.centres_fires)
            sprite.cstat |= Sprite::centred;
        [[fallthrough]];
    case SpawnRule::burning:
        sprite.z = ground.under(sprite);
        break;
    }
}

} // namespace

void shape_sprite(Sprite& sprite, const SpriteRole& role, Map& map, const Ground& ground,
                  const DukeCode& code) {
    if (const int repeat =
            sprite.pal != 0 && role.repeat_with_pal != 0 ? role.repeat_with_pal : role.repeat)
        resize(sprite, repeat, repeat);
    sprite.cstat = (sprite.cstat & role.cstat.kept) | role.cstat.added;
    sprite.picnum = role.becomes.value_or(sprite.picnum);
    if (sprite.pal == 0)
        sprite.pal = role.default_pal;
    if (role.falls)
        sprite.z = ground.after_falling(sprite);
    apply_rule(sprite, role.rule, map, ground, code);
    sprite.z = to_map_units(double(sprite.z) + role.drawn_lower);
}

} // namespace mw::build
