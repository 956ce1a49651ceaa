#include "engine/buildeng/masks.hpp"

#include "engine/buildeng/sprites.hpp"
#include "engine/buildeng/walls.hpp"

namespace mw::build {
namespace {

std::vector<VisibleSprite> sprites_in_view(const RenderContext& context, const ClipWindow& window,
                                           const DrawList& draw_list) {
    std::vector<VisibleSprite> seen;
    int listed = 0;
    for (const int sector : draw_list.sectors) {
        for (const int index : context.scene.level.sprites_in(sector)) {
            const Sprite& sprite = context.map.sprites[index];
            const EyeSpacePoint centre = context.eye.to_view(to_vec(sprite.position));
            if (centre.depth <= 0 && !sprite.has(Sprite::alignment))
                continue;
            ++listed;
            if (const auto found = project_sprite(context, window, index, centre))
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
void sort_far_to_near(std::vector<VisibleSprite>& sprites, const Map& map) {
    std::ranges::sort(sprites, std::greater(), [&](const VisibleSprite& seen) {
        return std::tuple(seen.centre.depth, map.sprites[seen.index].statnum, seen.from_eye_level,
                          seen.index);
    });
}

} // namespace

void draw_masks(const RenderContext& context, const ClipWindow& window, DrawList draw_list) {
    std::vector<VisibleSprite> sprites = sprites_in_view(context, window, draw_list);
    sort_far_to_near(sprites, context.map);
    const SpritePainter painter(context, window, std::move(draw_list.occluders));

    for (auto mask = draw_list.masked_walls.rbegin(); mask != draw_list.masked_walls.rend();
         ++mask) {
        const VisibleWall& wall = mask->wall;
        std::size_t kept = 0;
        for (const VisibleSprite& seen : sprites) {
            if (seen.shape.x0 < wall.x1 && seen.shape.x1 > wall.x0 &&
                wall.has_behind(to_vec(context.map.sprites[seen.index].position)))
                painter.paint(seen);
            else
                sprites[kept++] = seen;
        }
        sprites.resize(kept);
        paint_wall(context, mask->region, wall, wall.wall, wall.sector, WallPart::masked_middle);
    }
    for (const VisibleSprite& seen : sprites)
        painter.paint(seen);
}

} // namespace mw::build
