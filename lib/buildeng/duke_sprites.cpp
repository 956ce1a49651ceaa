#include "buildeng/duke_sprites.hpp"

#include "target/buildeng/duke_tiles.hpp"
#include "target/buildeng/sprite_roles.hpp"

namespace mw::build {

bool is_left_as_prop(const Sprite& sprite) {
    if (!sprite.has(Sprite::alignment) || (sprite.hitag == 0 && sprite.shade != prop_shade))
        return false;
    const SpriteRole* role = duke_role(sprite.picnum);
    return role == nullptr || !role->is_never_a_prop;
}

bool is_stood_up(const Sprite& sprite, const DukeCode& code) {
    return code.stands_up_controls && duke::is_control_tile(sprite.picnum) && sprite.statnum == 0;
}

} // namespace mw::build
