#include "engine/buildeng/masks.hpp"

#include "engine/buildeng/sprites.hpp"
#include "engine/buildeng/uprights.hpp"

namespace mw::build {
namespace {

std::vector<SeenSprite> sprites_in_view(const Canvas& canvas, const Window& window,
                                        const Survey& survey) {
    std::vector<SeenSprite> seen;
    int listed = 0;
    for (const int sector : survey.sectors) {
        for (const int index : canvas.stage.level.sprites_in(sector)) {
            const Sprite& sprite = canvas.map.sprites[index];
            const ViewPoint centre = canvas.eye.to_view(to_vec(sprite.position));
            if (centre.depth <= 0 && !sprite.has(Sprite::alignment))
                continue;
            ++listed;
            if (const auto found = see_sprite(canvas, window, index, centre))
                seen.push_back(*found);
        }
    }
    if (listed > canvas.sight.sprites) {
        canvas.sight.sprites = listed;
        canvas.sight.most_crowded_sector = std::ranges::max(survey.sectors, {}, [&](int sector) {
            return canvas.stage.level.sprites_in(sector).size();
        });
    }
    return seen;
}

// At equal depth the lower status ends on top, then the one nearer to eye level, then the first.
void sort_far_to_near(std::vector<SeenSprite>& sprites, const Map& map) {
    std::ranges::sort(sprites, std::greater(), [&](const SeenSprite& seen) {
        return std::tuple(seen.centre.depth, map.sprites[seen.index].statnum, seen.from_eye_level,
                          seen.index);
    });
}

} // namespace

void draw_masks(const Canvas& canvas, const Window& window, Survey survey) {
    std::vector<SeenSprite> sprites = sprites_in_view(canvas, window, survey);
    sort_far_to_near(sprites, canvas.map);
    const SpritePainter painter(canvas, window, std::move(survey.occluders));

    for (auto mask = survey.masked_walls.rbegin(); mask != survey.masked_walls.rend(); ++mask) {
        const SeenWall& wall = mask->wall;
        std::size_t kept = 0;
        for (const SeenSprite& seen : sprites) {
            if (seen.shape.x0 < wall.x1 && seen.shape.x1 > wall.x0 &&
                wall.has_behind(to_vec(canvas.map.sprites[seen.index].position)))
                painter.paint(seen);
            else
                sprites[kept++] = seen;
        }
        sprites.resize(kept);
        paint_wall(canvas, mask->region, wall, wall.wall, wall.sector, WallPart::masked_middle);
    }
    for (const SeenSprite& seen : sprites)
        painter.paint(seen);
}

} // namespace mw::build
