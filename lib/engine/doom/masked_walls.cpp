#include "engine/doom/masked_walls.hpp"

#include "doom/pegging.hpp"
#include "engine/doom/posts.hpp"

namespace mw::doom {
namespace {

// Medusa. Vanilla takes the pixels of a column that it has composed for posts, and draws noise.
void paint_noise(std::uint8_t* pixels, int count, int column) {
    std::uint32_t state = column;
    for (int i = 0; i < count; ++i) {
        state = state * 1664525 + 1013904223;
        pixels[i] = (state >> 24) % raster::unpainted;
    }
}

// How many patches make up each column of a texture, where that matters.
std::vector<int> medusa_cover(const RenderContext& context, LumpName name) {
    const Texture* texture =
        context.drawing().has_medusa ? context.textures().texture(name) : nullptr;
    return texture != nullptr ? patches_per_column(*texture) : std::vector<int>();
}

} // namespace

void paint_masked_wall(const RenderContext& context, const DrawSeg& drawn, Columns columns) {
    const Opening& opening = *drawn.opening;
    const Region open =
        Region{columns.x0, columns.x1, opening.rows.top, opening.rows.bottom}.trimmed();
    if (open.empty())
        return;
    const Level& level = context.level;
    const Eye& eye = context.eye;
    const Seg& seg = *drawn.seg;
    const Linedef& line = level.map().lines[seg.line];
    const Sidedef& side = level.map().sides[line.sides[seg.side]];
    const SideTexture& panel = side[Part::middle];
    const Picture& picture = *opening.middle;
    const Heights far =
        level.map().sectors[level.map().sides[line.sides[1 - seg.side]].sector].heights;
    const double top = pegged_top(line, Part::middle, level.map().sectors[side.sector].heights,
                                  &far, picture.height) +
                       panel.offset.y;

    // Only what the texture can reach is turned into columns.
    Row* const first_rows = context.frame.scratch().allot(open.x0, open.x1);
    Row* const last_rows = context.frame.scratch().allot(open.x0, open.x1);
    raster::trace(eye.rows_of(drawn.run, top) + -1, open, first_rows);
    raster::trace(eye.rows_of(drawn.run, top - picture.height) + 2,
                  {open.x0, open.x1, first_rows, open.bottom}, last_rows);
    const Region region{open.x0, open.x1, first_rows, last_rows};
    context.frame.paint_over(owner_of(seg, Part::middle));
    const raster::Pixels pixels = context.frame.columns(region);

    const Light light = context.wall_light(seg, level.sector(side.sector).light);
    const std::vector<int> cover = medusa_cover(context, panel.texture);
    const int period = context.period(picture);
    raster::ColumnPainter painter;
    raster::DrawStyle style{};
    if (level.is_translucent(seg.line))
        style = {nullptr, raster::BlendMode::blended, raster::unpainted,
                 level.art().translucency()};
    for (int x = region.x0; x < region.x1; ++x) {
        if (region.height(x) == 0)
            continue;
        const double scale = drawn.run.scale.at(x);
        const int column =
            raster::wrap(raster::floor_to_int(eye.along(drawn.run, x) + panel.offset.x), period);
        if (column < std::ssize(cover) && cover[column] > 1) {
            paint_noise(pixels[x] + region.top[x], region.height(x), column);
            continue;
        }
        style.shade = &light.at_scale(scale);
        for_each_post(context, {picture, column, top - eye.z, scale, eye.units_per_row(scale)},
                      region.top[x], region.bottom[x],
                      [&](int y, int count, ByteView texels, raster::TexelWalk v) {
                          painter.paint({pixels[x] + y, count}, texels, v, style);
                      });
    }
}

} // namespace mw::doom
