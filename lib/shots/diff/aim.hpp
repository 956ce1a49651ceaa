#pragma once

#include "image/image.hpp"
#include "shots/diff/edits.hpp"
#include "shots/renderer.hpp"

namespace mw::shots {

// One view of two versions of a map.
struct ShotPair {
    Camera camera;
    IndexedImage before;
    IndexedImage after;
    std::vector<raster::Share> shown_before;
    std::vector<raster::Share> shown_after;

    bool shows(const Edit& edit) const;
};

// Finds the views that show edits.
class EditFinder {
public:
    EditFinder(const MapRenderer& before, const MapRenderer& after, FrameSize size);

    // Nothing if the two versions look alike from wherever a player can see its place.
    std::optional<ShotPair> show(const Edit& edit) const;

private:
    std::optional<Camera> best_of_nearest(std::span<const Camera> cameras, const Edit& edit) const;
    // For what shows only through a chink, or from afar.
    std::optional<Camera> best_glimpse(std::span<const Camera> cameras, const Edit& edit) const;
    std::optional<ShotPair> shoot(raster::Frame& frame, const Camera& camera, bool is_exact) const;
    double share_that_differs(const ShotPair& pair) const;

    const MapRenderer& before_;
    const MapRenderer& after_;
    FrameSize size_;
    std::vector<Camera> standpoints_;
};

} // namespace mw::shots
