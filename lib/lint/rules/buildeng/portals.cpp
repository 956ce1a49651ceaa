#include "buildeng/windows.hpp"
#include "lint/rules/buildeng/checks.hpp"

namespace mw::lint {
namespace {

using build::Wall;

constexpr Rule nextsector_out_of_range{
    "nextsector-out-of-range", Severity::error, "A red wall leads to a sector that does not exist.",
    "Drawing or touching the wall reads past the sectors. It is a warning while the number is "
    "within the engine's table, where the wall acts as a solid one. Make the wall white, or join "
    "it to its neighbour again."};

constexpr Rule nextsector_is_own{
    "nextsector-is-own", Severity::warning, "A red wall leads into its own sector.",
    "Nothing is drawn behind the wall, so the view smears there. It is a note where the sector "
    "really lies on both sides of the wall. Join the wall to its neighbour again."};

constexpr Rule portal_not_covered{
    "portal-not-covered", Severity::warning,
    "The sector that a red wall leads to does not lie behind all of it.",
    "Portals do not move space: where the far sector is absent, nothing is drawn and the view "
    "smears, and a player who steps through may die. This is a nextwall window whose guest is "
    "wider than the opening or out of line, a red pair whose ends differ, or one long wall that "
    "faces "
    "two sectors. It is a note where the gap is narrow, shut, or filled by a sector that another "
    "wall of the room leads to. Give both sides the same corners."};

constexpr Rule nextwall_window{
    "nextwall-window", Severity::note, "A second wall shares a nextwall, and works as a window.",
    "In a nextwall (\"Billy Boy\") window the far wall and its owner name each other, and a guest "
    "wall of an overlapping room names the far wall too. Both rooms see out, and neither sees the "
    "other. If the guest does not block, a player who walks out and back arrives in the owner's "
    "room. Mapster32's corruptcheck destroys such windows; --fix never touches them. An "
    "overlapping copy left by accident looks the same, so waive each one that is meant."};

constexpr Rule window_disturbed{
    "window-disturbed", Severity::warning, "A nextwall window moves or can be broken.",
    "The game drags corners and breaks glass along nextwall, which reaches only one of the two "
    "near walls. A moving window tears apart, and a broken pane stays whole in the other room. "
    "Keep the three sectors still, and use a pane that does not break."};

constexpr Rule nextwall_stale{
    "nextwall-stale", Severity::note, "A wall's nextwall is not the wall on its other side.",
    "Drawing and movement follow nextsector alone, so the wall works. Moving sectors, breaking "
    "glass and the editor follow nextwall, and may change the wrong wall. --fix points it at the "
    "one wall that matches, if nothing in the game reads it."};

constexpr Rule bottom_swap_misled{
    "bottom-swap-misled", Severity::warning,
    "A bottom-swapped step takes its look from the wrong wall, or from none.",
    "With cstat bit 2 the step below a red wall is drawn with its nextwall's tile. A stale "
    "nextwall shows an unrelated tile; one outside the engine's table is read out of bounds, which "
    "is an error. Point nextwall at the wall on the other side, or clear the bit."};

// A gap narrower than this shows as a hairline.
constexpr double narrowest_gap = 64;

// Such a sector is reported once, rather than for each of its links.
bool is_scrap(const build::MapShape& shape, int sector) {
    return shape.is_closed(sector) && shape.walls(sector).size() < 3;
}

// How much of the wall has no part of `sector` behind it.
double gap_behind(const build::MapShape& shape, int wall, int sector) {
    const build::Segment& edge = shape.segment(wall);
    if (edge.is_point())
        return 0;
    // The near line suits a thin sector, the far one corners that were rounded off the wall.
    double covered = 0;
    for (const double depth : {0.25, 16.0})
        covered =
            std::max(covered, shape.length_inside(sector, edge.moved(edge.inward() * -depth)));
    return length(edge.along()) - covered;
}

// Whether the gap is filled by sectors that the room has sound portals to. The renderer pools the
// walls of all that it enters, so these are mostly drawn in the gap too.
bool is_healed(const MapCheck& check, int wall, int sector, double gap) {
    const double whole = length(check.shape.segment(wall).along());
    std::vector<int> tried{check.map.walls[wall].nextsector};
    for (const int other : check.shape.walls(sector)) {
        const int next = check.map.walls[other].nextsector;
        if (!check.map.has_sector(next) ||
            !check.shape.bounds(next).meets(check.shape.segment(wall).bounds()) ||
            is_among(next, tried))
            continue;
        tried.push_back(next);
        gap -= whole - gap_behind(check.shape, wall, next);
    }
    return gap < narrowest_gap;
}

bool can_see_through(const MapCheck& check, int wall, int sector) {
    const Wall& portal = check.map.walls[wall];
    const build::Sector& near_side = check.map.sectors[sector];
    const build::Sector& far_side = check.map.sectors[portal.nextsector];
    if (!check.in_use(sector) || check.shape.area(sector) <= 0 || portal.has(Wall::one_way) ||
        check.stays_shut(sector) || check.stays_shut(portal.nextsector))
        return false;
    return check.may_change(sector) || check.may_change(portal.nextsector) ||
           std::max(near_side.ceiling.z, far_side.ceiling.z) <
               std::min(near_side.floor.z, far_side.floor.z);
}

void report_gap(MapCheck& check, int wall, int sector, double gap) {
    const Wall& portal = check.map.walls[wall];
    // A far sector with no area is seen straight through, into its own neighbours.
    const bool shows = gap >= narrowest_gap && can_see_through(check, wall, sector) &&
                       !is_healed(check, wall, sector, gap) &&
                       !(check.shape.area(portal.nextsector) == 0 &&
                         is_healed(check, wall, portal.nextsector, gap));
    const auto window = build::window_of(check.map, check.shape.owners(), wall);
    check
        .report(portal_not_covered, {the_wall(wall)},
                "{} sector {}, which is missing behind {:.0f} of its {:.0f} units, so the view {} "
                "smear there; give it the corners of a wall of that sector",
                window ? "is a nextwall window into" : "leads to", portal.nextsector, gap,
                length(check.shape.segment(wall).along()), shows ? "is likely to" : "may")
        .severity = warning_if(shows);
}

void report_window(MapCheck& check, const build::NextwallWindow& window) {
    const Wall& guest = check.map.walls[window.guest];
    const Objects walls{the_wall(window.guest), the_wall(window.far_wall), the_wall(window.owner)};
    const auto& owners = check.shape.owners();
    for (const Object& wall : walls)
        if (const int sector = owners[index_of(wall)]; check.travels(sector)) {
            check.report(window_disturbed, walls,
                         "shares nextwall {} with wall {}, and sector {} moves, which tears the "
                         "window open; keep it still",
                         window.far_wall, window.owner, sector);
            return;
        }
    if (check.has_duke_tags && guest.has(Wall::masked) &&
        is_any_of(guest.overpicnum,
                  {duke::tile::glass, duke::tile::stained_glass, duke::tile::fan}))
        check.report(window_disturbed, walls,
                     "shares nextwall {} with wall {}, so breaking its pane breaks half of that "
                     "wall's too; use a tile that does not break",
                     window.far_wall, window.owner);
    else
        check.report(nextwall_window, walls,
                     "shares nextwall {} with wall {}: a working window into sector {}{}; waive it "
                     "if it is meant",
                     window.far_wall, window.owner, guest.nextsector,
                     guest.has(Wall::blocking) ? "" : ", with no way back through it");
}

bool shows_swapped_step(const MapCheck& check, int wall, int sector) {
    const Wall& portal = check.map.walls[wall];
    const auto is_sky = [&](int s) { return check.map.sectors[s].floor.has(build::Surface::sky); };
    if (!portal.has(Wall::swap_bottom) || !check.in_use(sector) || check.stays_shut(sector) ||
        (is_sky(sector) && is_sky(portal.nextsector)))
        return false;
    const auto near_floor = build::plane_of(check.map, sector, build::Side::floor);
    const auto far_floor = build::plane_of(check.map, portal.nextsector, build::Side::floor);
    const build::Segment& edge = check.shape.segment(wall);
    return !edge.is_point() && (far_floor.z_at(edge.from) < near_floor.z_at(edge.from) - 1 ||
                                far_floor.z_at(edge.to) < near_floor.z_at(edge.to) - 1);
}

// For a wall whose nextwall is not on its other side. Returns whether that is seen.
bool check_bottom_swap(MapCheck& check, int wall, int sector) {
    if (!shows_swapped_step(check, wall, sector))
        return false;
    const int nextwall = check.map.walls[wall].nextwall;
    const bool wild = !in_table(nextwall, check.limits.walls);
    check
        .report(bottom_swap_misled, {the_wall(wall)},
                "swaps its bottom with wall {}, {}; point nextwall at the wall behind it", nextwall,
                wild ? "so drawing the step reads out of bounds"
                     : "which is elsewhere, so the step shows an unrelated tile")
        .severity = error_if(wild);
    return true;
}

void check_portal(MapCheck& check, int wall, int sector) {
    const build::Map& map = check.map;
    const Wall& portal = map.walls[wall];
    const bool names_far_wall =
        map.has_wall(portal.nextwall) && check.shape.owners()[portal.nextwall] == portal.nextsector;
    const bool mutual = names_far_wall && map.walls[portal.nextwall].nextwall == wall;
    if (mutual && check.shape.segment(wall).is_reverse_of(check.shape.segment(portal.nextwall)) &&
        portal.nextsector != sector)
        return;

    const bool faces =
        map.has_wall(portal.nextwall) && build::walls_face(map, wall, portal.nextwall);
    const bool swap_reported = !faces && !mutual && check_bottom_swap(check, wall, sector);
    // A sector that is not closed has a finding of its own, and no telling what it covers.
    const double gap = check.shape.is_closed(portal.nextsector) && check.shape.is_closed(sector)
                           ? gap_behind(check.shape, wall, portal.nextsector)
                           : 0;
    const auto window = build::window_of(map, check.shape.owners(), wall);
    if (portal.nextsector == sector)
        check
            .report(nextsector_is_own, {the_wall(wall)},
                    "leads into its own sector, so nothing else is drawn behind it; join it to "
                    "its neighbour again")
            .severity = warning_if(gap >= narrowest_gap && can_see_through(check, wall, sector));
    else if (gap > 2)
        report_gap(check, wall, sector, gap);
    else if (window && faces && !is_scrap(check.shape, check.shape.owners()[window->owner]))
        report_window(check, *window);
    else if (!swap_reported && !mutual)
        check.report(nextwall_stale, {the_wall(wall)},
                     "names nextwall {}, which {}; it draws and walks as it should, but may break "
                     "when moved or edited",
                     portal.nextwall,
                     names_far_wall && faces ? "does not name it back" : "is not behind it");
}

void check_portals(MapCheck& check) {
    const build::Map& map = check.map;
    for (const int sector : indexes_of(map.sectors))
        for (const int index : check.shape.walls(sector)) {
            const Wall& wall = map.walls[index];
            if (map.has_sector(wall.nextsector)) {
                if (!is_scrap(check.shape, sector))
                    check_portal(check, index, sector);
            } else if (wall.nextsector >= 0) {
                check
                    .report(nextsector_out_of_range, {the_wall(index)},
                            "leads to sector {} of {}, so the game reads outside them; make it "
                            "white, or join it again",
                            wall.nextsector, map.sectors.size())
                    .severity =
                    error_if(wall.nextsector >= check.limits.sectors && check.in_use(sector));
            } else if (wall.nextwall != -1 || wall.nextsector != -1) {
                check.report(nextwall_stale, {the_wall(index)},
                             "is solid, with nextsector {}, yet has nextwall {}; set both to -1, "
                             "or join it again",
                             wall.nextsector, wall.nextwall);
            }
        }
}

constexpr const Rule* portal_rules[] = {
    &nextsector_out_of_range, &nextsector_is_own, &portal_not_covered, &nextwall_window,
    &window_disturbed,        &nextwall_stale,    &bottom_swap_misled};

} // namespace

const BuildChecks portal_checks{{"Build: red walls and nextwall windows", portal_rules},
                                check_portals};

} // namespace mw::lint
