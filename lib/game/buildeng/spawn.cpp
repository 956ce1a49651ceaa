#include "game/buildeng/spawn.hpp"

#include "target/buildeng/sprite_roles.hpp"

namespace mw::build {

std::vector<SpawnedSprite> spawn_as_placed(Map& map, const Assets& assets) {
    // The bare engine draws alignment 48 of an old map as a face sprite.
    for (Sprite& sprite : map.sprites)
        if (map.version <= 7 && (sprite.cstat & Sprite::alignment) == Sprite::alignment)
            sprite.cstat &= ~Sprite::alignment;
    if (const auto role_of = spawn_rules(assets.target()).role_of)
        for (Sprite& sprite : map.sprites)
            if (const SpriteRole* role = role_of(sprite.picnum); role != nullptr && role->hidden)
                sprite.cstat |= Sprite::invisible;
    return std::vector<SpawnedSprite>(map.sprites.size());
}

} // namespace mw::build
