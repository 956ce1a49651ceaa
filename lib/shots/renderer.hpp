#pragma once

#include "base/finding.hpp"
#include "engine/raster/frame.hpp"
#include "shots/camera_file.hpp"
#include "shots/plan_picture.hpp"
#include "target/target.hpp"

namespace mw::shots {

struct FrameSize {
    int width;
    int height;

    bool operator==(const FrameSize&) const = default;
};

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
};

} // namespace mw::shots
