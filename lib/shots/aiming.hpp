#pragma once

#include "shots/renderer.hpp"

// What it takes to find a view of one part of a map.
namespace mw::shots {

// A view that is fuller of a part than this shows it no better, and less of where it is.
inline constexpr double ample_share = 0.12;
// So many of the nearest standpoints are each worth a trial, of so many pixels across.
inline constexpr std::size_t nearest_tried = 40;
inline constexpr int trial_width = 160;

// Up to `count` of the standpoints, the nearest first, turned to `place`.
std::vector<Camera> cameras_facing(const MapRenderer& renderer, std::span<const Camera> standpoints,
                                   Vec2 place, std::size_t count);

// None if `element` is null.
int pixels_of(std::span<const raster::Share> shown, ElementKind kind, const Element* element);

} // namespace mw::shots
