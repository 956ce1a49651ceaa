#include "shots/plan_picture.hpp"

#include "image/draw.hpp"
#include "image/label.hpp"

#include <algorithm>

namespace mw::shots {
namespace {

constexpr std::string_view pen_names[] = {"",
                                          "opening",
                                          "wall",
                                          "stacked sectors",
                                          "window",
                                          "camera",
                                          "unseen",
                                          "change",
                                          "tables up to half full",
                                          "over half",
                                          "over three quarters",
                                          "overflow"};

// Fits the plan's lines into the picture, inside a margin.
class PlanProjection {
public:
    PlanProjection(const Plan& plan, int width, int height)
        : plan_(plan), middle_{width / 2.0, height / 2.0} {
        constexpr double share = 0.9;
        const Bounds bounds = plan.bounds();
        centre_ = bounds.centre();
        scale_ = share * std::min(width / (bounds.size().x + 1), height / (bounds.size().y + 1));
    }

    Vec2 operator()(Vec2 point) const {
        const Vec2 at = middle_ + (plan_.upright(point) - centre_) * scale_;
        return {std::clamp(at.x, 0.0, 2 * middle_.x), std::clamp(at.y, 0.0, 2 * middle_.y)};
    }

private:
    const Plan& plan_;
    Vec2 middle_;
    Vec2 centre_;
    double scale_;
};

void stroke(IndexedImage& image, Vec2 from, Vec2 to, Pen pen) {
    const int thickness = pen > Pen::wall ? 2 : 1;
    for (int dy = 0; dy < thickness; ++dy)
        for (int dx = 0; dx < thickness; ++dx)
            draw_line(image, int(from.x) + dx, int(from.y) + dy, int(to.x) + dx, int(to.y) + dy,
                      static_cast<std::uint8_t>(pen));
}

void draw_mark(IndexedImage& image, Vec2 at, Vec2 facing, const MarkedPlan::Mark& mark) {
    constexpr double cone = 14;
    const auto ink = static_cast<std::uint8_t>(mark.pen);
    fill_box(image, {int(at.x) - 2, int(at.y) - 2, 6, 6}, ink);
    if (facing != Vec2{})
        for (const double side : {-1, 1})
            stroke(image, at, at + (facing + quarter_turn(facing) * side) * cone, mark.pen);
    const Box label{int(at.x) + 8, int(at.y) + (facing.y > 0 ? -16 : 8),
                    glyph_advance * static_cast<int>(mark.label.size()) + 1, glyph_line_height};
    fill_box(image, label, static_cast<std::uint8_t>(Pen::paper));
    draw_label(image, label.x + 1, label.y + 1, mark.label, ink);
}

} // namespace

IndexedImage draw_plan(const MarkedPlan& marked, int width, int height) {
    std::vector<MarkedPlan::Line> lines = marked.lines;
    for (const Plan::Line& line : marked.plan.lines)
        lines.push_back({line.from, line.to, line.is_solid ? Pen::wall : Pen::opening});

    IndexedImage image(width, height);
    const PlanProjection fit(marked.plan, width, height);
    for (const auto& [middle, side, pen] : marked.tints) {
        const Vec2 a = fit(middle - Vec2{side, side} * 0.5);
        const Vec2 b = fit(middle + Vec2{side, side} * 0.5);
        fill_box(image,
                 {int(std::min(a.x, b.x)), int(std::min(a.y, b.y)), std::abs(int(b.x) - int(a.x)),
                  std::abs(int(b.y) - int(a.y))},
                 static_cast<std::uint8_t>(pen));
    }
    int legend_x = glyph_advance;
    for (std::size_t ink = 1; ink < std::size(pen_names); ++ink) {
        const auto pen = static_cast<Pen>(ink);
        const auto has_pen = [&](const auto& item) { return item.pen == pen; };
        for (const MarkedPlan::Line& line : lines)
            if (has_pen(line))
                stroke(image, fit(line.from), fit(line.to), pen);
        if (std::ranges::any_of(lines, has_pen) || std::ranges::any_of(marked.marks, has_pen) ||
            std::ranges::any_of(marked.tints, has_pen)) {
            draw_label(image, legend_x, glyph_advance, pen_names[ink], ink);
            legend_x += glyph_advance * static_cast<int>(pen_names[ink].size() + 3);
        }
    }
    for (const MarkedPlan::Mark& mark : marked.marks)
        draw_mark(image, fit(mark.at), marked.plan.upright(mark.facing), mark);
    return image;
}

const Palette& plan_palette() {
    static constexpr Palette palette{{{18, 20, 26},
                                      {150, 70, 70},
                                      {225, 228, 235},
                                      {200, 130, 255},
                                      {70, 215, 235},
                                      {255, 210, 70},
                                      {255, 90, 200},
                                      {110, 240, 120},
                                      {45, 75, 115},
                                      {50, 120, 80},
                                      {175, 120, 30},
                                      {230, 35, 35}}};
    return palette;
}

} // namespace mw::shots
