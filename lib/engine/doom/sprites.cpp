#include "engine/doom/sprites.hpp"

#include "engine/doom/posts.hpp"

#include <algorithm>
#include <optional>

namespace mw::doom {
namespace {

SpriteView view_of(const PlacedThing& thing, Vec2 from_eye) {
    constexpr double front = 0.5 + 1.0 / 16; // Seen from ahead, give or take half a side.
    const double turns = turns_of(from_eye) - thing.facing + front;
    return (*thing.views)[raster::wrap(raster::floor_to_int(turns * 8), 8)];
}

std::optional<VisSprite> project(const Eye& eye, const PlacedThing& thing, int light) {
    constexpr double least_depth = 4;
    const Lens& lens = eye.lens;
    const Vec2 from_eye = thing.position - eye.position;
    const double depth = dot(from_eye, eye.forward);
    const double side = dot(from_eye, eye.right);
    if (depth < least_depth || std::abs(side) > 2 * depth * lens.width / lens.x_scale)
        return std::nullopt;
    const SpriteView view = view_of(thing, from_eye);
    if (view.picture == nullptr)
        return std::nullopt;

    const double x_scale = eye.held(lens.x_scale / depth);
    const double edge = lens.centre + (side - view.picture->left) * x_scale;
    const double end = edge + view.picture->width * x_scale;
    // The engine starts on a whole column, so that sprites shimmer less as they move.
    const double left = lens.is_vga ? std::floor(edge) : edge;
    const Columns columns{
        std::max(raster::ceil_to_int(left), 0),
        std::min(raster::ceil_to_int(lens.is_vga ? std::floor(end) : end), lens.width)};
    if (columns.empty() && (left > lens.width || end < 1))
        return std::nullopt;
    return VisSprite{&thing, view,   light, eye.held(lens.y_scale / depth), eye.held(1 / x_scale),
                     left,   columns};
}

} // namespace

std::vector<VisSprite> project_things(const RenderContext& context, std::span<const int> sectors) {
    std::vector<VisSprite> sprites;
    for (const int sector : sectors) {
        const auto& room = context.level.sector(sector);
        for (auto thing = room.things.rbegin(); thing != room.things.rend(); ++thing)
            if (const auto sprite = project(context.eye, *thing, room.light)) {
                ++context.report.used.sprites;
                if (!sprite->columns.empty())
                    sprites.push_back(*sprite);
            }
    }
    return sprites;
}

void count_things(const RenderContext& context, std::span<const int> sectors) {
    constexpr double clear_of_edges = 128; // No thing's picture lies wholly so far to one side.
    const Eye& eye = context.eye;
    for (const int sector : sectors)
        for (const PlacedThing& thing : context.level.sector(sector).things) {
            const Vec2 from_eye = thing.position - eye.position;
            const bool is_well_in_view =
                std::abs(dot(from_eye, eye.right)) + clear_of_edges <
                dot(from_eye, eye.forward) * eye.lens.centre / eye.lens.x_scale;
            if (is_well_in_view ? (*thing.views)[0].picture != nullptr
                                : project(eye, thing, 0).has_value())
                ++context.report.used.sprites;
        }
}

void paint_sprite(const RenderContext& context, const VisSprite& sprite, const Region& region) {
    constexpr int shadow_darkness = 6;
    if (region.empty())
        return;
    const Art& art = context.level.art();
    const Picture& picture = *sprite.view.picture;
    const ThingKind& kind = *sprite.thing->kind;
    const raster::DrawStyle style{
        kind.is_bright ? &art.light_map(0)
                       : &Light(art, context.eye.lens, sprite.light).at_scale(sprite.scale)};
    const Remap& shadow = art.light_map(shadow_darkness);
    const double units_per_row = context.eye.held(1 / sprite.scale);
    context.frame.paint_over(raster::Owner{raster::Owner::thing, sprite.thing->number});
    const raster::Pixels pixels = context.frame.columns(region);
    raster::ColumnPainter painter;
    for (int x = region.x0; x < region.x1; ++x) {
        if (region.height(x) == 0)
            continue;
        const int across = std::min(
            raster::floor_to_int((x - sprite.left) * sprite.texels_per_column), picture.width - 1);
        const int column = sprite.view.is_flipped ? picture.width - 1 - across : across;
        for_each_post(context,
                      {picture, column, sprite.head() - context.eye.z, sprite.scale, units_per_row},
                      region.top[x], region.bottom[x],
                      [&](int y, int count, ByteView texels, raster::TexelWalk v) {
                          std::uint8_t* const first = pixels[x] + y;
                          if (kind.has(ThingFlag::shadow))
                              std::transform(first, first + count, first,
                                             [&](std::uint8_t behind) { return shadow[behind]; });
                          else
                              painter.paint({first, count}, texels, v, style);
                      });
    }
}

} // namespace mw::doom
