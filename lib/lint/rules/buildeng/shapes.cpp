#include "base/cut_short.hpp"
#include "buildeng/overlaps.hpp"
#include "lint/rules/buildeng/checks.hpp"

namespace mw::lint {
namespace {

using build::Segment;

constexpr Rule wall_loop_reversed{
    "wall-loop-reversed", Severity::warning, "A loop of walls runs the wrong way round.",
    "An outer loop must run clockwise and a hole anticlockwise. Otherwise its walls face away: "
    "they are not drawn and do not stop the player. It is a note where the loop is tiny or all "
    "red, or nothing leads to the sector. Draw the loop again."};

constexpr Rule walls_cross{
    "walls-cross", Severity::warning, "Two walls of one sector cross.",
    "Part of the sector is inside out, so the view smears and the player can leave the map there. "
    "It is a note where the part is tiny, or the sector is shut or moves. Drag the corners apart."};

constexpr Rule overlap_visible{
    "overlap-visible", Severity::warning, "One view reaches two sectors that overlap on the plan.",
    "The renderer pools the walls of every sector that it sees into, so one room's walls appear "
    "inside the other. Overlap is fine where no view reaches both. Move a doorway, or put a wall "
    "or a corner between them."};

// A misshapen part less than this across cannot hold the player, and is a few pixels wide.
constexpr double smallest_noticed = 256;

// A moving sector is often stored folded up.
bool is_seen_as_stored(const MapCheck& check, int sector) {
    return check.in_use(sector) && !check.stays_shut(sector) && !check.travels(sector);
}

struct WallLoop {
    int top_wall; // The one that starts furthest north-west.
    double area = 0;
    double perimeter = 0;
    bool has_white_wall = false;
    Bounds bounds;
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
            loop.has_white_wall |= shape.map().walls[wall].nextsector < 0;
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

void check_directions(MapCheck& check, int sector, std::vector<bool>& passed) {
    const std::vector<WallLoop> loops = loops_of(check.shape, sector, passed);
    for (const WallLoop& loop : loops) {
        const bool is_usual_hole = loop.area < 0 && loops.size() > 1 &&
                                   !(loop.bounds.low == check.shape.bounds(sector).low &&
                                     loop.bounds.high == check.shape.bounds(sector).high);
        if (loop.area == 0 || check.shape.area(sector) == 0 || is_usual_hole ||
            !is_reversed(check.shape, sector, loop))
            continue;
        const double width = 4 * std::abs(loop.area) / loop.perimeter;
        check
            .report(wall_loop_reversed, {the_wall(loop.top_wall)},
                    "is in a {}, so its walls are unseen and stop nobody; draw the loop again",
                    loop.area < 0 ? "sector's outer loop that runs anticlockwise"
                                  : "hole that runs clockwise")
            .severity = warning_if(is_seen_as_stored(check, sector) && loop.has_white_wall &&
                                   width >= smallest_noticed);
    }
}

// One finding a sector, at its deepest crossing.
void check_crossings(MapCheck& check, int sector, std::vector<std::pair<Bounds, int>>& sweep) {
    sweep.clear();
    for (const int wall : check.shape.walls(sector))
        sweep.emplace_back(check.shape.segment(wall).bounds(), wall);
    std::ranges::sort(sweep, {}, [](const auto& item) { return item.first.low.x; });
    double deepest = 1;
    Objects culprits;
    for (auto a = sweep.begin(); a != sweep.end(); ++a)
        for (auto b = a + 1; b != sweep.end() && b->first.low.x < a->first.high.x; ++b) {
            const double depth =
                check.shape.segment(a->second).crossing_depth(check.shape.segment(b->second));
            if (depth > deepest) {
                deepest = depth;
                culprits = {the_wall(a->second), the_wall(b->second)};
            }
        }
    if (culprits.empty())
        return;
    culprits = check.by_place(culprits);
    const auto is_white = [&](const Object& wall) {
        return check.map.walls[index_of(wall)].nextsector < 0;
    };
    check
        .report(walls_cross, culprits,
                "crosses wall {} by {:.0f} units, which turns part of sector {} inside out; drag "
                "their corners apart",
                index_of(culprits[1]), deepest, sector)
        .severity = warning_if(is_seen_as_stored(check, sector) && deepest >= smallest_noticed &&
                               std::ranges::all_of(culprits, is_white));
}

void check_overlaps(MapCheck& check) {
    std::vector<bool> ignored;
    for (const int sector : indexes_of(check.map.sectors))
        ignored.push_back(check.may_change(sector));
    const auto [visible, is_whole] = build::find_visible_overlaps(check.shape, ignored);
    if (!is_whole)
        check.findings.push_back(
            cut_short(check.origin, "overlaps",
                      fmt::format("more than {} pairs of sectors overlap, and overlap-visible "
                                  "looked at no more than that",
                                  build::most_overlaps)));
    for (const build::VisibleOverlap& overlap : visible) {
        const Objects pair =
            check.by_place({the_sector(overlap.sector), the_sector(overlap.other)});
        check.report(overlap_visible, pair,
                     "overlaps sector {}, and from {} in sector {} both are seen, one's walls "
                     "inside the other; block one of the two views",
                     index_of(pair[1]), coordinates(overlap.eye), overlap.seen_from);
    }
}

void check_shapes(MapCheck& check) {
    std::vector<bool> passed(check.map.walls.size());
    std::vector<std::pair<Bounds, int>> sweep;
    for (const int sector : indexes_of(check.map.sectors)) {
        if (!check.shape.is_closed(sector))
            continue;
        check_directions(check, sector, passed);
        check_crossings(check, sector, sweep);
    }
    check_overlaps(check);
}

constexpr const Rule* shape_rules[] = {&wall_loop_reversed, &walls_cross, &overlap_visible};

} // namespace

const BuildChecks shape_checks{{"Build: the shapes of sectors", shape_rules}, check_shapes};

} // namespace mw::lint
