#pragma once

#include "engine/doom/context.hpp"

namespace mw::doom {

// The floors and ceilings of a view. They are gathered while the walls are drawn, into visplanes:
// pieces of one look with one run of rows in each column. Then they are painted together.
class Planes {
public:
    explicit Planes(const RenderContext& context);

    // The first visplane that has this look, or a new one.
    int find(const DrawnPlane& look, int sector);
    // Adds `region` to a visplane, or to a new one if that has some of its columns already.
    // Returns the one that took it.
    int add(int visplane, const Region& region);
    int count() const { return static_cast<int>(visplanes_.size()); }
    void paint() const;

private:
    struct Visplane {
        const DrawnPlane* look;
        int sector;
        Columns columns;
        Row* top = nullptr;
        Row* bottom = nullptr;

        Region region() const { return {columns.x0, columns.x1, top, bottom}; }
        bool overlaps(const Region& other) const;
    };

    void paint_sky(const Visplane& plane) const;
    void paint_flat(const Visplane& plane) const;

    const RenderContext& context_;
    std::vector<Visplane> visplanes_;
    std::vector<int> first_by_key_;
};

} // namespace mw::doom
