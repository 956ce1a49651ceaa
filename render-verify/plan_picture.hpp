#pragma once

#include "base/vec2.hpp"
#include "image/image.hpp"
#include "image/palette.hpp"

#include <string>

namespace mw::shots {

// Later pens are drawn over earlier ones.
enum class Pen : std::uint8_t { paper, opening, wall, stacked, window, camera };

// A map from above, with y growing down the picture.
struct Plan {
    struct Line {
        Vec2 from;
        Vec2 to;
        Pen pen;
    };
    struct Mark {
        Vec2 at;
        std::string label;
        Pen pen;
        Vec2 facing; // A unit vector, or zero.
    };

    std::vector<Line> lines;
    std::vector<Mark> marks;
};

IndexedImage draw_plan(const Plan& plan, int width, int height);
const Palette& plan_palette();

} // namespace mw::shots
