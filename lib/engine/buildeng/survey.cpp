#include "engine/buildeng/survey.hpp"

#include "buildeng/tror.hpp"
#include "engine/buildeng/uprights.hpp"

namespace mw::build {
namespace {

class Surveyor {
public:
    Surveyor(const Canvas& canvas, const Window& window)
        : canvas_(canvas), map_(canvas.map), window_(window), scratch_(canvas.frame.scratch()),
          pool_(canvas, window), top_(allot()), bottom_(allot()), wall_top_(allot()),
          wall_bottom_(allot()), gap_top_(allot()), gap_bottom_(allot()), last_portal_(allot()) {
        const Region& region = window.region;
        std::copy(region.top + region.x0, region.top + region.x1, top_ + region.x0);
        std::copy(region.bottom + region.x0, region.bottom + region.x1, bottom_ + region.x0);
        std::fill(last_portal_ + region.x0, last_portal_ + region.x1, -1);
    }

    Survey run(std::span<const int> first_sectors) {
        for (const int sector : first_sectors)
            pool_.enter(sector);
        Region open = open_part(window_.region.x0, window_.region.x1);
        for (; !open.empty(); open = open.trimmed()) {
            const std::optional<WallRun> run = pool_.take_nearest();
            if (!run)
                break;
            draw_run(*run);
        }
        note_gaps(open, first_sectors.front());
        survey_.sectors = pool_.entered();
        return std::move(survey_);
    }

private:
    Row* allot() { return scratch_.allot(window_.region.x0, window_.region.x1); }
    Region open_part(int x0, int x1) const { return Region{x0, x1, top_, bottom_}.trimmed(); }

    // Whether the view came in through this surface, which then neither shows nor hides anything.
    bool is_way_in(int sector, Side side) const {
        return window_.bunch && bunch_of(map_, sector, side) == window_.bunch;
    }

    // Between two skies there is no step, and the farther one shows.
    bool is_seamless(const SeenWall& wall, Side side) const {
        const int beyond = map_.walls[wall.wall].nextsector;
        const auto is_sky = [&](int sector) {
            return map_.sectors[sector].surface(side).has(Surface::sky);
        };
        return map_.has_sector(beyond) &&
               ((is_sky(wall.sector) && is_sky(beyond)) ||
                (is_way_in(wall.sector, side) && is_way_in(beyond, side)));
    }

    void draw_run(const WallRun& run) {
        const Region open = open_part(run.x0, run.x1);
        if (open.empty())
            return;
        const int sector = pool_[run.first].sector;
        const SeenPlane ceiling = canvas_.plane(sector, Side::ceiling);
        const SeenPlane floor = canvas_.plane(sector, Side::floor);
        for (int index = run.first; index < run.last; ++index) {
            const SeenWall& wall = pool_[index];
            const int x0 = std::max(wall.x0, open.x0);
            const int x1 = std::min(wall.x1, open.x1);
            raster::trace(ceiling.edge(wall.nearness), {x0, x1, top_, bottom_}, wall_top_);
            raster::trace(floor.edge(wall.nearness), {x0, x1, wall_top_, bottom_}, wall_bottom_);
        }
        draw_surface(run, Side::ceiling, {open.x0, open.x1, top_, wall_top_});
        draw_surface(run, Side::floor, {open.x0, open.x1, wall_bottom_, bottom_});
        for (int index = run.first; index < run.last; ++index)
            draw_wall(SeenWall(pool_[index]), ceiling, floor); // A copy, since the pool may grow.
    }

    void draw_surface(const WallRun& run, Side side, Region region) {
        const int sector = pool_[run.first].sector;
        region = region.trimmed();
        if (region.empty() || is_way_in(sector, side))
            return;
        if (!map_.sectors[sector].surface(side).has(Surface::sky)) {
            survey_.surfaces.push_back({sector, side, scratch_.keep(region)});
            return;
        }
        for (int index = run.first; index < run.last; ++index) {
            const SeenWall& wall = pool_[index];
            const Region part = Region{std::max(wall.x0, region.x0), std::min(wall.x1, region.x1),
                                       region.top, region.bottom}
                                    .trimmed();
            const bool covered_later =
                is_seamless(wall, side) && !map_.walls[wall.wall].has(Wall::one_way);
            if (!part.empty() && !covered_later && !paint_sky(canvas_, part, sector, side))
                survey_.gaps.push_back({Culprit::surface(sector, side), scratch_.keep(part)});
        }
    }

    void draw_wall(SeenWall wall, const SeenPlane& ceiling, const SeenPlane& floor) {
        const Region open = open_part(wall.x0, wall.x1);
        if (open.empty())
            return;
        wall.x0 = open.x0;
        wall.x1 = open.x1;
        note_overlap(wall);
        if (map_.has_sector(map_.walls[wall.wall].nextsector)) {
            draw_red_wall(wall, ceiling, floor);
        } else {
            draw_part(wall, WallPart::solid, wall_top_, wall_bottom_);
            close(wall);
        }
    }

    void draw_red_wall(const SeenWall& wall, const SeenPlane& ceiling, const SeenPlane& floor) {
        const Wall& stored = map_.walls[wall.wall];
        const SeenPlane far_ceiling = canvas_.plane(stored.nextsector, Side::ceiling);
        const SeenPlane far_floor = canvas_.plane(stored.nextsector, Side::floor);
        raster::trace(far_ceiling.edge(wall.nearness), {wall.x0, wall.x1, wall_top_, wall_bottom_},
                      gap_top_);
        raster::trace(far_floor.edge(wall.nearness), {wall.x0, wall.x1, gap_top_, wall_bottom_},
                      gap_bottom_);

        Occluder occluder{wall};
        if (!is_seamless(wall, Side::ceiling)) {
            draw_part(wall, WallPart::upper_step, wall_top_, gap_top_);
            std::copy(gap_top_ + wall.x0, gap_top_ + wall.x1, top_ + wall.x0);
            if (far_ceiling.drop > 0 || differ_along(wall, ceiling, far_ceiling))
                occluder.top = scratch_.keep(top_, wall.x0, wall.x1);
        }
        if (!is_seamless(wall, Side::floor)) {
            draw_part(wall, WallPart::lower_step, gap_bottom_, wall_bottom_);
            std::copy(gap_bottom_ + wall.x0, gap_bottom_ + wall.x1, bottom_ + wall.x0);
            if (far_floor.drop < 0 || differ_along(wall, floor, far_floor))
                occluder.bottom = scratch_.keep(bottom_, wall.x0, wall.x1);
        }

        const Region gap = Region{wall.x0, wall.x1, gap_top_, gap_bottom_}.trimmed();
        if (stored.has(Wall::one_way)) {
            if (stored.overpicnum != canvas_.view().mirror_tile) {
                draw_part(wall, WallPart::one_way_middle, top_, bottom_);
            } else {
                canvas_.frame.leave({wall.x0, wall.x1, top_, bottom_});
                if (!gap.empty())
                    survey_.mirrors.push_back({wall, scratch_.keep(gap)});
            }
            return close(wall);
        }
        if (stored.has(Wall::masked) && !gap.empty())
            survey_.masked_walls.push_back({wall, scratch_.keep(gap)});
        if (open_part(wall.x0, wall.x1).empty())
            return close(wall);
        if (occluder.top != nullptr || occluder.bottom != nullptr)
            survey_.occluders.push_back(occluder);
        std::fill(last_portal_ + wall.x0, last_portal_ + wall.x1, wall.wall);
        pool_.enter(stored.nextsector);
    }

    // A floor that runs on level through a wall does not hide what is sunk into it further on.
    static bool differ_along(const SeenWall& wall, const SeenPlane& near, const SeenPlane& far) {
        const ScreenLine step = near.edge(wall.nearness) + far.edge(wall.nearness) * -1;
        constexpr double rounding = 1e-3;
        return std::abs(step.at(wall.x0)) > rounding || std::abs(step.at(wall.x1)) > rounding;
    }

    void draw_part(const SeenWall& wall, WallPart part, const Row* top, const Row* bottom) {
        const Region region = Region{wall.x0, wall.x1, top, bottom}.trimmed();
        if (!region.empty() && !paint_wall(canvas_, region, wall, wall.wall, wall.sector, part))
            survey_.gaps.push_back({{Culprit::wall, wall.wall}, scratch_.keep(region)});
    }

    void close(const SeenWall& wall) {
        std::copy(top_ + wall.x0, top_ + wall.x1, bottom_ + wall.x0);
        survey_.occluders.push_back({wall, true});
    }

    // A wall that shows through a portal to some other sector came from the shared pool. If it
    // stands inside that sector too, it has taken the place of what should be seen there.
    void note_overlap(const SeenWall& wall) {
        for (const int x : {wall.x0, (wall.x0 + wall.x1) / 2, wall.x1 - 1}) {
            if (last_portal_[x] < 0 || wall_top_[x] == wall_bottom_[x])
                continue;
            const int expected = map_.walls[last_portal_[x]].nextsector;
            if (expected == wall.sector)
                continue;
            constexpr double inset = 16; // Clear of the slivers where neighbours are merely sloppy.
            const Vec2 along = wall.end - wall.start;
            const Vec2 spot = wall.start + along * (wall.progress.at(x) / wall.nearness.at(x)) +
                              quarter_turn(along) * (inset / length(along));
            const Point point{raster::floor_to_int(spot.x), raster::floor_to_int(spot.y)};
            if (sector_holds(map_, expected, point) && sector_holds(map_, wall.sector, point))
                canvas_.sight.overlaps.insert({expected, wall.sector});
        }
    }

    // Blames what is still open on the last wall that the view passed through there.
    void note_gaps(const Region& open, int first_sector) {
        for (int x0 = open.x0, x1 = x0; x0 < open.x1; x0 = x1) {
            const int portal = last_portal_[x0];
            while (x1 < open.x1 && last_portal_[x1] == portal)
                ++x1;
            if (const Region gap = open_part(x0, x1); !gap.empty())
                survey_.gaps.push_back({portal >= 0 ? Culprit{Culprit::wall, portal}
                                                    : Culprit{Culprit::sector, first_sector},
                                        gap});
        }
    }

    const Canvas& canvas_;
    const Map& map_;
    const Window& window_;
    raster::RowStore& scratch_;
    WallPool pool_;
    Survey survey_;

    // By column: the rows that are still open; those of them that the wall in hand covers; those of
    // them that lie between its steps; and the last red wall that the view passed through.
    Row* top_;
    Row* bottom_;
    Row* wall_top_;
    Row* wall_bottom_;
    Row* gap_top_;
    Row* gap_bottom_;
    std::int16_t* last_portal_;
};

} // namespace

Survey survey_walls(const Canvas& canvas, const Window& window,
                    std::span<const int> first_sectors) {
    return Surveyor(canvas, window).run(first_sectors);
}

} // namespace mw::build
