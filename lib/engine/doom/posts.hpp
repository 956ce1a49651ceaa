#pragma once

#include "engine/doom/context.hpp"

namespace mw::doom {

// One column of a picture with holes, placed on the screen.
struct MaskedColumn {
    const Picture& picture;
    int column;
    double row_at_horizon;
    double scale;
    double units_per_row;
};

// Calls paint(y, count, texels, walk) for each post, as far as it lies from `top` up to `bottom`.
template <typename Paint>
void for_each_post(const RenderContext& context, const MaskedColumn& at, int top, int bottom,
                   Paint paint) {
    const ByteView opaque = column_of(at.picture.opaque, at.picture, at.column);
    const int height = at.picture.height;
    const double first_row =
        context.eye.lens.horizon - context.eye.held(at.row_at_horizon * at.scale);
    for (int first = next_with(opaque, 0, 1), end = 0; first < height;
         first = next_with(opaque, end, 1)) {
        end = next_with(opaque, first, 0);
        const int y0 = std::max(top, raster::ceil_to_int(first_row + at.scale * first));
        const int y1 = std::min(bottom, raster::ceil_to_int(first_row + at.scale * end));
        if (y0 < y1)
            paint(
                y0, y1 - y0,
                column_of(at.picture.pixels, at.picture, at.column).subspan(first, end - first),
                raster::confined(context.walk_down(at.row_at_horizon - first, at.units_per_row, y0),
                                 y1 - y0, end - first));
    }
}

} // namespace mw::doom
