#include "buildeng/sprite_shape.hpp"

#include <algorithm>
#include <cmath>

namespace mw::build {

SpriteHeights upright_heights(const Sprite& sprite, const Tile& tile) {
    int raised = tile.attributes.yoffset + sprite.yoffset;
    if ((sprite.cstat & Sprite::alignment) == Sprite::wall_aligned && sprite.has(Sprite::flip_y))
        raised = -raised;
    if (sprite.has(Sprite::centred))
        raised -= (tile.height + 1) / 2;
    const double bottom = sprite.z - texel_height * sprite.yrepeat * raised;
    return {bottom - texel_height * sprite.yrepeat * tile.height, bottom};
}

bool lies_under(const Sprite& sprite, const Tile& tile, Point point, double reach) {
    const Vec2 offset = to_vec(point) - to_vec(sprite.position);
    const double farthest = std::max(std::abs(offset.x), std::abs(offset.y)) - reach;
    if (!sprite.has(Sprite::alignment))
        return farthest <= 4 * sprite.clipdist;
    const double half_width = tile.width * sprite.xrepeat * aligned_texel_width / 2;
    const double half_depth = sprite.has(Sprite::floor_aligned)
                                  ? tile.height * sprite.yrepeat * aligned_texel_width / 2
                                  : 0;
    if (farthest > half_width + half_depth + reach)
        return false; // Spares most sprites their sine and cosine.
    const Vec2 facing = heading(sprite.ang);
    return std::abs(cross(facing, offset)) <= half_width + reach &&
           std::abs(dot(facing, offset)) <= half_depth + reach;
}

} // namespace mw::build
