#pragma once

#include "base/finding.hpp"
#include "engine/raster/frame.hpp"
#include "shots/camera_file.hpp"
#include "shots/map_contents.hpp"
#include "shots/plan_picture.hpp"
#include "shots/sweep/map_sweep.hpp"
#include "target/target.hpp"

#include <functional>

namespace mw::shots {

struct FrameSize {
    int width;
    int height;

    bool operator==(const FrameSize&) const = default;
};

// Of the same shape, and no wider than `width`.
FrameSize narrowed(FrameSize size, int width);

// A place that --auto could shoot from.
struct CameraCandidate {
    Camera camera;
    double openness;         // From 0, for a wall at arm's length, to 1 for a long view.
    bool is_scenery = false; // No player seems able to get there.
};

// One map, loaded and ready to be drawn. Each family has its own, in its folder. Several threads
// may use it at once.
class MapRenderer {
public:
    virtual ~MapRenderer() = default;

    virtual const Target& target() const = 0;
    virtual const Palette& palette() const = 0;
    // How often in a second the game's animation counter goes up.
    virtual std::uint16_t clock_rate() const = 0;
    // The single-player start first, named "start"; then any others.
    virtual std::vector<Camera> starts() const = 0;
    // About `count` places where a player could stand. The same map always gives the same ones.
    virtual std::vector<CameraCandidate> candidates(int count) const = 0;
    // Draws one view at the game's animation counter `clock`, and adds what it reveals to
    // `findings`. Returns false, with a finding, if there is nothing to draw from there.
    virtual bool draw(raster::Frame& frame, const Camera& camera, std::uint32_t clock,
                      Findings& findings) const = 0;
    virtual MarkedPlan plan(std::span<const Camera> cameras) const = 0;

    // Places all over what a player reaches, close enough to see between them all that can be seen.
    virtual std::vector<Camera> standpoints() const = 0;
    // Turned to a direction on the plan, as nearly as a camera file can say.
    virtual Camera facing(Camera camera, Vec2 direction) const = 0;
    // The quickest way to tell the frame's owners what a view shows, and a size that suits it.
    virtual void glance(raster::Frame& frame, const Camera& camera) const;
    virtual FrameSize glance_size(FrameSize shot) const;

    virtual MapSweep sweep(int threads) const = 0;
    virtual MapContents contents() const = 0;
    virtual ArtChecksums art_checksums() const = 0;
};

// From each standpoint, views that between them take in the whole turn.
std::vector<Camera> views_all_round(const MapRenderer& renderer);

// Calls `work` for each index below `count`, with a frame to draw in.
void for_each_in_frames(std::size_t count, FrameSize size, int threads,
                        const std::function<void(std::size_t, raster::Frame&)>& work);

} // namespace mw::shots
