#pragma once

#include "doom/areas.hpp"
#include "doom/picture.hpp"
#include "engine/doom/eye.hpp"
#include "engine/raster/owners.hpp"

#include <optional>

namespace mw::doom {

inline raster::Owner owner_of(const Seg& seg, Part part) {
    constexpr raster::Owner::Kind kinds[] = {raster::Owner::upper, raster::Owner::middle,
                                             raster::Owner::lower};
    return {kinds[static_cast<int>(part)], face_of(seg.line, seg.side)};
}

// The way through a two-sided line.
struct Opening {
    Region rows;   // Those that it and all nearer segs left open.
    Heights front; // Of the sector on the eye's side.
    Heights back;
    bool is_shut;          // As a closed door is.
    const Picture* middle; // May be null.
};

// Some columns of a seg that were drawn, kept for the sprites and masked walls that come later.
struct DrawSeg {
    const Seg* seg;
    ProjectedSeg run;
    std::optional<Opening> opening; // None in a one-sided line.
};

} // namespace mw::doom
