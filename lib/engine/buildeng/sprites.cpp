#include "engine/buildeng/sprites.hpp"

#include "buildeng/sprite_shape.hpp"
#include "buildeng/tror.hpp"
#include "engine/buildeng/planes.hpp"
#include "engine/buildeng/voxels.hpp"
#include "engine/buildeng/walls.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace mw::build {
namespace {

constexpr double nearest_face_sprite = 4;
constexpr double floor_sprite_fade = 0.8;

bool is_sloped(const RenderContext& context, const Sprite& sprite) {
    return (sprite.cstat & Sprite::alignment) == Sprite::alignment &&
           context.view().renderer.slopes_sprites;
}

SpriteType form_of(const RenderContext& context, const Sprite& sprite, bool has_model) {
    const int alignment = sprite.cstat & Sprite::alignment;
    const bool lying = alignment == Sprite::floor_aligned || is_sloped(context, sprite);
    if (has_model && !(lying && context.view().renderer.transforms_voxels))
        return SpriteType::voxel;
    if (lying)
        return SpriteType::floor;
    return alignment == Sprite::wall_aligned ? SpriteType::wall : SpriteType::face;
}

// How many texels of a tile lie before the sprite's position, along one of its sides.
int texels_before(int size, int offset, bool flipped) {
    return size / 2 + (flipped ? -offset : offset);
}

// A sloped sprite keeps its slope in the bytes of its offsets.
SurfacePlane plane_under(const RenderContext& context, const Sprite& sprite) {
    SurfacePlane plane{to_vec(sprite.position), {}, double(sprite.z)};
    if (is_sloped(context, sprite)) {
        const int heinum = sprite.yoffset * 256 + static_cast<std::uint8_t>(sprite.xoffset);
        plane.gradient = heading(sprite.ang) * (-heinum / 256.0);
    }
    return plane;
}

// Where a floor sprite's texels lie on the plan. The tile's top edge points the way it faces.
std::pair<PlanCoordinate, PlanCoordinate> lying_axes(const RenderContext& context,
                                                     const Sprite& sprite, const Tile& tile) {
    const bool sloped = is_sloped(context, sprite);
    const bool flip_x = sprite.has(Sprite::flip_x);
    const Vec2 facing = heading(sprite.ang);
    const double stretch =
        length({1, length(plane_under(context, sprite).gradient) / z_units_per_xy});
    const int xoffset = tile.attributes.xoffset + (sloped ? 0 : sprite.xoffset);
    const int yoffset = tile.attributes.yoffset + (sloped ? 0 : sprite.yoffset);

    PlanCoordinate u{to_vec(sprite.position), double(texels_before(tile.width, xoffset, flip_x)),
                     quarter_turn(facing) * (1 / (aligned_texel_width * sprite.xrepeat))};
    if (flip_x)
        u = {u.origin, tile.width - u.at_origin, -u.gradient};
    return {u,
            {u.origin, double(texels_before(tile.height, yoffset, sprite.has(Sprite::flip_y))),
             facing * (-stretch / (aligned_texel_width * sprite.yrepeat))}};
}

ProjectedWall columns_of_lying(const RenderContext& context, const Region& window,
                               const Sprite& sprite, const Tile& tile) {
    const Eye& eye = context.eye;
    const double above_eye = eye.z - plane_under(context, sprite).z_at(eye.position);
    const bool seen_from_front = (above_eye > 0) == sprite.has(Sprite::flip_y);
    if (above_eye == 0 || (sprite.has(Sprite::one_sided) && !seen_from_front))
        return {};

    const auto [u, v] = lying_axes(context, sprite, tile);
    const auto offset = [](const PlanCoordinate& axis, int texel) {
        return axis.gradient * ((texel - axis.at_origin) / dot(axis.gradient, axis.gradient));
    };
    const Vec2 left = u.origin + offset(u, 0);
    const Vec2 right = u.origin + offset(u, tile.width);
    const Vec2 top = offset(v, 0);
    const Vec2 bottom = offset(v, tile.height);
    return columns_under(eye, {left + top, right + top, right + bottom, left + bottom}, window.x0,
                         window.x1);
}

void place_standing(const RenderContext& context, const Region& window, const Sprite& sprite,
                    VisibleSprite& seen) {
    const Eye& eye = context.eye;
    const Tile& tile = *seen.tile;
    const int before =
        texels_before(tile.width, tile.attributes.xoffset + sprite.xoffset, seen.flip_x);
    if (seen.form == SpriteType::face) {
        if (seen.centre.depth * context.scene.lens.range <= nearest_face_sprite)
            return;
        const double texel = face_texel_width * sprite.xrepeat * (eye.mirrored() ? -1 : 1);
        const double start = seen.centre.side - before * texel;
        seen.shape = project(eye, {start, seen.centre.depth},
                             {start + tile.width * texel, seen.centre.depth}, window.x0, window.x1);
        return;
    }
    // The engine's ends are whole numbers, which decides whether a poster clears its wall.
    const Vec2 texel = quarter_turn(heading(sprite.ang)) * (-aligned_texel_width * sprite.xrepeat);
    const auto whole = [](Vec2 v) { return Vec2{std::floor(v.x), std::floor(v.y)}; };
    seen.start = to_vec(sprite.position) - whole(texel * before);
    seen.end = seen.start + whole(texel * tile.width);
    if (!sprite.has(Sprite::one_sided) ||
        cross(seen.end - seen.start, eye.position - seen.start) > 0)
        seen.shape =
            project(eye, eye.to_view(seen.start), eye.to_view(seen.end), window.x0, window.x1);
}

// The columns in which `wall` is in front of a wall sprite.
std::pair<int, int> columns_hidden(const VisibleWall& wall, const VisibleSprite& seen, int x0,
                                   int x1) {
    const bool start_behind = wall.has_behind(seen.start);
    const bool end_behind = wall.has_behind(seen.end);
    if (start_behind == end_behind)
        return {x0, start_behind ? x1 : x0};
    const ScreenLine lead = wall.nearness + seen.shape.nearness * -1;
    const int crossing = std::clamp(raster::ceil_to_int(-lead.start / lead.step), x0, x1);
    return lead.step > 0 ? std::pair(crossing, x1) : std::pair(x0, crossing);
}

// Any other sprite is judged by its centre alone.
bool is_hidden(const VisibleWall& wall, const VisibleSprite& seen, const Sprite& sprite) {
    const double nearest = std::max(wall.nearness.at(wall.x0 - 1), wall.nearness.at(wall.x1));
    return seen.centre.depth * nearest > 1 && wall.has_behind(to_vec(sprite.position));
}

Light light_of(const RenderContext& context, const Sprite& sprite) {
    Light light = context.light(
        sprite.sectnum, sprite.shade, sprite.pal,
        see_through_mix(sprite.has(Sprite::translucent), sprite.has(Sprite::reverse_blend)));
    light.blend = context.scene.shading.blend_for(light.mix, sprite.blend);
    return light;
}

} // namespace

std::optional<VisibleSprite> project_sprite(const RenderContext& context, const ClipWindow& window,
                                            int index, const Sprite& sprite, EyeSpacePoint centre) {
    const Eye& eye = context.eye;
    const Level& level = context.scene.level;
    if (centre.depth > 0 &&
        window.hides(raster::floor_to_int(eye.column_of(centre)), 1 / centre.depth))
        return std::nullopt;

    const Pose pose = level.pose(index, eye.position + eye.to_player, eye.forward);
    const int picnum = context.animated(pose.picnum);
    VisibleSprite seen{.index = index,
                       .sprite = sprite,
                       .centre = centre,
                       .from_eye_level = std::abs(sprite.z - eye.z),
                       .picnum = picnum,
                       .model = level.voxel(index, picnum),
                       .flip_x = pose.flip_x};
    seen.form = form_of(context, sprite, seen.model != nullptr);
    if (seen.form == SpriteType::voxel) {
        seen.shape =
            columns_of_voxel(context, window.region, level.as_voxel(index, sprite), *seen.model);
    } else if (seen.tile = &context.tile(picnum, {MapElement::sprite, index}); seen.tile->empty()) {
        return std::nullopt;
    } else if (seen.form == SpriteType::floor) {
        seen.shape = columns_of_lying(context, window.region, sprite, *seen.tile);
    } else {
        place_standing(context, window.region, sprite, seen);
        const auto [top, bottom] = upright_heights(sprite, *seen.tile);
        const bool spans_eye = top <= eye.z && eye.z <= bottom;
        seen.from_eye_level = spans_eye ? 0 : std::abs((top + bottom) / 2 - eye.z);
    }
    return seen.shape.x0 < seen.shape.x1 ? std::optional(seen) : std::nullopt;
}

SpritePainter::SpritePainter(const RenderContext& context, const ClipWindow& window,
                             std::vector<Occluder> occluders)
    : context_(context), window_(window), occluders_(std::move(occluders)),
      occluders_by_column_(context.frame.width()),
      top_(context.frame.scratch().allot(window.region.x0, window.region.x1)),
      bottom_(context.frame.scratch().allot(window.region.x0, window.region.x1)) {
    // Most sprites are wholly behind solid walls, which is soonest learnt from those.
    std::partition(occluders_.begin(), occluders_.end(), std::mem_fn(&Occluder::solid));
    for (const Occluder& occluder : occluders_)
        occluders_by_column_.add(occluder.wall.x0, occluder.wall.x1);
}

void SpritePainter::paint(const VisibleSprite& seen) const {
    const Region visible = visible_part(seen);
    if (visible.empty())
        return;
    if (seen.form == SpriteType::voxel)
        paint_voxel(context_, visible, context_.scene.level.as_voxel(seen.index, seen.sprite),
                    *seen.model);
    else if (seen.form == SpriteType::floor)
        paint_lying(seen, visible);
    else
        paint_standing(seen, visible);
}

Region SpritePainter::visible_part(const VisibleSprite& seen) const {
    const Sprite& sprite = seen.sprite;
    Region all{seen.shape.x0, seen.shape.x1, top_, bottom_};
    std::copy(window_.region.top + all.x0, window_.region.top + all.x1, top_ + all.x0);
    std::copy(window_.region.bottom + all.x0, window_.region.bottom + all.x1, bottom_ + all.x0);
    occluders_by_column_.for_each_near(all.x0, all.x1, [&](std::size_t number) {
        const Occluder& occluder = occluders_[number];
        int x0 = std::max(all.x0, occluder.wall.x0);
        int x1 = std::min(all.x1, occluder.wall.x1);
        if (x0 >= x1)
            return true;
        if (seen.form == SpriteType::wall)
            std::tie(x0, x1) = columns_hidden(occluder.wall, seen, x0, x1);
        else if (!is_hidden(occluder.wall, seen, sprite))
            return true;
        if (occluder.solid && x0 == all.x0)
            all.x0 = x1;
        else if (occluder.solid && x1 == all.x1)
            all.x1 = x0;
        else if (occluder.solid)
            std::fill(bottom_ + x0, bottom_ + x1, 0);

        for (int x = x0; occluder.top != nullptr && x < x1; ++x)
            top_[x] = std::max(top_[x], occluder.top[x]);
        for (int x = x0; occluder.bottom != nullptr && x < x1; ++x)
            bottom_[x] = std::min(bottom_[x], occluder.bottom[x]);
        return !all.empty();
    });
    for (int x = all.x0; x < all.x1; ++x)
        bottom_[x] = std::max(top_[x], bottom_[x]);
    return all.trimmed();
}

void SpritePainter::keep_below(ScreenLine edge, const Region& columns) const {
    raster::trace(edge, columns, top_);
}

void SpritePainter::keep_above(ScreenLine edge, const Region& columns) const {
    raster::trace(edge, columns, bottom_);
}

void SpritePainter::paint_standing(const VisibleSprite& seen, const Region& visible) const {
    const Sprite& sprite = seen.sprite;
    const Tile& tile = *seen.tile;
    const SpriteHeights whole = upright_heights(sprite, tile);

    // Its own sector cuts it off, at the stored heights.
    const auto cuts = [&](Side side) {
        const Surface& surface = context_.map.sectors[sprite.sectnum].surface(side);
        return !surface.has(Surface::sky) && !bunch_of(context_.map, sprite.sectnum, side) &&
               !(seen.form == SpriteType::face && surface.has(Surface::sloped));
    };
    const Sector& sector = context_.map.sectors[sprite.sectnum];
    const double top =
        cuts(Side::ceiling) ? std::max<double>(whole.top, sector.ceiling.z) : whole.top;
    const double bottom =
        cuts(Side::floor) ? std::min<double>(whole.bottom, sector.floor.z) : whole.bottom;
    keep_below(context_.eye.rows_of(top, seen.shape.nearness), visible);
    keep_above(context_.eye.rows_of(bottom, seen.shape.nearness), visible);

    const bool flip_y = sprite.has(Sprite::flip_y);
    const WallTexture texture{.tile = &tile,
                              .light = light_of(context_, sprite),
                              .u_start = seen.flip_x ? tile.width : 0.0,
                              .u_end = seen.flip_x ? 0.0 : tile.width,
                              .z_origin = flip_y ? whole.bottom : whole.top,
                              .v_origin = 0,
                              .v_per_z = (flip_y ? -1 : 1) / (texel_height * sprite.yrepeat),
                              .repeats = false};
    paint_wall_texture(context_, visible.trimmed(), seen.shape,
                       texture.with(context_.hires(seen.picnum, tile)));
}

void SpritePainter::paint_lying(const VisibleSprite& seen, const Region& visible) const {
    const Eye& eye = context_.eye;
    const Sprite& sprite = seen.sprite;
    const Tile& tile = *seen.tile;
    const ProjectedPlane plane(eye, plane_under(context_, sprite));
    const auto [u, v] = lying_axes(context_, sprite, tile);

    // Each side of the tile is a line across the frame. What is kept is the part that the rays
    // reach before it if the eye is on the inside, and after it if not.
    const auto keep_inside = [&](double margin_at_eye, ScreenLine margin_per_depth) {
        constexpr double off_the_line = 1e-4;
        const double margin = margin_at_eye + off_the_line;
        const ScreenLine edge = plane.edge(margin_per_depth * (-1 / margin));
        (margin > 0) == (plane.drop > 0) ? keep_below(edge, visible) : keep_above(edge, visible);
    };
    keep_inside(1, {}); // The horizon.
    for (const auto& [axis, size] : {std::pair(u, tile.width), std::pair(v, tile.height)}) {
        keep_inside(axis.at(eye.position), eye.along_rays(axis.gradient));
        keep_inside(size - axis.at(eye.position), eye.along_rays(-axis.gradient));
    }

    Light light = light_of(context_, sprite);
    light.fade *= floor_sprite_fade;
    const Tile& drawn = context_.hires(seen.picnum, tile);
    // JFBuild reads the tile as if its height were a power of two, and stretches that.
    const int height = context_.view().renderer.scrambles_floor_sprites
                           ? static_cast<int>(std::bit_floor(static_cast<unsigned>(drawn.height)))
                           : drawn.height;
    paint_plane(context_, visible.trimmed(), plane,
                {{drawn.pixels.data(), drawn.width, height},
                 light,
                 u * (double(drawn.width) / tile.width),
                 v * (double(height) / tile.height)});
}

} // namespace mw::build
