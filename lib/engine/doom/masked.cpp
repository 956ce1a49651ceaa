#include "engine/doom/masked.hpp"

#include "engine/doom/middles.hpp"
#include "engine/doom/posts.hpp"

namespace mw::doom {
namespace {

struct Sprite {
    const PlacedThing* thing;
    SpriteView view;
    int light;
    double scale; // Rows to a texel.
    double texels_per_column;
    double left; // The column, perhaps off the screen, where its first texel starts.
    Columns columns;

    double head() const { return thing->z + view.picture->top; }
};

SpriteView view_of(const PlacedThing& thing, Vec2 from_eye) {
    constexpr double front = 0.5 + 1.0 / 16; // Seen from ahead, give or take half a side.
    const double turns = turns_of(from_eye) - thing.facing + front;
    return (*thing.views)[raster::wrap(raster::floor_to_int(turns * 8), 8)];
}

std::optional<Sprite> project(const Eye& eye, const PlacedThing& thing, int light) {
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
    if (columns.empty())
        return std::nullopt;
    return Sprite{&thing, view,   light, eye.held(lens.y_scale / depth), eye.held(1 / x_scale),
                  left,   columns};
}

bool stands_before(const Sprite& sprite, const DrawnSeg& drawn) {
    const auto [least, most] = std::minmax(
        {drawn.run.scale.at(drawn.run.columns.x0), drawn.run.scale.at(drawn.run.columns.x1 - 1)});
    const Seg& seg = *drawn.seg;
    return most < sprite.scale || (least < sprite.scale && cross(sprite.thing->position - seg.start,
                                                                 seg.end - seg.start) > 0);
}

// Narrows a sprite's rows by a seg that stands before it.
void clip(const Sprite& sprite, const DrawnSeg& drawn, Columns shared, Row* top, Row* bottom) {
    const Region& opening = drawn.opening;
    if (opening.top == nullptr) {
        std::fill(bottom + shared.x0, bottom + shared.x1, 0);
        return;
    }
    const bool clips_top = sprite.head() > drawn.lintel;
    const bool clips_bottom = sprite.thing->z < drawn.sill;
    for (int x = shared.x0; x < shared.x1; ++x) {
        // Nothing behind a column with no rows left was drawn, so nothing else will clip it.
        const bool is_spent = opening.top[x] >= opening.bottom[x];
        top[x] = std::max(top[x], clips_top || is_spent ? opening.top[x] : Row{0});
        bottom[x] = std::min(bottom[x], clips_bottom || is_spent ? opening.bottom[x] : bottom[x]);
    }
}

void paint_sprite(const Canvas& canvas, const Sprite& sprite, const Region& region) {
    constexpr int shadow_darkness = 6;
    const Art& art = canvas.level.art();
    const Picture& picture = *sprite.view.picture;
    const ThingKind& kind = *sprite.thing->kind;
    const raster::Ink ink{kind.is_bright
                              ? &art.light_map(0)
                              : &Light(art, canvas.eye.lens, sprite.light).at_scale(sprite.scale)};
    const Remap& shadow = art.light_map(shadow_darkness);
    const double units_per_row = canvas.eye.held(1 / sprite.scale);
    const raster::Pixels pixels = canvas.frame.columns(region);
    raster::ColumnPainter painter;
    for (int x = region.x0; x < region.x1; ++x) {
        if (region.height(x) == 0)
            continue;
        const int across = std::min(
            raster::floor_to_int((x - sprite.left) * sprite.texels_per_column), picture.width - 1);
        const int column = sprite.view.is_flipped ? picture.width - 1 - across : across;
        for_each_post(canvas,
                      {picture, column, sprite.head() - canvas.eye.z, sprite.scale, units_per_row},
                      region.top[x], region.bottom[x],
                      [&](int y, int count, ByteView texels, raster::Walk v) {
                          std::uint8_t* const first = pixels[x] + y;
                          if (kind.type == thing::spectre)
                              std::transform(first, first + count, first,
                                             [&](std::uint8_t behind) { return shadow[behind]; });
                          else
                              painter.paint({first, count}, texels, v, ink);
                      });
    }
}

void draw_sprite(const Canvas& canvas, const Sprite& sprite, std::span<const DrawnSeg> segs,
                 Middles& middles) {
    const Lens& lens = canvas.eye.lens;
    const auto [x0, x1] = sprite.columns;
    const auto row_of = [&](double height) {
        return raster::floor_to_int(lens.horizon + (canvas.eye.z - height) * sprite.scale);
    };
    Row top[raster::max_frame_side];
    Row bottom[raster::max_frame_side];
    std::fill(top + x0, top + x1, std::clamp(row_of(sprite.head()), 0, lens.height));
    std::fill(bottom + x0, bottom + x1,
              std::clamp(row_of(sprite.head() - sprite.view.picture->height) + 2, 0, lens.height));

    for (auto drawn = segs.rbegin(); drawn != segs.rend(); ++drawn) {
        const Columns shared{std::max(x0, drawn->run.columns.x0),
                             std::min(x1, drawn->run.columns.x1)};
        if (shared.empty())
            continue;
        if (!stands_before(sprite, *drawn))
            clip(sprite, *drawn, shared, top, bottom);
        else if (drawn->middle != nullptr)
            middles.draw(*drawn, shared);
    }
    for (int x = x0; x < x1; ++x)
        bottom[x] = std::max(bottom[x], top[x]);
    if (const Region region = Region{x0, x1, top, bottom}.trimmed(); !region.empty())
        paint_sprite(canvas, sprite, region);
}

} // namespace

void draw_masked(const Canvas& canvas, std::span<const DrawnSeg> segs,
                 std::span<const int> sectors) {
    std::vector<Sprite> sprites;
    for (const int sector : sectors) {
        const Room& room = canvas.level.room(sector);
        // The engine links each new thing in at the head of its sector's list.
        for (auto thing = room.things.rbegin(); thing != room.things.rend(); ++thing)
            if (const auto sprite = project(canvas.eye, *thing, room.light))
                sprites.push_back(*sprite);
    }
    canvas.sight.used.sprites = static_cast<int>(sprites.size());
    std::ranges::stable_sort(sprites, {}, &Sprite::scale);

    Middles middles(canvas);
    for (const Sprite& sprite : sprites)
        draw_sprite(canvas, sprite, segs, middles);
    for (auto drawn = segs.rbegin(); drawn != segs.rend(); ++drawn)
        if (drawn->middle != nullptr)
            middles.draw(*drawn, drawn->run.columns);
}

} // namespace mw::doom
