#include "game/buildeng/spawn.hpp"

#include "target/buildeng/sprite_roles.hpp"

namespace mw::build {
namespace {

// The game's own code comes first; failing that, an actor's script.
SpriteRole role_of(int tile, const Assets& assets) {
    const SpawnRules& rules = spawn_rules(assets.target());
    if (const SpriteRole* known = rules.role_of != nullptr ? rules.role_of(tile) : nullptr)
        return *known;
    const script::con::Actor* actor = assets.actor(tile);
    return {.lotag_is_skill = actor != nullptr && actor->is_user_actor,
            .keeps_shade = actor != nullptr && actor->is_enemy};
}

void shape_for(const SpriteRole& role, Sprite& sprite) {
    if (const int repeat =
            sprite.pal != 0 && role.repeat_with_pal != 0 ? role.repeat_with_pal : role.repeat)
        sprite.xrepeat = sprite.yrepeat = repeat;
    if (role.upright)
        sprite.cstat = 0;
    if (role.centred)
        sprite.cstat |= Sprite::centred;
    if (sprite.pal == 0)
        sprite.pal = role.default_pal;
}

void light_by_sector(Sprite& sprite, const SpriteRole& role, const Sector& sector,
                     const Assets& assets) {
    if (role.shade)
        sprite.shade = *role.shade;
    else if (!role.keeps_shade && !sprite.has(Sprite::wall_aligned))
        sprite.shade = sector.ceiling.has(Surface::sky) ? sector.ceiling.shade : sector.floor.shade;
    const Pal* floor_pal = assets.pal(sector.floor.pal);
    if (sector.floor.pal != 0 && (floor_pal == nullptr || floor_pal->tints_sprites))
        sprite.pal = sector.floor.pal;
}

} // namespace

bool spawn(Sprite& sprite, const Sector& sector, const Assets& assets) {
    const SpriteRole role = role_of(sprite.picnum, assets);
    if (role.hidden || (role.lotag_is_skill && sprite.lotag > default_skill) ||
        (role.pal_is_multiplayer && sprite.pal != 0))
        return false;
    shape_for(role, sprite);
    if (spawn_rules(assets.target()).sector_lights_sprites)
        light_by_sector(sprite, role, sector, assets);
    return !sprite.has(Sprite::invisible) && sprite.xrepeat != 0 && sprite.yrepeat != 0;
}

} // namespace mw::build
