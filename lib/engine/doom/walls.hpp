#pragma once

#include "engine/doom/planes.hpp"

namespace mw::doom {

// What sprites and middle textures need to know of a run that was drawn: a drawseg.
struct DrawnSeg {
    const Seg* seg;
    WallRun run;
    Region opening; // The rows left open just behind it. Without edges, if it left none.
    // It hides the bottom of a sprite whose feet are below `sill`, and the top of one whose head is
    // above `lintel`.
    double sill = HUGE_VAL;
    double lintel = -HUGE_VAL;
    const Picture* middle = nullptr;
};

// Pixels that may stay unpainted.
struct Gap {
    Region region;
    Culprit culprit;
};

// Draws segs, which must come nearest first, and keeps track of what they leave open.
class Walls {
public:
    Walls(const Canvas& canvas, Planes& planes);

    void draw(const Subsector& subsector);
    bool is_open_within(Columns columns) const { return !next_open_run(columns).empty(); }
    std::span<const DrawnSeg> drawn() const { return drawn_; }
    // The gaps that walls left. `sector` is blamed for columns that no wall ended.
    std::vector<Gap> finish(int sector);

private:
    struct Facing;

    Columns next_open_run(Columns within) const;
    Region open_rows(Columns columns) const { return {columns.x0, columns.x1, top_, bottom_}; }
    void draw_seg(const Seg& seg, const Room& near);
    void draw_run(const Facing& facing, Columns columns);
    void draw_steps(const Facing& facing, const WallRun& run);
    bool draw_part(const Facing& facing, const WallRun& run, Part part, const Region& region);
    void keep_opening(const Facing& facing, DrawnSeg& drawn);
    void trace_below(const WallRun& run, double height, const Region& within, Row* rows) const;
    void trace_past(const WallRun& run, double height, const Region& within, Row* rows) const;

    const Canvas& canvas_;
    Planes& planes_;
    // The engine goes on through columns that have no rows left, and that counts against its
    // limits.
    bool closes_spent_columns_;
    std::vector<std::uint8_t> is_open_; // For each column.
    Row* top_;                          // The rows that are still open.
    Row* bottom_;
    Row* wall_top_; // Of the run being drawn.
    Row* wall_bottom_;
    Row* step_edge_;
    std::optional<int> floor_; // The visplanes of the subsector being drawn.
    std::optional<int> ceiling_;
    std::vector<DrawnSeg> drawn_;
    std::vector<Gap> gaps_;
};

} // namespace mw::doom
