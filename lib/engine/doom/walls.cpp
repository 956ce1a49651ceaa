#include "engine/doom/walls.hpp"

#include "doom/pegging.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace mw::doom {
namespace {

void paint_solid(const RenderContext& context, const Region& region, const ProjectedSeg& run,
                 const Picture& picture, Vec2 origin, const Light& light) {
    const Eye& eye = context.eye;
    const int period = context.period(picture);
    const raster::Pixels pixels = context.frame.columns(region);
    raster::ColumnPainter painter;
    for (int x = region.x0; x < region.x1; ++x) {
        const int count = region.height(x);
        if (count == 0)
            continue;
        const double scale = run.scale.at(x);
        const int column = raster::wrap(raster::floor_to_int(eye.along(run, x) + origin.x), period);
        const raster::TexelWalk v =
            context.walk_down(origin.y, eye.units_per_row(scale), region.top[x]);
        painter.paint({pixels[x] + region.top[x], count},
                      column_of(picture.pixels, picture, column), v, {&light.at_scale(scale)});
    }
}

void copy_rows(const Row* from, Columns columns, Row* to) {
    std::copy(from + columns.x0, from + columns.x1, to + columns.x0);
}

} // namespace

// One seg, and the sectors on either side of it.
struct Walls::SegSides {
    const Seg& seg;
    const SegFace& face;
    const DrawnSector& near;
    const DrawnSector* far; // Null behind a solid wall.
    bool parts_sectors;     // Even two that look alike, so that each owns its own pixels.

    bool is_shut() const {
        return far == nullptr || far->ceiling.height <= near.floor.height ||
               far->floor.height >= near.ceiling.height;
    }
    // Between two skies there is no upper wall: the sky comes down to the far ceiling.
    int ceiling() const {
        const bool under_sky = far != nullptr && near.ceiling.is_sky() && far->ceiling.is_sky();
        return under_sky ? far->ceiling.height : near.ceiling.height;
    }
    // Where a plane goes on unchanged, the line does not end it.
    bool ends_floor() const { return is_shut() || parts_sectors || far->floor != near.floor; }
    bool ends_ceiling() const {
        DrawnPlane seen = near.ceiling;
        seen.height = ceiling();
        return is_shut() || parts_sectors || far->ceiling != seen;
    }
    bool changes_nothing() const {
        return !is_shut() && !parts_sectors && far->floor == near.floor &&
               far->ceiling == near.ceiling && far->light == near.light && !face.has(Part::middle);
    }
    // How many rows of the engine's openings each column takes: one for a middle texture, and one
    // for each edge that may cut a sprite, unless the line is shut at that edge.
    int openings(double eye) const {
        if (far == nullptr)
            return 0;
        const Heights front = near.heights();
        const Heights back = far->heights();
        const bool is_masked = face.has(Part::middle);
        const bool cuts_above = is_masked || front.ceiling < back.ceiling || back.ceiling < eye;
        const bool cuts_below = is_masked || front.floor > back.floor || back.floor > eye;
        return int(is_masked) + int(cuts_above && back.floor < front.ceiling) +
               int(cuts_below && back.ceiling > front.floor);
    }
};

Walls::Walls(const RenderContext& context, Planes& planes)
    : context_(context), planes_(planes), closes_spent_columns_(!context.eye.lens.is_vga),
      is_open_(context.frame.width(), 1),
      uncovered_(context.frame.width() * context.frame.height()) {
    context.report.used.solidsegs = solidsegs_;
    const int width = context.frame.width();
    for (Row** rows : {&top_, &bottom_, &wall_top_, &wall_bottom_, &step_edge_})
        *rows = context.frame.scratch().allot(0, width);
    std::fill_n(top_, width, 0);
    std::fill_n(bottom_, width, context.frame.height());
}

Columns Walls::next_open_run(Columns within) const {
    // Most segs are a few columns wide, and a call to search would cost more than it saves.
    constexpr int narrow = 12;
    if (within.x1 - within.x0 > narrow) {
        const ByteView states = ByteView(is_open_).first(within.x1);
        const int x0 = next_with(states, within.x0, 1);
        return {x0, next_with(states, x0, 0)};
    }
    int x0 = within.x0;
    while (x0 < within.x1 && is_open_[x0] == 0)
        ++x0;
    int x1 = x0;
    while (x1 < within.x1 && is_open_[x1] != 0)
        ++x1;
    return {x0, x1};
}

void Walls::draw(const Subsector& subsector) {
    const DrawnSector& room = context_.level.sector(subsector.sector);
    sector_ = subsector.sector;
    floor_ = ceiling_ = std::nullopt;
    if (room.floor.height < context_.eye.z)
        floor_ = planes_.find(room.floor, subsector.sector);
    if (room.ceiling.height > context_.eye.z || room.ceiling.is_sky())
        ceiling_ = planes_.find(room.ceiling, subsector.sector);
    for (const Seg& seg : context_.level.tree().segs_of(subsector))
        draw_seg(seg, room);
}

void Walls::draw_seg(const Seg& seg, const DrawnSector& near) {
    if (context_.eye.surely_misses(seg.start, seg.end))
        return;
    const Columns columns = context_.eye.columns_between(seg.start, seg.end);
    Columns run = next_open_run(columns);
    if (run.empty())
        return;
    const SegFace& face = context_.level.face_of(seg);
    const DrawnSector* far =
        face.far_sector >= 0 ? &context_.level.sector(face.far_sector) : nullptr;
    const SegSides sides{seg, face, near, far, context_.frame.has_owners() && far != &near};
    if (far != nullptr && !context_.paints)
        context_.report.sectors_met.push_back(face.far_sector);
    if (sides.changes_nothing())
        return;
    has_joined_ranges_ = false;
    for (; !run.empty(); run = next_open_run({run.x1, columns.x1}))
        draw_run(sides, run);
}

// The first row that lies wholly below a height, and the first that lies past it. Between them
// they fill both rows on which a wall's edges fall exactly.
void Walls::trace_below(const ProjectedSeg& run, double height, const Region& within,
                        Row* rows) const {
    constexpr double almost_one = 1 - 0x1p-12;
    raster::trace(context_.eye.rows_of(run, height) + almost_one, within, rows);
}

void Walls::trace_past(const ProjectedSeg& run, double height, const Region& within,
                       Row* rows) const {
    raster::trace(context_.eye.rows_of(run, height) + 1, within, rows);
}

void Walls::draw_run(const SegSides& sides, Columns columns) {
    const auto [x0, x1] = columns;
    if (context_.paints || !std::equal(top_ + x0, top_ + x1, bottom_ + x0, std::equal_to<>()))
        draw_rows(sides, columns);
    else
        mark_planes(sides, open_rows(columns), open_rows(columns));
    if (sides.is_shut())
        close(columns);
    else if (closes_spent_columns_)
        std::transform(top_ + x0, top_ + x1, bottom_ + x0, &is_open_[x0], std::less<>());
    context_.report.used.openings += (x1 - x0) * sides.openings(context_.eye.z);
    ++context_.report.used.drawsegs;
}

void Walls::draw_rows(const SegSides& sides, Columns columns) {
    const auto [x0, x1] = columns;
    const ProjectedSeg run = context_.eye.measure(sides.seg, columns);
    trace_below(run, sides.ceiling(), open_rows(columns), wall_top_);
    trace_past(run, sides.near.floor.height, {x0, x1, wall_top_, bottom_}, wall_bottom_);
    mark_planes(sides, {x0, x1, top_, wall_top_}, {x0, x1, wall_bottom_, bottom_});
    if (ceiling_ && sides.ends_ceiling())
        copy_rows(wall_top_, columns, top_);
    if (sides.far == nullptr) {
        draw_part(sides, run, Part::middle, {x0, x1, wall_top_, wall_bottom_});
    } else {
        if (floor_ && sides.ends_floor())
            copy_rows(wall_bottom_, columns, bottom_);
        draw_steps(sides, run);
    }
    if (context_.paints)
        drawn_.push_back({&sides.seg, run, opening_in(sides, columns)});
    else if (sides.far != nullptr && sides.face.has(Part::middle))
        context_.frame.claim(open_rows(columns), owner_of(sides.seg, Part::middle));
}

void Walls::mark_planes(const SegSides& sides, const Region& above, const Region& below) {
    if (ceiling_ && sides.ends_ceiling())
        ceiling_ = mark_plane(*ceiling_, above, raster::Owner::ceiling);
    if (floor_ && sides.ends_floor())
        floor_ = mark_plane(*floor_, below, raster::Owner::floor);
}

int Walls::mark_plane(int visplane, const Region& region, raster::Owner::Kind kind) {
    cover(region, {kind, sector_});
    const int taker = planes_.add(visplane, region);
    if (taker != visplane && context_.report.used.drawsegs >= context_.level.rules().frame.drawsegs)
        ++late_splits_;
    return taker;
}

void Walls::cover(const Region& region, raster::Owner owner) {
    context_.frame.claim(region, owner);
    if (!context_.paints)
        uncovered_ -= region.area();
}

// `columns` are all open.
void Walls::close(Columns columns) {
    const auto is_closed = [&](int x) {
        return x < 0 || x >= std::ssize(is_open_) || is_open_[x] == 0;
    };
    const int neighbours = int(is_closed(columns.x0 - 1)) + int(is_closed(columns.x1));
    // As the engine closes up its list after a seg has joined ranges, it keeps one entry too many.
    const bool leaks = neighbours == 2 && !std::exchange(has_joined_ranges_, true);
    solidsegs_ += 1 - neighbours + int(leaks);
    context_.report.used.solidsegs = std::max(context_.report.used.solidsegs, solidsegs_);
    std::fill(&is_open_[columns.x0], is_open_.data() + columns.x1, 0);
}

// A step with no texture closes nothing, so what lies behind it spreads over the gap.
void Walls::draw_steps(const SegSides& sides, const ProjectedSeg& run) {
    const auto [x0, x1] = run.columns;
    const Heights far = sides.far->heights();
    if (far.ceiling < sides.ceiling()) {
        trace_past(run, far.ceiling, {x0, x1, wall_top_, bottom_}, step_edge_);
        if (draw_part(sides, run, Part::upper, {x0, x1, wall_top_, step_edge_}))
            copy_rows(step_edge_, run.columns, top_);
    }
    if (far.floor > sides.near.floor.height) {
        for (int x = x0; x < x1; ++x)
            wall_bottom_[x] = std::max(wall_bottom_[x], top_[x]);
        trace_below(run, far.floor, {x0, x1, top_, wall_bottom_}, step_edge_);
        if (draw_part(sides, run, Part::lower, {x0, x1, step_edge_, wall_bottom_}))
            copy_rows(step_edge_, run.columns, bottom_);
    }
}

// Returns whether the part covers its region.
bool Walls::draw_part(const SegSides& sides, const ProjectedSeg& run, Part part,
                      const Region& region) {
    const Region pixels = region.trimmed();
    if (pixels.empty())
        return sides.face.has(part);
    const MapElement culprit{MapElement::line, sides.seg.line};
    const Picture* picture =
        context_.paints ? context_.picture(Surface::wall, panel_of(sides.seg, part).texture,
                                           TileUse::surface, culprit)
                        : nullptr;
    if (context_.paints ? picture == nullptr : sides.face.lacks_texture(part)) {
        gaps_.push_back({context_.frame.scratch().keep(pixels), culprit});
        return false;
    }
    cover(pixels, owner_of(sides.seg, part));
    if (picture == nullptr)
        return true;
    const SideTexture& panel = panel_of(sides.seg, part);
    const Heights far = sides.far != nullptr ? sides.far->heights() : Heights();
    const int top = pegged_top(context_.level.map().lines[sides.seg.line], part,
                               {sides.near.floor.height, sides.ceiling()},
                               sides.far != nullptr ? &far : nullptr, picture->height);
    paint_solid(context_, pixels, run, context_.level.art().as_solid(panel.texture, *picture),
                {panel.offset.x, top + panel.offset.y - context_.eye.z},
                context_.wall_light(sides.seg, sides.near.light));
    return true;
}

const SideTexture& Walls::panel_of(const Seg& seg, Part part) const {
    const Map& map = context_.level.map();
    return map.sides[map.lines[seg.line].sides[seg.side]][part];
}

std::optional<Opening> Walls::opening_in(const SegSides& sides, Columns columns) const {
    if (sides.far == nullptr)
        return std::nullopt;
    return Opening{.rows = context_.frame.scratch().keep(open_rows(columns)),
                   .front = sides.near.heights(),
                   .back = sides.far->heights(),
                   .is_shut = sides.is_shut(),
                   .middle =
                       context_.picture(Surface::wall, panel_of(sides.seg, Part::middle).texture,
                                        TileUse::mask, {MapElement::line, sides.seg.line})};
}

std::vector<Gap> Walls::finish(int sector) {
    context_.report.used.visplanes = planes_.count();
    context_.report.visplanes_made = planes_.count() - late_splits_;
    const int width = context_.frame.width();
    // Behind a missing texture, the missing texture is the better clue.
    if (gaps_.empty())
        for (Columns run = next_open_run({0, width}); !run.empty();
             run = next_open_run({run.x1, width}))
            gaps_.push_back({open_rows(run), {MapElement::sector, sector}});
    // From inside a floor or ceiling, neither is drawn.
    if (const Heights heights = context_.level.sector(sector).heights();
        context_.eye.z <= heights.floor || context_.eye.z >= heights.ceiling)
        return {{context_.frame.whole(), {MapElement::sector, sector}}};
    return std::move(gaps_);
}

} // namespace mw::doom
