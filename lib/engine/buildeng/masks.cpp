#include "engine/buildeng/masks.hpp"

#include "engine/buildeng/sprites.hpp"
#include "engine/buildeng/walls.hpp"

namespace mw::build {
namespace {

Sprite shadow_sprite(Sprite owner, int z) {
    constexpr int black_pal = 4;
    owner.z = z;
    owner.yrepeat /= 8;
    owner.shade = INT8_MAX;
    owner.pal = black_pal;
    owner.cstat |= Sprite::translucent;
    owner.statnum = INT16_MAX; // Sorted under its owner.
    return owner;
}

std::vector<VisibleSprite> sprites_in_view(const RenderContext& context, const ClipWindow& window,
                                           const DrawList& draw_list) {
    std::vector<VisibleSprite> seen;
    int listed = 0;
    for (const int sector : draw_list.sectors) {
        for (const int index : context.scene.level.sprites_in(sector)) {
            Sprite sprite = context.map.sprites[index];
            const bool is_at_home = sprite.sectnum == sector; // Or it reaches in through TROR.
            sprite.sectnum = static_cast<std::int16_t>(sector);
            const EyeSpacePoint centre = context.eye.to_view(to_vec(sprite.position));
            if (centre.depth <= 0 && !sprite.has(Sprite::alignment))
                continue;
            ++listed;
            if (const auto found = project_sprite(context, window, index, sprite, centre))
                seen.push_back(*found);
            const std::optional<int> ground = context.scene.level.shadow_z(index);
            if (!ground || !is_at_home || context.eye.z >= *ground)
                continue;
            if (const Sprite shadow = shadow_sprite(sprite, *ground); shadow.yrepeat > 0)
                if (const auto found = project_sprite(context, window, index, shadow, centre))
                    seen.push_back(*found);
        }
    }
    if (listed > context.report.sprites) {
        context.report.sprites = listed;
        context.report.most_crowded_sector =
            std::ranges::max(draw_list.sectors, {}, [&](int sector) {
                return context.scene.level.sprites_in(sector).size();
            });
    }
    return seen;
}

// At equal depth the lower status ends on top, then the one nearer to eye level, then the first.
void sort_far_to_near(std::vector<VisibleSprite>& sprites) {
    std::ranges::sort(sprites, std::greater(), [&](const VisibleSprite& seen) {
        return std::tuple(seen.centre.depth, seen.sprite.statnum, seen.from_eye_level, seen.index);
    });
}

} // namespace

void draw_masks(const RenderContext& context, const ClipWindow& window, DrawList draw_list) {
    std::vector<VisibleSprite> sprites = sprites_in_view(context, window, draw_list);
    sort_far_to_near(sprites);
    const SpritePainter painter(context, window, std::move(draw_list.occluders));
    const auto paint = [&](const VisibleSprite& seen) {
        context.frame.paint_over(raster::Owner{raster::Owner::thing, seen.index});
        painter.paint(seen);
    };

    for (auto mask = draw_list.masked_walls.rbegin(); mask != draw_list.masked_walls.rend();
         ++mask) {
        const VisibleWall& wall = mask->wall;
        std::size_t kept = 0;
        for (const VisibleSprite& seen : sprites) {
            if (seen.shape.x0 < wall.x1 && seen.shape.x1 > wall.x0 &&
                wall.has_behind(to_vec(seen.sprite.position)))
                paint(seen);
            else
                sprites[kept++] = seen;
        }
        sprites.resize(kept);
        paint_wall(context, mask->region, wall, wall.wall, wall.sector, WallPart::masked_middle);
    }
    for (const VisibleSprite& seen : sprites)
        paint(seen);
    context.frame.paint_over(std::nullopt);
}

} // namespace mw::build
