#pragma once

#include "engine/doom/context.hpp"

#include <span>
#include <vector>

namespace mw::doom {

// A thing that falls within the frame's columns.
struct VisSprite {
    const PlacedThing* thing;
    SpriteView view;
    int light;
    double scale; // Rows to a texel.
    double texels_per_column;
    double left; // The column, perhaps off the screen, where its first texel starts.
    Columns columns;

    // The height of its picture's top edge.
    double head() const { return thing->z + view.picture->top; }
};

// Sector by sector, and in each from the map's last thing to its first. The report's count
// also takes in those that are too far off to cover a column.
std::vector<VisSprite> project_things(const RenderContext& context, std::span<const int> sectors);
// Only adds to that count.
void count_things(const RenderContext& context, std::span<const int> sectors);

void paint_sprite(const RenderContext& context, const VisSprite& sprite, const Region& region);

} // namespace mw::doom
