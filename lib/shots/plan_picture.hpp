#pragma once

#include "image/image.hpp"
#include "image/palette.hpp"
#include "image/plan.hpp"

#include <string>

namespace mw::shots {

// Later pens are drawn over earlier ones.
enum class Pen : std::uint8_t {
    paper,
    opening,
    wall,
    stacked,
    window,
    camera,
    unseen,
    change,
    cool,
    warm,
    hot,
    overflow
};

// How many of them have been in plan_palette() from the first release.
inline constexpr int oldest_pens = 6;

// A plan, and what is drawn over it in the same units.
struct MarkedPlan {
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

    // A square, under the lines.
    struct Tint {
        Vec2 middle;
        double side;
        Pen pen;
    };

    Plan plan;
    std::vector<Line> lines;
    std::vector<Mark> marks;
    std::vector<Tint> tints;
};

IndexedImage draw_plan(const MarkedPlan& marked, int width, int height);
const Palette& plan_palette();

} // namespace mw::shots
