#pragma once

#include "engine/doom/view.hpp"

#include <cstring>

namespace mw::doom {

// A sector's light, which fades with distance.
class Light {
public:
    // `contrast` is in steps of 16 levels.
    Light(const Art& art, const Lens& lens, int level, int contrast = 0)
        : art_(art), darkest_(4 * (bands - 1 - std::clamp(level / 16 + contrast, 0, bands - 1))),
          steps_per_scale_(16 * vga_focal_length / lens.y_scale) {}

    // For a wall or sprite, by its rows to a map unit.
    const Remap& at_scale(double scale) const {
        constexpr double nearest_step = 47;
        return map(static_cast<int>(std::clamp(scale * steps_per_scale_, 0.0, nearest_step)) / 2);
    }
    // For a flat.
    const Remap& at_depth(double depth) const {
        constexpr double farthest_step = 127;
        return map(80 / (1 + static_cast<int>(std::min(depth / 16, farthest_step))));
    }

private:
    static constexpr int bands = 16;

    const Remap& map(int brightening) const {
        return art_.light_map(std::clamp(darkest_ - brightening, 0, light_maps - 1));
    }

    const Art& art_;
    int darkest_;
    double steps_per_scale_;
};

// Where one view is drawn, from where, and what it has found.
struct RenderContext {
    raster::Frame& frame;
    const Level& level;
    const Eye& eye;
    int tic;
    ViewReport& report;
    bool paints = true;

    const TextureSet& textures() const { return level.art().mod().textures(); }
    const DoomDrawing& drawing() const { return textures().rules().drawing; }
    // Null if there is nothing to draw. A name that is not known is noted in the report.
    const Picture* picture(Surface surface, LumpName name, TileUse use, MapElement user) const;
    // How many of a wall texture's columns are shown before it repeats.
    int period(const Picture& texture) const;
    // Walls that run east to west are darker, and those that run north to south lighter.
    Light wall_light(const Seg& seg, int level_of_sector) const;
    // The texels of a column from row y down, given which of them lies on the horizon.
    raster::TexelWalk walk_down(double at_horizon, double units_per_row, int y) const {
        // Half of the engine's last bit, so that rounding cannot undercut a whole number.
        constexpr double nudge = 0x1p-17;
        return {at_horizon + (y - eye.lens.horizon) * units_per_row + nudge, units_per_row};
    }
};

inline ByteView column_of(const Bytes& pixels, const Picture& picture, int column) {
    return {&pixels[std::size_t(column) * picture.height], std::size_t(picture.height)};
}

// The first place from `from` on that holds `value`, or the end.
inline int next_with(ByteView bytes, int from, int value) {
    const void* found = std::memchr(bytes.data() + from, value, bytes.size() - from);
    return found != nullptr ? int(static_cast<const std::uint8_t*>(found) - bytes.data())
                            : int(bytes.size());
}

} // namespace mw::doom
