#pragma once

#include "base/files.hpp"
#include "shots/renderer.hpp"

namespace mw::shots {

extern const Rule shot_differs;
extern const Rule shot_missing;
extern const Rule shot_surplus;

// How a new shot compares with the accepted one.
struct ShotComparison {
    const Rule* rule = nullptr; // Null if it passes.
    std::string what;           // Completes "camera c01 ...".
    IndexedImage difference;    // These three are set if both could be compared, and differ.
    IndexedImage before;
    Palette before_palette;
};

// `tolerance` is the percentage of pixels that may differ.
ShotComparison compare_shot(const Path& accepted, const IndexedImage& shot, const Palette& palette,
                            double tolerance);

// Stands for what a shot shows, so that a baseline accepts one change to it and not the next.
Object pixels_object(const IndexedImage& shot, const Palette& palette);

// Whether one of the cameras still gives, pixel for pixel, its shot in `folder`. That tells whose
// the shots are where names do not.
bool gives_a_shot_in(const Path& folder, const MapRenderer& renderer,
                     std::span<const Camera> cameras, std::uint32_t clock);

} // namespace mw::shots
