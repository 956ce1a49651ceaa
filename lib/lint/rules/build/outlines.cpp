#include "buildeng/overlaps.hpp"
#include "lint/rules/build/checks.hpp"

namespace mw::lint {
namespace {

using build::Segment;
using build::Surface;

constexpr Rule wall_list_out_of_range{
    "wall-list-out-of-range", Severity::error, "A sector's walls lie outside the map's wall list.",
    "Drawing or entering the sector reads past the walls. The file is damaged: go back to a backup "
    "or the editor's autosave."};

constexpr Rule wall_list_out_of_order{
    "wall-list-out-of-order", Severity::warning,
    "A sector's walls do not follow those of the sector before it.",
    "Ports find a wall's sector by that order, and the editor damages such a map further. Sectors "
    "that share walls get a warning; a gap or a changed order gets a note. Redraw the sector."};

constexpr Rule point2_out_of_range{
    "point2-out-of-range", Severity::error, "A wall ends at a wall that does not exist.",
    "Drawing or touching the wall reads past the wall list. Delete the sector and draw it again."};

constexpr Rule wall_loop_open{
    "wall-loop-open", Severity::warning, "A sector's walls do not form closed loops.",
    "A point2 leaves the sector, or skips a wall. The view smears through the gap, and a player "
    "who walks into it dies. Delete the sector and draw it again."};

constexpr Rule wall_loop_reversed{
    "wall-loop-reversed", Severity::warning, "A loop of walls runs the wrong way round.",
    "An outer loop must run clockwise and a hole anticlockwise. Otherwise its walls face away: "
    "they are not drawn and do not stop the player. It is a note where nothing leads into the "
    "sector, or the loop is tiny. Draw the loop again."};

constexpr Rule walls_cross{
    "walls-cross", Severity::warning, "Two walls of one sector cross.",
    "Part of the sector is inside out, so the view smears and the player can leave the map there. "
    "It is a note where the part is tiny, or the sector is shut or moves. Drag the corners apart."};

constexpr Rule sector_without_area{
    "sector-without-area", Severity::note, "A sector has fewer than three walls.",
    "It is left over from editing, and the game runs with it. Mapster32 deletes it when it saves."};

constexpr Rule wall_without_length{
    "wall-without-length", Severity::note, "A wall starts and ends at the same point.",
    "That is harmless, unless it is the first wall of a sloped sector: the slope has no hinge and "
    "lies flat, which is a warning. Delete the doubled corner, or choose another first wall."};

constexpr Rule slope_half_set{
    "slope-half-set", Severity::note, "A surface has a slope but not the bit that applies it.",
    "The surface is flat in the game, and may tilt when it is next edited. The bit without a slope "
    "is as harmless. Press / on the surface to reset both."};

constexpr Rule ceiling_below_floor{
    "ceiling-below-floor", Severity::note, "A flat sector's ceiling is lower than its floor.",
    "The sector acts as a shut one, though its neighbours' upper and lower walls overlap. Set both "
    "to one height."};

constexpr Rule overlap_visible{
    "overlap-visible", Severity::warning, "One view reaches two sectors that overlap on the plan.",
    "The renderer pools the walls of every sector that it sees into, so one room's walls appear "
    "inside the other. Overlap is fine where no view reaches both. Move a doorway, or put a wall "
    "or a corner between them."};

// A misshapen part less than this across cannot hold the player, and is a few pixels wide.
constexpr double smallest_noticed = 256;

void check_wall_lists(MapCheck& check) {
    const build::Map& map = check.map;
    int expected = 0;
    for (const int index : indexes_of(map.sectors)) {
        const build::Sector& sector = map.sectors[index];
        const int end = sector.wallptr + sector.wallnum;
        if (sector.wallnum <= 0)
            continue;
        if (sector.wallptr < 0 || end > std::ssize(map.walls)) {
            check.report(wall_list_out_of_range, {the_sector(index)},
                         "claims walls {} to {} of {}, so the game reads outside them; restore a "
                         "backup",
                         sector.wallptr, end - 1, map.walls.size());
            expected += sector.wallnum;
            continue;
        }
        const bool shared = check.shape.walls(index).size() == 0;
        if (shared || sector.wallptr != expected)
            check
                .report(wall_list_out_of_order, {the_sector(index)},
                        "has walls {} to {}, {}, so walls may be taken for another's; redraw it",
                        sector.wallptr, end - 1,
                        shared ? "some of which a later sector claims" : "which are out of order")
                .severity = warning_if(shared);
        expected = end;
    }
}

void report_open_loop(MapCheck& check, int sector) {
    const build::IndexRange walls = check.shape.walls(sector);
    std::vector<bool> reached(walls.size());
    for (const int wall : walls) {
        const int next = check.map.walls[wall].point2;
        if (!check.map.has_wall(next))
            check.report(point2_out_of_range, {the_wall(wall)},
                         "ends at wall {} of {}, so the game reads outside them; redraw its sector",
                         next, check.map.walls.size());
        else if (!walls.contains(next) || reached[next - walls.first])
            check.report(wall_loop_open, {the_wall(wall), the_wall(next)},
                         "ends at wall {}, {}, so the view and the player leak out of sector {}; "
                         "redraw it",
                         next, walls.contains(next) ? "as another does" : "of another sector",
                         sector);
        else
            reached[next - walls.first] = true;
    }
}

struct WallLoop {
    int top_wall; // The one that starts furthest north-west.
    double area = 0;
    double perimeter = 0;
    build::Bounds bounds;
};

std::vector<WallLoop> loops_of(const build::MapShape& shape, int sector,
                               std::vector<bool>& passed) {
    std::vector<WallLoop> loops;
    for (const int first : shape.walls(sector)) {
        if (passed[first])
            continue;
        WallLoop& loop = loops.emplace_back(WallLoop{first});
        const Vec2 origin = shape.segment(first).from;
        for (int wall = first; !passed[wall]; wall = shape.map().walls[wall].point2) {
            passed[wall] = true;
            const Segment& edge = shape.segment(wall);
            const Vec2 top = shape.segment(loop.top_wall).from;
            if (std::pair(edge.from.y, edge.from.x) < std::pair(top.y, top.x))
                loop.top_wall = wall;
            loop.area += cross(edge.from - origin, edge.along()) / 2;
            loop.perimeter += length(edge.along());
            loop.bounds.add(edge.from);
        }
    }
    return loops;
}

// How many times the sector's walls go clockwise round a point: 1 inside a sound sector, else 0.
int winding(const build::MapShape& shape, int sector, Vec2 point) {
    int turns = 0;
    for (const int wall : shape.walls(sector)) {
        const Segment edge = shape.segment(wall).moved(-point);
        if ((edge.from.y > 0) != (edge.to.y > 0) &&
            (cross(edge.from, edge.to) > 0) == (edge.to.y > 0))
            turns += edge.to.y > 0 ? 1 : -1;
    }
    return turns;
}

// A loop is the right way round if the sector lies on the inner side of some wall of it.
bool is_reversed(const build::MapShape& shape, int sector, const WallLoop& loop) {
    int wall = loop.top_wall;
    do {
        const Segment& edge = shape.segment(wall);
        if (!edge.is_point() && winding(shape, sector, edge.at(0.5) + edge.inward() * 0.25) == 1)
            return false;
        wall = shape.map().walls[wall].point2;
    } while (wall != loop.top_wall);
    return true;
}

void check_directions(MapCheck& check, int sector, bool visited, std::vector<bool>& passed) {
    const std::vector<WallLoop> loops = loops_of(check.shape, sector, passed);
    for (const WallLoop& loop : loops) {
        const bool is_usual_hole = loop.area < 0 && loops.size() > 1 &&
                                   !(loop.bounds.low == check.shape.bounds(sector).low &&
                                     loop.bounds.high == check.shape.bounds(sector).high);
        if (loop.area == 0 || is_usual_hole || !is_reversed(check.shape, sector, loop))
            continue;
        const double width = 4 * std::abs(loop.area) / loop.perimeter;
        check
            .report(wall_loop_reversed, {the_wall(loop.top_wall)},
                    "is in a {}, so its walls are unseen and stop nobody; draw the loop again",
                    loop.area < 0 ? "sector's outer loop that runs anticlockwise"
                                  : "hole that runs clockwise")
            .severity = warning_if(visited && width >= smallest_noticed);
    }
}

// How far the end that pokes through least is from the other wall; 0 if they do not cross.
double crossing_depth(const Segment& a, const Segment& b) {
    const auto straddle = [](const Segment& line, const Segment& other) {
        const double before = cross(line.along(), other.from - line.from);
        const double after = cross(line.along(), other.to - line.from);
        return before * after < 0
                   ? std::min(std::abs(before), std::abs(after)) / length(line.along())
                   : 0.0;
    };
    const double depth = straddle(a, b);
    return depth > 0 ? std::min(depth, straddle(b, a)) : 0;
}

// One finding a sector, at its deepest crossing.
void check_crossings(MapCheck& check, int sector, bool visited,
                     std::vector<std::pair<build::Bounds, int>>& sweep) {
    sweep.clear();
    for (const int wall : check.shape.walls(sector))
        sweep.emplace_back(check.shape.segment(wall).bounds(), wall);
    std::ranges::sort(sweep, {}, [](const auto& item) { return item.first.low.x; });
    double deepest = 1;
    Culprits culprits;
    for (auto a = sweep.begin(); a != sweep.end(); ++a)
        for (auto b = a + 1; b != sweep.end() && b->first.low.x < a->first.high.x; ++b) {
            const double depth =
                crossing_depth(check.shape.segment(a->second), check.shape.segment(b->second));
            if (depth > deepest) {
                deepest = depth;
                culprits = {the_wall(a->second), the_wall(b->second)};
            }
        }
    if (culprits.empty())
        return;
    culprits = check.by_place(culprits);
    const auto is_white = [&](Culprit wall) { return check.map.walls[wall.index].nextsector < 0; };
    check
        .report(walls_cross, culprits,
                "crosses wall {} by {:.0f} units, which turns part of sector {} inside out; drag "
                "their corners apart",
                culprits[1].index, deepest, sector)
        .severity = warning_if(visited && deepest >= smallest_noticed &&
                               std::ranges::all_of(culprits, is_white));
}

void check_heights(MapCheck& check, int index) {
    const build::Sector& sector = check.map.sectors[index];
    bool tilts = false;
    for (const build::Side side : build::both_sides) {
        const Surface& surface = sector.surface(side);
        const bool has_bit = surface.has(Surface::sloped);
        tilts |= has_bit && surface.heinum != 0;
        if (has_bit != (surface.heinum != 0))
            check.report(slope_half_set, {the_sector(index)},
                         "has a {} with slope {} and the slope bit {}, so it is flat; reset both",
                         name_of(side), surface.heinum, has_bit ? "on" : "off");
    }
    if (!tilts && sector.ceiling.z > sector.floor.z)
        check.report(ceiling_below_floor, {the_sector(index)},
                     "has its ceiling {} below its floor, so it is shut; level the two",
                     std::int64_t{sector.ceiling.z} - sector.floor.z);

    for (const int wall : check.shape.walls(index)) {
        if (!check.shape.segment(wall).is_point())
            continue;
        const bool hinge = tilts && wall == sector.wallptr;
        check
            .report(wall_without_length, {the_wall(wall)}, "has no length{}",
                    hinge ? ", so the slope that hinges on it lies flat; choose another first wall"
                          : "; delete the doubled corner")
            .severity = warning_if(hinge);
    }
}

// The sectors that a player may stand in or look into: each that holds the start or a sprite, or
// has a neighbour, and is neither shut nor moved.
std::vector<bool> visited_sectors(const MapCheck& check) {
    const build::Map& map = check.map;
    std::vector<bool> visited(map.sectors.size());
    const auto visit = [&](int sector) {
        if (map.has_sector(sector))
            visited[sector] = true;
    };
    visit(map.start.sectnum);
    for (const build::Sprite& sprite : map.sprites)
        visit(sprite.sectnum);
    for (const build::Wall& wall : map.walls)
        visit(wall.nextsector);
    for (const int sector : indexes_of(map.sectors))
        if (check.stays_shut(sector) || check.travels(sector))
            visited[sector] = false;
    return visited;
}

void check_overlaps(MapCheck& check) {
    std::vector<bool> ignored;
    for (const int sector : indexes_of(check.map.sectors))
        ignored.push_back(check.may_change(sector));
    for (const auto& overlap : build::find_visible_overlaps(check.shape, ignored)) {
        const Culprits pair =
            check.by_place({the_sector(overlap.sector), the_sector(overlap.other)});
        check.report(overlap_visible, pair,
                     "overlaps sector {}, and from {} in sector {} both are seen, one's walls "
                     "inside the other; block one of the two views",
                     pair[1].index, coordinates(overlap.eye), overlap.seen_from);
    }
}

void check_outlines(MapCheck& check) {
    check_wall_lists(check);
    const std::vector<bool> visited = visited_sectors(check);
    std::vector<bool> passed(check.map.walls.size());
    std::vector<std::pair<build::Bounds, int>> sweep;
    for (const int sector : indexes_of(check.map.sectors)) {
        if (!check.shape.is_closed(sector)) {
            report_open_loop(check, sector);
        } else if (check.shape.walls(sector).size() < 3) {
            check.report(sector_without_area, {the_sector(sector)},
                         "has too few walls to hold anything; delete it");
        } else {
            check_directions(check, sector, visited[sector], passed);
            check_crossings(check, sector, visited[sector], sweep);
            check_heights(check, sector);
        }
    }
    check_overlaps(check);
}

constexpr const Rule* outline_rules[] = {
    &wall_list_out_of_range, &wall_list_out_of_order, &point2_out_of_range,
    &wall_loop_open,         &wall_loop_reversed,     &walls_cross,
    &sector_without_area,    &wall_without_length,    &slope_half_set,
    &ceiling_below_floor,    &overlap_visible};

} // namespace

const BuildChecks outline_checks{{"Build: sectors and their walls", outline_rules}, check_outlines};

} // namespace mw::lint
