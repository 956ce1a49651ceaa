#pragma once

#include "engine/doom/drawseg.hpp"
#include "engine/doom/sprites.hpp"
#include "engine/raster/column_index.hpp"

#include <span>

// Which pixels of a sprite show. A pixel shows unless some drawseg in its column hides it, and each
// drawseg is judged by itself, so their order does not matter.
//
// - A drawseg hides nothing of a sprite that is in front of it.
// - A one-sided line hides the whole column, and so does an opening with no rows left in it.
// - Otherwise the opening's lower edge hides what is below it, and its upper edge what is above.
//   But an edge lets some sprites overhang it, which is why the rows that a picture has below its
//   thing's feet show over the floor:
//
//   | Beyond the line, the floor | The lower edge spares                                     |
//   | is lower                   | things that stand at least as high as the near floor      |
//   | is level or higher         | all, unless it is above the eye or the line has a middle  |
//
//   The upper edge is the same upside down, with the picture's top for the feet. A shut opening
//   spares nothing.
namespace mw::doom {

// A sprite has one depth. Nearer than both ends of the drawseg it is in front, and no nearer than
// either it is not. In between, it is if its thing is on the side of the line that the eye sees.
bool is_in_front(const VisSprite& sprite, const DrawSeg& drawn);

class SpriteClipper {
public:
    SpriteClipper(const RenderContext& context, std::span<const DrawSeg> segs);

    // It lasts until the next call.
    Region visible_part(const VisSprite& sprite);

private:
    void start_with_box_of(const VisSprite& sprite);
    void hide(Columns hidden);
    void look_through(const Opening& opening, Columns shared, const VisSprite& sprite);

    const Eye& eye_;
    std::span<const DrawSeg> segs_;
    raster::ColumnIndex segs_by_column_;
    // What is left of the sprite in hand. A column's edges may have crossed.
    Columns columns_;
    Row* top_;
    Row* bottom_;
};

} // namespace mw::doom
