#include "engine/doom/middles.hpp"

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

} // namespace

void Middles::draw(const DrawnSeg& drawn, Columns columns) {
    Row*& top = tops_[&drawn];
    if (top == nullptr) {
        top = canvas_.frame.scratch().allot(drawn.opening.x0, drawn.opening.x1);
        std::copy(drawn.opening.top + drawn.opening.x0, drawn.opening.top + drawn.opening.x1,
                  top + drawn.opening.x0);
    }
    const Region left_over = Region{columns.x0, columns.x1, top, drawn.opening.bottom}.trimmed();
    if (left_over.empty())
        return;
    paint(drawn, left_over);
    std::copy(left_over.bottom + left_over.x0, left_over.bottom + left_over.x1, top + left_over.x0);
}

void Middles::paint(const DrawnSeg& drawn, const Region& open) {
    const Level& level = canvas_.level;
    const Eye& eye = canvas_.eye;
    const Seg& seg = *drawn.seg;
    const Linedef& line = level.map().lines[seg.line];
    const Sidedef& side = level.map().sides[line.sides[seg.side]];
    const Panel& panel = side[Part::middle];
    const Picture& picture = *drawn.middle;
    const Heights far =
        level.map().sectors[level.map().sides[line.sides[1 - seg.side]].sector].heights;
    const double top = pegged_top(line, Part::middle, level.map().sectors[side.sector].heights,
                                  &far, picture.height) +
                       panel.offset.y;

    // Only what the texture can reach is turned into columns.
    Row* const first_rows = canvas_.frame.scratch().allot(open.x0, open.x1);
    Row* const last_rows = canvas_.frame.scratch().allot(open.x0, open.x1);
    raster::trace(eye.rows_of(drawn.run, top) + -1, open, first_rows);
    raster::trace(eye.rows_of(drawn.run, top - picture.height) + 2,
                  {open.x0, open.x1, first_rows, open.bottom}, last_rows);
    const Region region{open.x0, open.x1, first_rows, last_rows};
    const raster::Pixels pixels = canvas_.frame.columns(region);

    const Light light = canvas_.wall_light(seg, level.room(side.sector).light);
    const std::vector<int> cover = medusa_cover(panel.texture);
    const int period = canvas_.period(picture);
    raster::ColumnPainter painter;
    raster::Ink ink{};
    if (level.is_translucent(seg.line))
        ink = {nullptr, raster::Mix::blended, raster::unpainted, level.art().translucency()};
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
        ink.shade = &light.at_scale(scale);
        for_each_post(canvas_, {picture, column, top - eye.z, scale, eye.units_per_row(scale)},
                      region.top[x], region.bottom[x],
                      [&](int y, int count, ByteView texels, raster::Walk v) {
                          painter.paint({pixels[x] + y, count}, texels, v, ink);
                      });
    }
}

std::vector<int> Middles::medusa_cover(LumpName name) const {
    const Texture* texture =
        canvas_.drawing().has_medusa ? canvas_.textures().texture(name) : nullptr;
    return texture != nullptr ? patches_per_column(*texture) : std::vector<int>();
}

} // namespace mw::doom
