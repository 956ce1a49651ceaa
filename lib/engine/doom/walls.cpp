#include "engine/doom/walls.hpp"

#include "doom/pegging.hpp"

namespace mw::doom {
namespace {

void paint_solid(const Canvas& canvas, const Region& region, const WallRun& run,
                 const Picture& picture, Vec2 origin, const Light& light) {
    const Eye& eye = canvas.eye;
    const int period = canvas.period(picture);
    const raster::Pixels pixels = canvas.frame.columns(region);
    raster::ColumnPainter painter;
    for (int x = region.x0; x < region.x1; ++x) {
        const int count = region.height(x);
        if (count == 0)
            continue;
        const double scale = run.scale.at(x);
        const int column = raster::wrap(raster::floor_to_int(eye.along(run, x) + origin.x), period);
        const raster::Walk v = canvas.walk_down(origin.y, eye.units_per_row(scale), region.top[x]);
        painter.paint({pixels[x] + region.top[x], count},
                      column_of(picture.pixels, picture, column), v, {&light.at_scale(scale)});
    }
}

void copy_rows(const Row* from, Columns columns, Row* to) {
    std::copy(from + columns.x0, from + columns.x1, to + columns.x0);
}

} // namespace

// One seg, and the sectors on either side of it.
struct Walls::Facing {
    const Seg& seg;
    const Linedef& line;
    const Sidedef& side;
    const Room& near;
    const Room* far; // Null behind a solid wall.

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
    bool ends_floor() const { return is_shut() || far->floor != near.floor; }
    bool ends_ceiling() const {
        PlaneLook seen = near.ceiling;
        seen.height = ceiling();
        return is_shut() || far->ceiling != seen;
    }
    bool changes_nothing() const {
        return !is_shut() && far->floor == near.floor && far->ceiling == near.ceiling &&
               far->light == near.light && side[Part::middle].texture == "-";
    }
};

Walls::Walls(const Canvas& canvas, Planes& planes)
    : canvas_(canvas), planes_(planes), closes_spent_columns_(!canvas.eye.lens.is_vga),
      is_open_(canvas.frame.width(), 1) {
    const int width = canvas.frame.width();
    for (Row** rows : {&top_, &bottom_, &wall_top_, &wall_bottom_, &step_edge_})
        *rows = canvas.frame.scratch().allot(0, width);
    std::fill_n(top_, width, 0);
    std::fill_n(bottom_, width, canvas.frame.height());
}

Columns Walls::next_open_run(Columns within) const {
    if (within.empty())
        return {};
    const ByteView states = ByteView(is_open_).first(within.x1);
    const int x0 = next_with(states, within.x0, 1);
    return {x0, next_with(states, x0, 0)};
}

void Walls::draw(const Subsector& subsector) {
    const Room& room = canvas_.level.room(subsector.sector);
    floor_ = ceiling_ = std::nullopt;
    if (room.floor.height < canvas_.eye.z)
        floor_ = planes_.find(room.floor, subsector.sector);
    if (room.ceiling.height > canvas_.eye.z || room.ceiling.is_sky())
        ceiling_ = planes_.find(room.ceiling, subsector.sector);
    for (const Seg& seg : canvas_.level.tree().segs_of(subsector))
        draw_seg(seg, room);
}

void Walls::draw_seg(const Seg& seg, const Room& near) {
    const Columns columns = canvas_.eye.columns_between(seg.start, seg.end);
    Columns run = next_open_run(columns);
    if (run.empty())
        return;
    const Map& map = canvas_.level.map();
    const Linedef& line = map.lines[seg.line];
    const Facing facing{seg, line, map.sides[line.sides[seg.side]], near,
                        canvas_.level.room_behind(seg)};
    if (facing.changes_nothing())
        return;
    for (; !run.empty(); run = next_open_run({run.x1, columns.x1}))
        draw_run(facing, run);
}

// The first row that lies wholly below a height, and the first that lies past it. Between them
// they fill both rows on which a wall's edges fall exactly.
void Walls::trace_below(const WallRun& run, double height, const Region& within, Row* rows) const {
    constexpr double almost_one = 1 - 0x1p-12;
    raster::trace(canvas_.eye.rows_of(run, height) + almost_one, within, rows);
}

void Walls::trace_past(const WallRun& run, double height, const Region& within, Row* rows) const {
    raster::trace(canvas_.eye.rows_of(run, height) + 1, within, rows);
}

void Walls::draw_run(const Facing& facing, Columns columns) {
    const auto [x0, x1] = columns;
    DrawnSeg drawn{&facing.seg, canvas_.eye.measure(facing.seg, columns)};
    trace_below(drawn.run, facing.ceiling(), open_rows(columns), wall_top_);
    trace_past(drawn.run, facing.near.floor.height, {x0, x1, wall_top_, bottom_}, wall_bottom_);
    if (ceiling_ && facing.ends_ceiling()) {
        ceiling_ = planes_.add(*ceiling_, {x0, x1, top_, wall_top_});
        copy_rows(wall_top_, columns, top_);
    }
    const bool marks_floor = floor_ && facing.ends_floor();
    if (marks_floor)
        floor_ = planes_.add(*floor_, {x0, x1, wall_bottom_, bottom_});

    if (facing.far == nullptr) {
        draw_part(facing, drawn.run, Part::middle, {x0, x1, wall_top_, wall_bottom_});
    } else {
        if (marks_floor)
            copy_rows(wall_bottom_, columns, bottom_);
        draw_steps(facing, drawn.run);
        keep_opening(facing, drawn);
    }
    if (facing.is_shut())
        std::fill(&is_open_[x0], is_open_.data() + x1, 0);
    drawn_.push_back(drawn);
}

// A step with no texture closes nothing, so what lies behind it spreads over the gap.
void Walls::draw_steps(const Facing& facing, const WallRun& run) {
    const auto [x0, x1] = run.columns;
    const Heights far = facing.far->heights();
    if (far.ceiling < facing.ceiling()) {
        trace_past(run, far.ceiling, {x0, x1, wall_top_, bottom_}, step_edge_);
        if (draw_part(facing, run, Part::upper, {x0, x1, wall_top_, step_edge_}))
            copy_rows(step_edge_, run.columns, top_);
    }
    if (far.floor > facing.near.floor.height) {
        for (int x = x0; x < x1; ++x)
            wall_bottom_[x] = std::max(wall_bottom_[x], top_[x]);
        trace_below(run, far.floor, {x0, x1, top_, wall_bottom_}, step_edge_);
        if (draw_part(facing, run, Part::lower, {x0, x1, step_edge_, wall_bottom_}))
            copy_rows(step_edge_, run.columns, bottom_);
    }
}

// Returns whether the part covers its region.
bool Walls::draw_part(const Facing& facing, const WallRun& run, Part part, const Region& region) {
    const Panel& panel = facing.side[part];
    const Region pixels = region.trimmed();
    if (pixels.empty())
        return panel.texture != "-";
    const Culprit culprit{Culprit::line, facing.seg.line};
    const Picture* picture =
        canvas_.picture(Surface::wall, panel.texture, TileUse::surface, culprit);
    if (picture == nullptr) {
        gaps_.push_back({canvas_.frame.scratch().keep(pixels), culprit});
        return false;
    }
    const Heights far = facing.far != nullptr ? facing.far->heights() : Heights();
    const int top = pegged_top(facing.line, part, {facing.near.floor.height, facing.ceiling()},
                               facing.far != nullptr ? &far : nullptr, picture->height);
    paint_solid(canvas_, pixels, run, canvas_.level.art().as_solid(panel.texture, *picture),
                {panel.offset.x, top + panel.offset.y - canvas_.eye.z},
                canvas_.wall_light(facing.seg, facing.near.light));
    return true;
}

void Walls::keep_opening(const Facing& facing, DrawnSeg& drawn) {
    const auto [x0, x1] = drawn.run.columns;
    drawn.middle = canvas_.picture(Surface::wall, facing.side[Part::middle].texture, TileUse::mask,
                                   {Culprit::line, facing.seg.line});
    drawn.opening = canvas_.frame.scratch().keep(open_rows(drawn.run.columns));
    if (closes_spent_columns_)
        for (int x = x0; x < x1; ++x)
            is_open_[x] = top_[x] < bottom_[x] ? 1 : 0;
    if (facing.is_shut())
        return;

    // A sprite's own floor does not hide the rows that it has below its feet. A ledge does, and so
    // does a floor above the eye.
    const Heights near = facing.near.heights();
    const Heights far = facing.far->heights();
    const bool is_masked = drawn.middle != nullptr;
    if (near.floor > far.floor)
        drawn.sill = near.floor;
    else if (far.floor <= canvas_.eye.z && !is_masked)
        drawn.sill = -HUGE_VAL;
    if (near.ceiling < far.ceiling)
        drawn.lintel = near.ceiling;
    else if (far.ceiling >= canvas_.eye.z && !is_masked)
        drawn.lintel = HUGE_VAL;
}

std::vector<Gap> Walls::finish(int sector) {
    canvas_.sight.used.drawsegs = static_cast<int>(drawn_.size());
    const int width = canvas_.frame.width();
    // Behind a missing texture, the missing texture is the better clue.
    if (gaps_.empty())
        for (Columns run = next_open_run({0, width}); !run.empty();
             run = next_open_run({run.x1, width}))
            gaps_.push_back({open_rows(run), {Culprit::sector, sector}});
    // From inside a floor or ceiling, neither is drawn.
    if (const Heights heights = canvas_.level.room(sector).heights();
        canvas_.eye.z <= heights.floor || canvas_.eye.z >= heights.ceiling)
        return {{canvas_.frame.whole(), {Culprit::sector, sector}}};
    return std::move(gaps_);
}

} // namespace mw::doom
