#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

// How the game places things on its screen. Its roundings move most edges by a pixel or two.
namespace mw::wolf {

// Distances in cells.
inline constexpr double eye_behind_player = 0x5700 / 65536.0;
inline constexpr double nearest_drawn = 0x5800 / 65536.0;

class Projection {
public:
    explicit Projection(int width)
        : width_(width), focus_(width * (eye_behind_player + nearest_drawn)),
          scale_(static_cast<int>(focus_)) {}

    // Degrees anticlockwise from the player's angle. Rays go in tenths, each through the middle of
    // its tenth, and the two columns in the middle share one.
    double ray_angle(int x) const {
        const bool is_left = x < width_ / 2;
        const int outward = is_left ? width_ / 2 - 1 - x : x - width_ / 2;
        const int tenths = static_cast<int>(std::atan(outward / focus_) * 1800 / std::numbers::pi);
        return ((is_left ? tenths : -tenths) + 0.5) / 10;
    }

    // The height of a wall at `depth`, in quarters of a row. Depth is compared by this too.
    int height_at(double depth) const {
        return 1024 * scale_ / static_cast<int>(std::max(depth, nearest_drawn) * 256);
    }

    int middle_column() const { return width_ / 2 - 1; }
    int column_of(double sideways, double depth) const {
        return middle_column() + static_cast<int>(sideways * scale_ / depth);
    }

private:
    int width_;
    double focus_;
    int scale_; // The pixels that a cell spans at a depth of one cell.
};

// A picture's 64 texels, dealt out over an even number of pixels. One that gets none is skipped.
struct Scaler {
    int half; // Of the pixels.

    static Scaler of_height(int height) { return {height / 8}; }

    int first_pixel_of(int texel) const { return texel * half / 32; }
    // Its whole part is the texel that the pixel shows.
    double texel_at(int pixel) const { return (32 * pixel + 31.5) / half; }
    double texels_per_pixel() const { return 32.0 / half; }
};

} // namespace mw::wolf
