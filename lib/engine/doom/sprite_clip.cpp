#include "engine/doom/sprite_clip.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

// The heights that bear on one edge of an opening. They grow away from its planes, towards the
// middle of the opening, so that one rule serves floors and ceilings.
struct EdgeHeights {
    double near_plane;
    double far_plane;
    double eye;
    double sprite;

    EdgeHeights upside_down() const { return {-near_plane, -far_plane, -eye, -sprite}; }
};

bool may_overhang(const Opening& opening, const EdgeHeights& at) {
    if (opening.is_shut)
        return false;
    return at.far_plane < at.near_plane ? at.sprite >= at.near_plane
                                        : at.eye >= at.far_plane && opening.middle == nullptr;
}

} // namespace

bool is_in_front(const VisSprite& sprite, const DrawSeg& drawn) {
    const auto outscales = [&](int x) { return sprite.scale > drawn.run.scale.at(x); };
    const bool beats_left_end = outscales(drawn.run.columns.x0);
    if (beats_left_end == outscales(drawn.run.columns.x1 - 1))
        return beats_left_end;
    const Seg& seg = *drawn.seg;
    return cross(sprite.thing->position - seg.start, seg.end - seg.start) > 0;
}

SpriteClipper::SpriteClipper(const RenderContext& context, std::span<const DrawSeg> segs)
    : eye_(context.eye), segs_(segs), segs_by_column_(context.frame.width()),
      top_(context.frame.scratch().allot(0, context.frame.width())),
      bottom_(context.frame.scratch().allot(0, context.frame.width())) {
    for (const DrawSeg& drawn : segs)
        segs_by_column_.add(drawn.run.columns.x0, drawn.run.columns.x1);
}

Region SpriteClipper::visible_part(const VisSprite& sprite) {
    start_with_box_of(sprite);
    segs_by_column_.for_each_near(columns_.x0, columns_.x1, [&](std::size_t number) {
        const DrawSeg& drawn = segs_[number];
        const Columns shared = columns_ & drawn.run.columns;
        if (shared.empty() || is_in_front(sprite, drawn))
            return true;
        if (drawn.opening)
            look_through(*drawn.opening, shared, sprite);
        else
            hide(shared);
        return !columns_.empty();
    });
    const auto [x0, x1] = columns_;
    std::transform(top_ + x0, top_ + x1, bottom_ + x0, bottom_ + x0, std::ranges::max);
    return Region{x0, x1, top_, bottom_}.trimmed();
}

// With a row to spare below. The posts have the last word on where the picture ends.
void SpriteClipper::start_with_box_of(const VisSprite& sprite) {
    const auto row_at = [&](double height, int further) {
        const int row = raster::floor_to_int(eye_.lens.horizon + (eye_.z - height) * sprite.scale);
        return static_cast<Row>(std::clamp(row + further, 0, eye_.lens.height));
    };
    columns_ = sprite.columns;
    const auto [x0, x1] = columns_;
    std::fill(top_ + x0, top_ + x1, row_at(sprite.head(), 0));
    std::fill(bottom_ + x0, bottom_ + x1, row_at(sprite.head() - sprite.view.picture->height, 2));
}

// Most hidden sprites go from the ends, and then cost no more.
void SpriteClipper::hide(Columns hidden) {
    if (hidden.x0 == columns_.x0)
        columns_.x0 = hidden.x1;
    else if (hidden.x1 == columns_.x1)
        columns_.x1 = hidden.x0;
    else
        std::fill(bottom_ + hidden.x0, bottom_ + hidden.x1, 0);
}

void SpriteClipper::look_through(const Opening& opening, Columns shared, const VisSprite& sprite) {
    const auto heights_at = [&](auto plane, double of_sprite) {
        return EdgeHeights{double(opening.front.*plane), double(opening.back.*plane), eye_.z,
                           of_sprite};
    };
    const auto [x0, x1] = shared;
    const Row* const upper = opening.rows.top;
    const Row* const lower = opening.rows.bottom;
    if (!may_overhang(opening, heights_at(&Heights::floor, sprite.thing->z)))
        std::transform(lower + x0, lower + x1, bottom_ + x0, bottom_ + x0, std::ranges::min);
    if (!may_overhang(opening, heights_at(&Heights::ceiling, sprite.head()).upside_down()))
        std::transform(upper + x0, upper + x1, top_ + x0, top_ + x0, std::ranges::max);
    for (int x = x0; x < x1; ++x) {
        const Row if_open = bottom_[x];
        bottom_[x] = upper[x] < lower[x] ? if_open : Row{0};
    }
}

} // namespace mw::doom
