#include "engine/buildeng/walls.hpp"

#include "engine/raster/paint.hpp"

#include <bit>

namespace mw::build {
namespace {

// Walls and skies repeat at the next power of two, unless they are taller than this.
constexpr int tallest_padded_tile = 512;

int padded_height(const Tile& tile) {
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(tile.height)));
}

// A tile's columns as the engine reads them on a wall: one that is short of the repeat runs on into
// the next. The last has no next, and runs on into the first.
class WallColumns {
public:
    WallColumns(const Tile& tile, bool repeats)
        : tile_(tile), period_(repeats && tile.height <= tallest_padded_tile ? padded_height(tile)
                                                                             : tile.height) {}

    ByteView operator[](int u) {
        const std::size_t start = std::size_t(u) * tile_.height;
        if (start + period_ <= tile_.pixels.size())
            return tile_.pixels.subspan(start, period_);
        for (; copied_ < period_; ++copied_)
            last_[copied_] = tile_.pixels[(start + copied_) % tile_.pixels.size()];
        return {last_, period_};
    }

private:
    const Tile& tile_;
    std::size_t period_;
    std::size_t copied_ = 0;
    std::uint8_t last_[tallest_padded_tile];
};

// The stored height that a part's texture hangs from.
int reference_z(const Map& map, const Wall& wall, int sector, WallPart part, bool from_bottom) {
    const Sector& near = map.sectors[sector];
    if (part == WallPart::solid)
        return from_bottom ? near.floor.z : near.ceiling.z;
    const Sector& far = map.sectors[wall.nextsector];
    if (part == WallPart::masked_middle)
        return from_bottom ? std::min(near.floor.z, far.floor.z)
                           : std::max(near.ceiling.z, far.ceiling.z);
    if (from_bottom)
        return near.ceiling.z;
    return part == WallPart::lower_step ? far.floor.z : far.ceiling.z;
}

raster::Owner owner_of(int wall, WallPart part) {
    return {part == WallPart::upper_step   ? raster::Owner::upper
            : part == WallPart::lower_step ? raster::Owner::lower
                                           : raster::Owner::middle,
            wall};
}

} // namespace

WallTexture WallTexture::with(const Tile& fine) const {
    const int across = fine.width / tile->width;
    const int down = fine.height / tile->height;
    return {&fine,    light,           u_start * across, u_end * across,
            z_origin, v_origin * down, v_per_z * down,   repeats};
}

void paint_wall_texture(const RenderContext& context, const Region& region,
                        const ProjectedWall& shape, const WallTexture& texture) {
    const Eye& eye = context.eye;
    const Tile& tile = *texture.tile;
    const raster::Pixels pixels = context.frame.columns(region);
    const ScreenLine u_by_nearness = shape.progress * (texture.u_end - texture.u_start);
    const double v_at_eye = texture.v_origin + (eye.z - texture.z_origin) * texture.v_per_z;
    const double v_per_row = texture.v_per_z / eye.z_scale;

    WallColumns columns(tile, texture.repeats);
    raster::ColumnPainter painter;
    for (int x = region.x0; x < region.x1; ++x) {
        const int count = region.height(x);
        if (count == 0)
            continue;
        const double depth = 1 / shape.nearness.at(x);
        int u = raster::floor_to_int(texture.u_start + u_by_nearness.at(x) * depth);
        const double step = v_per_row * depth;
        raster::TexelWalk v{v_at_eye + (region.top[x] + 1 - eye.horizon) * step, step};
        if (texture.repeats) {
            u = raster::wrap(u, tile.width);
        } else {
            u = std::clamp(u, 0, tile.width - 1);
            v = raster::confined(v, count, tile.height);
        }
        painter.paint({pixels[x] + region.top[x], count}, columns[u], v,
                      texture.light.style_at(depth));
    }
}

bool paint_wall(const RenderContext& context, const Region& region, const ProjectedWall& shape,
                int wall, int sector, WallPart part) {
    const Map& map = context.map;
    const Wall& own = map.walls[wall];
    const bool swapped =
        part == WallPart::lower_step && own.has(Wall::swap_bottom) && map.has_wall(own.nextwall);
    const Wall& look = swapped ? map.walls[own.nextwall] : own;
    const bool middle = part == WallPart::masked_middle || part == WallPart::one_way_middle;
    const int picnum = context.animated(middle ? own.overpicnum : look.picnum);
    const Tile& plain = context.tile(picnum, {MapElement::wall, swapped ? own.nextwall : wall});
    if (plain.empty())
        return false;
    const Tile& turned = context.scene.level.turned_tiles()[picnum];
    const Tile& tile = look.has(Wall::rotate) && !turned.empty() ? turned : plain;

    if (part == WallPart::masked_middle)
        context.frame.paint_over(owner_of(wall, part));
    else
        context.frame.claim(region, owner_of(wall, part));
    const raster::BlendMode mix =
        part == WallPart::masked_middle
            ? see_through_mix(own.has(Wall::translucent), own.has(Wall::reverse_blend))
            : raster::BlendMode::solid;
    const double texels = 8.0 * own.xrepeat;
    const double downward = look.has(Wall::flip_y) ? -1 : 1;
    const WallTexture texture{
        .tile = &tile,
        .light = context.light(sector, look.shade, look.pal, mix),
        .u_start = look.xpanning + (own.has(Wall::flip_x) ? texels : 0),
        .u_end = look.xpanning + (own.has(Wall::flip_x) ? 0 : texels),
        .z_origin = double(reference_z(map, own, sector, part, look.has(Wall::align_bottom))),
        .v_origin = downward * look.ypanning * padded_height(tile) / 256,
        .v_per_z = downward * own.yrepeat / 2048,
        .repeats = true};
    paint_wall_texture(context, region, shape,
                       &tile == &plain ? texture.with(context.hires(picnum, plain)) : texture);
    return true;
}

bool paint_sky(const RenderContext& context, const Region& region, int sector, Side side) {
    const Surface& surface = context.map.sectors[sector].surface(side);
    const int picnum = context.animated(surface.picnum);
    const Tile& first = context.tile(picnum, MapElement::surface(sector, side));
    if (first.empty())
        return false;

    context.frame.claim(region, owner_of(sector, side));
    const Eye& eye = context.eye;
    const Lens& lens = context.scene.lens;
    const SkyPanels& panels = context.view().sky_of(surface.picnum);
    const Light light = context.light(sector, surface.shade, surface.pal);
    const int panel_width = static_cast<int>(std::bit_floor(static_cast<unsigned>(first.width)));
    const int ring_width = panel_width * panels.count;
    const double facing = turns_of(eye.forward);
    const double handedness = eye.mirrored() ? -1 : 1;
    const int level_row = lens.height / 2;
    const double horizon =
        level_row + raster::floor_to_int((eye.horizon - level_row) * panels.follows_horiz);
    const int middle_row = first.height / 2;
    const double v_at_horizon =
        middle_row + panels.yoffset + surface.ypanning * padded_height(first) / 256.0;
    constexpr double sky_depth =
        2047.99; // Just short of two rows darker, by the engine's rounding.

    const raster::Pixels pixels = context.frame.columns(region);
    const auto place_at = [&](int x) {
        const double turns = facing + handedness * lens.sky_columns[x].turns;
        return raster::wrap(raster::floor_to_int(turns * ring_width + 1e-6), ring_width);
    };
    for (int x = region.x0; x < region.x1;) {
        const int panel = place_at(x) / panel_width;
        const Tile& own = context.scene.level.tiles()[picnum + panels.tile_offsets[panel]];
        const Tile& tile = own.empty() ? first : own;
        WallColumns columns(tile, true);
        raster::ColumnPainter painter;
        for (; x < region.x1 && place_at(x) / panel_width == panel; ++x) {
            const double squash = lens.sky_columns[x].squash;
            const double step = 128 * squash / lens.y_scale / panels.yscale;
            painter.paint({pixels[x] + region.top[x], region.height(x)},
                          columns[raster::wrap(place_at(x) + surface.xpanning, tile.width)],
                          {v_at_horizon + (region.top[x] + 1 - horizon) * step, step},
                          light.style_at(sky_depth * squash));
        }
    }
    return true;
}

} // namespace mw::build
