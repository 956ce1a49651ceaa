#pragma once

#include "engine/doom/drawseg.hpp"
#include "engine/doom/planes.hpp"

namespace mw::doom {

// Pixels that may stay unpainted.
struct Gap {
    Region region;
    MapElement culprit;
};

// Draws segs, which must come nearest first, and keeps track of what they leave open.
class Walls {
public:
    Walls(const RenderContext& context, Planes& planes);

    void draw(const Subsector& subsector);
    bool is_open_within(Columns columns) const { return !next_open_run(columns).empty(); }
    std::span<const DrawSeg> drawn() const { return drawn_; }
    // How many pixels no wall or plane took. Only a view that is not painted keeps count.
    int uncovered() const { return uncovered_; }
    // Completes the report's counts, and gives the gaps that walls left. `sector` is blamed for
    // columns that no wall ended.
    std::vector<Gap> finish(int sector);

private:
    struct SegSides;

    Columns next_open_run(Columns within) const;
    Region open_rows(Columns columns) const { return {columns.x0, columns.x1, top_, bottom_}; }
    void draw_seg(const Seg& seg, const DrawnSector& near);
    void draw_run(const SegSides& sides, Columns columns);
    void draw_rows(const SegSides& sides, Columns columns);
    void mark_planes(const SegSides& sides, const Region& above, const Region& below);
    int mark_plane(int visplane, const Region& region, raster::Owner::Kind kind);
    void cover(const Region& region, raster::Owner owner);
    void close(Columns columns);
    void draw_steps(const SegSides& sides, const ProjectedSeg& run);
    bool draw_part(const SegSides& sides, const ProjectedSeg& run, Part part, const Region& region);
    const SideTexture& panel_of(const Seg& seg, Part part) const;
    std::optional<Opening> opening_in(const SegSides& sides, Columns columns) const;
    void trace_below(const ProjectedSeg& run, double height, const Region& within, Row* rows) const;
    void trace_past(const ProjectedSeg& run, double height, const Region& within, Row* rows) const;

    const RenderContext& context_;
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
    int sector_ = 0;
    int solidsegs_ = 2;              // Ranges of closed columns, and the two margins.
    bool has_joined_ranges_ = false; // Of the seg being drawn.
    int late_splits_ = 0;            // Of visplanes, by drawsegs that the engine has no room for.
    int uncovered_;
    std::vector<DrawSeg> drawn_;
    std::vector<Gap> gaps_;
};

} // namespace mw::doom
