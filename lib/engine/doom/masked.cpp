#include "engine/doom/masked.hpp"

#include "engine/doom/masked_walls.hpp"
#include "engine/doom/sprite_clip.hpp"
#include "engine/doom/sprites.hpp"

#include <algorithm>
#include <functional>

namespace mw::doom {
namespace {

// Neighbouring columns of a masked wall that go at the same point.
struct MaskedStrip {
    int before; // A sprite's place in the order, or the number of sprites.
    const DrawSeg* wall;
    Columns columns;
};

void cut_into_strips(const DrawSeg& wall, std::span<const VisSprite> sprites,
                     std::vector<MaskedStrip>& strips) {
    const auto [x0, x1] = wall.run.columns;
    const int count = static_cast<int>(sprites.size());
    int before[raster::max_frame_side];
    std::fill(before + x0, before + x1, count);
    for (int place = count - 1; place >= 0; --place) // So that the first sprite has the last word.
        if (const Columns shared = sprites[place].columns & wall.run.columns;
            !shared.empty() && is_in_front(sprites[place], wall))
            std::fill(before + shared.x0, before + shared.x1, place);

    for (int x = x0; x < x1; x = strips.back().columns.x1) {
        const int* end = std::find_if(before + x, before + x1,
                                      std::bind_front(std::not_equal_to<>(), before[x]));
        strips.push_back({before[x], &wall, {x, static_cast<int>(end - before)}});
    }
}

std::vector<MaskedStrip> strips_in_order(std::span<const DrawSeg> segs,
                                         std::span<const VisSprite> sprites) {
    std::vector<MaskedStrip> strips;
    for (const DrawSeg& drawn : segs)
        if (drawn.opening && drawn.opening->middle != nullptr)
            cut_into_strips(drawn, sprites, strips);
    std::ranges::sort(strips, [](const MaskedStrip& a, const MaskedStrip& b) {
        return a.before != b.before ? a.before < b.before : a.wall > b.wall;
    });
    return strips;
}

} // namespace

void draw_masked(const RenderContext& context, std::span<const DrawSeg> segs,
                 std::span<const int> sectors) {
    std::vector<VisSprite> sprites = project_things(context, sectors);
    std::ranges::stable_sort(sprites, {}, &VisSprite::scale);

    SpriteClipper clipper(context, segs);
    int painted = 0;
    const auto paint_sprites_up_to = [&](std::ptrdiff_t place) {
        for (; painted < place; ++painted)
            paint_sprite(context, sprites[painted], clipper.visible_part(sprites[painted]));
    };
    for (const MaskedStrip& strip : strips_in_order(segs, sprites)) {
        paint_sprites_up_to(strip.before);
        paint_masked_wall(context, *strip.wall, strip.columns);
    }
    paint_sprites_up_to(std::ssize(sprites));
}

} // namespace mw::doom
