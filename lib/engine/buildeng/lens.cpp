#include "engine/buildeng/lens.hpp"

#include "base/vec2.hpp"
#include "engine/raster/screen_line.hpp"

namespace mw::build {

Lens::Lens(const BuildView& view, int frame_width, int frame_height)
    : width(frame_width), height(frame_height), range(0.75 * width / height),
      pitch_follows_range(view.renderer.pitch_follows_range) {
    double aspect = 1.25;
    if (view.lens != BuildLens::corrected) {
        const bool vga_mode = width * 5 == height * 8 && width <= 640;
        const bool stretched = view.lens == BuildLens::classic_or_vga && (range < 1 || vga_mode);
        aspect = stretched ? 1.6 * height / width : 1.2;
        range = stretched ? 1 : std::max(range, 1.0);
    }
    x_scale = width / (2 * range);
    y_scale = 0.8 * aspect * x_scale;

    sky_columns.reserve(width);
    for (int x = 0; x < width; ++x) {
        const Vec2 ray{1, (x - width / 2.0) / x_scale};
        sky_columns.push_back({view.parallax == Parallax::linear ? ray.y / 8 : turns_of(ray),
                               view.parallax == Parallax::cylinder ? 1 / length(ray) : 1});
    }
}

int Lens::horizon(int horiz) const {
    const double shear = (horiz - 100) * y_scale / 128;
    return height / 2 + raster::floor_to_int(pitch_follows_range ? shear * range : shear + 0.5);
}

} // namespace mw::build
