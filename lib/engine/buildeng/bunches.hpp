#pragma once

#include "engine/buildeng/context.hpp"

namespace mw::build {

// The part of the frame that a pass fills: all of it, a mirror, or an opening in a floor or
// ceiling.
struct ClipWindow {
    Region region;
    // For each column, the nearness of the window itself; what is nearer is not seen through it.
    // Empty for the whole frame.
    std::vector<double> nearness;
    // The TROR bunch that the view came through.
    std::optional<int> bunch;

    bool hides(int x, double nearness_there) const {
        constexpr double rounding = 1 + 1e-6;
        return !nearness.empty() &&
               nearness_there >
                   rounding * nearness[std::clamp(x, region.x0, region.x1 - 1) - region.x0];
    }
};

struct VisibleWall : ProjectedWall {
    int wall;
    int sector;
    Vec2 start;
    Vec2 end;

    // Whether `point` is on the side of the wall's line that faces away from its sector.
    bool has_behind(Vec2 point) const { return cross(end - start, point - start) < 0; }
};

// Walls that follow each other around their sector and across the frame, as indexes into the list.
struct WallBunch {
    int first;
    int last; // One past.
    int x0;
    int x1;
};

// Build's rule for what is seen. A sector is entered once, when some way into it first shows. All
// its walls that face the eye then join one list, not clipped to that way in, and are taken out
// nearest first. That is why a wrong link can heal, and why overlapping rooms leak into each other.
class BunchList {
public:
    BunchList(const RenderContext& context, const ClipWindow& window);

    // Does nothing if the sector has been entered already.
    void enter(int sector);
    // A bunch that no other in the list hides.
    std::optional<WallBunch> take_nearest();

    const VisibleWall& operator[](int index) const { return walls_[index]; }
    const std::vector<int>& entered() const { return entered_; }

private:
    void add_walls(int sector);
    void add(const VisibleWall& wall);
    bool hides(const WallBunch& near, const WallBunch& far) const;

    const RenderContext& context_;
    const ClipWindow& window_;
    std::vector<bool> is_entered_;
    std::vector<int> entered_;
    std::vector<VisibleWall> walls_;
    std::vector<WallBunch> bunches_;
};

} // namespace mw::build
