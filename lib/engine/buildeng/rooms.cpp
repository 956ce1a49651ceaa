#include "engine/buildeng/rooms.hpp"

#include "buildeng/tror.hpp"
#include "engine/buildeng/walls.hpp"

namespace mw::build {
namespace {

class RoomPainter {
public:
    RoomPainter(const RenderContext& context, const ClipWindow& window)
        : context_(context), map_(context.map), window_(window), scratch_(context.frame.scratch()),
          bunches_(context, window), top_(allot()), bottom_(allot()), wall_top_(allot()),
          wall_bottom_(allot()), gap_top_(allot()), gap_bottom_(allot()), last_portal_(allot()) {
        const Region& region = window.region;
        std::copy(region.top + region.x0, region.top + region.x1, top_ + region.x0);
        std::copy(region.bottom + region.x0, region.bottom + region.x1, bottom_ + region.x0);
        std::fill(last_portal_ + region.x0, last_portal_ + region.x1, -1);
    }

    DrawList run(std::span<const int> first_sectors) {
        if (window_.nearness.empty())
            for (const Side side : both_sides)
                if (is_beyond(map_, first_sectors.front(), context_.eye.position, context_.eye.z,
                              side))
                    eye_beyond_ = side;
        for (const int sector : first_sectors)
            bunches_.enter(sector);
        Region open = open_part(window_.region.x0, window_.region.x1);
        for (; !open.empty(); open = open.trimmed()) {
            const std::optional<WallBunch> run = bunches_.take_nearest();
            if (!run)
                break;
            draw_run(*run);
        }
        note_gaps(open, first_sectors.front());
        draw_list_.sectors = bunches_.entered();
        return std::move(draw_list_);
    }

private:
    Row* allot() { return scratch_.allot(window_.region.x0, window_.region.x1); }
    Region open_part(int x0, int x1) const { return Region{x0, x1, top_, bottom_}.trimmed(); }

    // Whether the view came in through this surface, which then neither shows nor hides anything.
    bool is_way_in(int sector, Side side) const {
        return window_.bunch && bunch_of(map_, sector, side) == window_.bunch;
    }

    bool has_sky(int sector, Side side) const {
        return map_.sectors[sector].surface(side).has(Surface::sky);
    }

    // Between two skies there is no step, and the farther one shows.
    bool is_seamless(const VisibleWall& wall, Side side) const {
        const int beyond = map_.walls[wall.wall].nextsector;
        return map_.has_sector(beyond) &&
               ((has_sky(wall.sector, side) && has_sky(beyond, side)) ||
                (is_way_in(wall.sector, side) && is_way_in(beyond, side)));
    }

    // An eye above the ceiling sees over every opening at which the ceiling does not step down, and
    // one below the floor under them. Sector over sector relies on it.
    bool is_seen_past(const VisibleWall& wall, Side side) const {
        const Wall& stored = map_.walls[wall.wall];
        if (eye_beyond_ != side || stored.has(Wall::one_way))
            return false;
        const SurfacePlane near = plane_of(map_, wall.sector, side);
        return !is_beyond(map_, stored.nextsector, wall.start, near.z_at(wall.start), side) &&
               !is_beyond(map_, stored.nextsector, wall.end, near.z_at(wall.end), side);
    }

    void draw_run(const WallBunch& run) {
        const Region open = open_part(run.x0, run.x1);
        if (open.empty())
            return;
        const int sector = bunches_[run.first].sector;
        const ProjectedPlane ceiling = context_.plane(sector, Side::ceiling);
        const ProjectedPlane floor = context_.plane(sector, Side::floor);
        for (int index = run.first; index < run.last; ++index) {
            const VisibleWall& wall = bunches_[index];
            const int x0 = std::max(wall.x0, open.x0);
            const int x1 = std::min(wall.x1, open.x1);
            raster::trace(ceiling.edge(wall.nearness), {x0, x1, top_, bottom_}, wall_top_);
            raster::trace(floor.edge(wall.nearness), {x0, x1, wall_top_, bottom_}, wall_bottom_);
        }
        draw_surface(run, Side::ceiling, {open.x0, open.x1, top_, wall_top_});
        draw_surface(run, Side::floor, {open.x0, open.x1, wall_bottom_, bottom_});
        for (int index = run.first; index < run.last; ++index)
            draw_wall(VisibleWall(bunches_[index]), ceiling,
                      floor); // A copy, since the list may grow.
    }

    void draw_surface(const WallBunch& run, Side side, Region region) {
        const int sector = bunches_[run.first].sector;
        region = region.trimmed();
        if (region.empty() || is_way_in(sector, side))
            return;
        const Surface& surface = map_.sectors[sector].surface(side);
        const bool is_open = bunch_of(map_, sector, side) && !surface.has(Surface::see_through);
        if (!surface.has(Surface::sky) || is_open) {
            draw_list_.surfaces.push_back({sector, side, scratch_.keep(region)});
            return;
        }
        for (int index = run.first; index < run.last; ++index) {
            const VisibleWall& wall = bunches_[index];
            const Region part = Region{std::max(wall.x0, region.x0), std::min(wall.x1, region.x1),
                                       region.top, region.bottom}
                                    .trimmed();
            const bool covered_later =
                is_seamless(wall, side) && !map_.walls[wall.wall].has(Wall::one_way);
            if (!part.empty() && !covered_later && !paint_sky(context_, part, sector, side))
                draw_list_.gaps.push_back({MapElement::surface(sector, side), scratch_.keep(part)});
        }
    }

    void draw_wall(VisibleWall wall, const ProjectedPlane& ceiling, const ProjectedPlane& floor) {
        const Region open = open_part(wall.x0, wall.x1);
        if (open.empty())
            return;
        wall.x0 = open.x0;
        wall.x1 = open.x1;
        note_overlap(wall);
        if (map_.has_sector(map_.walls[wall.wall].nextsector)) {
            draw_red_wall(wall, ceiling, floor);
        } else if (map_.is_blood() && map_.walls[wall.wall].picnum == context_.view().mirror_tile) {
            // Blood's mirrors need no room behind them.
            const Region glass = Region{wall.x0, wall.x1, wall_top_, wall_bottom_}.trimmed();
            context_.frame.leave(glass);
            if (!glass.empty())
                draw_list_.mirrors.push_back({wall, scratch_.keep(glass)});
            close(wall);
        } else {
            draw_part(wall, WallPart::solid, wall_top_, wall_bottom_);
            close(wall);
        }
    }

    void draw_red_wall(const VisibleWall& wall, const ProjectedPlane& ceiling,
                       const ProjectedPlane& floor) {
        const Wall& stored = map_.walls[wall.wall];
        const ProjectedPlane far_ceiling = context_.plane(stored.nextsector, Side::ceiling);
        const ProjectedPlane far_floor = context_.plane(stored.nextsector, Side::floor);
        raster::trace(far_ceiling.edge(wall.nearness), {wall.x0, wall.x1, wall_top_, wall_bottom_},
                      gap_top_);
        raster::trace(far_floor.edge(wall.nearness), {wall.x0, wall.x1, gap_top_, wall_bottom_},
                      gap_bottom_);

        Occluder occluder{wall};
        if (!is_seamless(wall, Side::ceiling) && !is_seen_past(wall, Side::ceiling)) {
            draw_part(wall, WallPart::upper_step, wall_top_, gap_top_);
            std::copy(gap_top_ + wall.x0, gap_top_ + wall.x1, top_ + wall.x0);
            if (far_ceiling.drop > 0 || differ_along(wall, ceiling, far_ceiling))
                occluder.top = scratch_.keep(top_, wall.x0, wall.x1);
        }
        if (!is_seamless(wall, Side::floor) && !is_seen_past(wall, Side::floor)) {
            draw_part(wall, WallPart::lower_step, gap_bottom_, wall_bottom_);
            std::copy(gap_bottom_ + wall.x0, gap_bottom_ + wall.x1, bottom_ + wall.x0);
            if (far_floor.drop < 0 || differ_along(wall, floor, far_floor))
                occluder.bottom = scratch_.keep(bottom_, wall.x0, wall.x1);
        }

        const Region gap = Region{wall.x0, wall.x1, gap_top_, gap_bottom_}.trimmed();
        if (stored.has(Wall::one_way))
            return draw_one_way_middle(wall, gap);
        if (stored.has(Wall::masked) && !gap.empty())
            draw_list_.masked_walls.push_back({wall, scratch_.keep(gap)});
        if (open_part(wall.x0, wall.x1).empty())
            return close(wall);
        if (occluder.top != nullptr || occluder.bottom != nullptr)
            draw_list_.occluders.push_back(occluder);
        std::fill(last_portal_ + wall.x0, last_portal_ + wall.x1, wall.wall);
        bunches_.enter(stored.nextsector);
    }

    void draw_one_way_middle(const VisibleWall& wall, const Region& gap) {
        // Between two skies it ends where a white wall would.
        const auto ends_at_sky = [&](Side side) {
            return has_sky(wall.sector, side) && is_seamless(wall, side) &&
                   !is_way_in(wall.sector, side);
        };
        const Row* top = ends_at_sky(Side::ceiling) ? wall_top_ : top_;
        const Row* bottom = ends_at_sky(Side::floor) ? wall_bottom_ : bottom_;
        if (map_.walls[wall.wall].overpicnum != context_.view().mirror_tile) {
            draw_part(wall, WallPart::one_way_middle, top, bottom);
        } else {
            context_.frame.leave({wall.x0, wall.x1, top, bottom});
            if (!gap.empty())
                draw_list_.mirrors.push_back({wall, scratch_.keep(gap)});
        }
        close(wall);
    }

    // A floor that runs on level through a wall does not hide what is sunk into it further on.
    static bool differ_along(const VisibleWall& wall, const ProjectedPlane& near,
                             const ProjectedPlane& far) {
        const ScreenLine step = near.edge(wall.nearness) + far.edge(wall.nearness) * -1;
        constexpr double rounding = 1e-3;
        return std::abs(step.at(wall.x0)) > rounding || std::abs(step.at(wall.x1)) > rounding;
    }

    void draw_part(const VisibleWall& wall, WallPart part, const Row* top, const Row* bottom) {
        const Region region = Region{wall.x0, wall.x1, top, bottom}.trimmed();
        if (!region.empty() && !paint_wall(context_, region, wall, wall.wall, wall.sector, part))
            draw_list_.gaps.push_back({{MapElement::wall, wall.wall}, scratch_.keep(region)});
    }

    void close(const VisibleWall& wall) {
        std::copy(top_ + wall.x0, top_ + wall.x1, bottom_ + wall.x0);
        draw_list_.occluders.push_back({wall, true});
    }

    // A wall that shows through a portal to some other sector came from the shared list. If it
    // stands inside that sector too, it has taken the place of what should be seen there.
    void note_overlap(const VisibleWall& wall) {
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
                context_.report.overlaps.insert({expected, wall.sector});
        }
    }

    // Blames what is still open on the last wall that the view passed through there.
    void note_gaps(const Region& open, int first_sector) {
        for (int x0 = open.x0, x1 = x0; x0 < open.x1; x0 = x1) {
            const int portal = last_portal_[x0];
            while (x1 < open.x1 && last_portal_[x1] == portal)
                ++x1;
            if (const Region gap = open_part(x0, x1); !gap.empty())
                draw_list_.gaps.push_back({portal >= 0
                                               ? MapElement{MapElement::wall, portal}
                                               : MapElement{MapElement::sector, first_sector},
                                           gap});
        }
    }

    const RenderContext& context_;
    const Map& map_;
    const ClipWindow& window_;
    raster::RowArena& scratch_;
    BunchList bunches_;
    DrawList draw_list_;
    std::optional<Side> eye_beyond_; // Of the sector that the view starts in.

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

DrawList draw_rooms(const RenderContext& context, const ClipWindow& window,
                    std::span<const int> first_sectors) {
    return RoomPainter(context, window).run(first_sectors);
}

} // namespace mw::build
