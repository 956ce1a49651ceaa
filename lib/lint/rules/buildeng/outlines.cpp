#include "lint/rules/buildeng/checks.hpp"

namespace mw::lint {
namespace {

using build::Surface;

constexpr Rule wall_list_out_of_range{"wall-list-out-of-range", Severity::error,
                                      "A sector's walls lie outside the map's wall list.",
                                      "Drawing, entering or searching the sector reads outside the "
                                      "walls. EDuke32 refuses the map; for "
                                      "other ports it is a warning where nothing leads to the "
                                      "sector. Delete the sector, or go back to a backup."};

constexpr Rule wall_list_out_of_order{
    "wall-list-out-of-order", Severity::warning,
    "A sector's walls do not follow those of the sector before it.",
    "Ports find a wall's sector by that order, and the editor damages such a map further. Sectors "
    "that share walls get a warning; a gap or a changed order gets a note. Redraw the sector."};

constexpr Rule point2_out_of_range{
    "point2-out-of-range", Severity::error, "A wall ends at a wall that does not exist.",
    "Drawing or touching the wall reads past the wall list. It is a warning where nothing leads to "
    "the sector. Delete the sector and draw it again."};

constexpr Rule wall_loop_open{
    "wall-loop-open", Severity::warning, "A sector's walls do not form closed loops.",
    "A point2 leaves the sector, or skips a wall. The view smears through the gap, and a player "
    "who walks into it dies. It is a note where nothing leads to the sector. Delete the sector and "
    "draw it again."};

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
    "is as harmless. Press / on the surface to reset both. One finding names all such sectors."};

constexpr Rule ceiling_below_floor{
    "ceiling-below-floor", Severity::note, "A flat sector's ceiling is lower than its floor.",
    "The sector acts as a shut one, though its neighbours' upper and lower walls overlap. Set both "
    "to one height."};

void check_wall_lists(MapCheck& check) {
    const build::Map& map = check.map;
    int expected = 0;
    for (const int index : indexes_of(map.sectors)) {
        const build::Sector& sector = map.sectors[index];
        const int end = sector.wallptr + sector.wallnum;
        if (sector.wallnum <= 0)
            continue;
        if (sector.wallptr < 0 || end > std::ssize(map.walls)) {
            check
                .report(wall_list_out_of_range, {the_sector(index)},
                        "claims walls {} to {} of {}, so the game reads outside them; restore a "
                        "backup",
                        sector.wallptr, end - 1, map.walls.size())
                .severity =
                error_if(check.in_use(index) || map_loading(check.target).refuses_wild_wall_lists);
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
            check
                .report(point2_out_of_range, {the_wall(wall)},
                        "ends at wall {} of {}, so the game reads outside them; redraw its sector",
                        next, check.map.walls.size())
                .severity = error_if(check.in_use(sector));
        else if (!walls.contains(next) || reached[next - walls.first])
            check
                .report(wall_loop_open, {the_wall(wall), the_wall(next)},
                        "ends at wall {}, {}, so the view and the player leak out of sector {}; "
                        "redraw it",
                        next, walls.contains(next) ? "as another does" : "of another sector",
                        sector)
                .severity = warning_if(check.in_use(sector));
        else
            reached[next - walls.first] = true;
    }
}

void check_heights(MapCheck& check, int index) {
    const build::Sector& sector = check.map.sectors[index];
    const auto is_tilted = [](const Surface& s) { return s.has(Surface::sloped) && s.heinum != 0; };
    const bool tilts = is_tilted(sector.ceiling) || is_tilted(sector.floor);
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

// Most maps have dozens, so they share one finding.
void check_half_set_slopes(MapCheck& check) {
    const auto is_half_set = [](const Surface& s) {
        return s.has(Surface::sloped) != (s.heinum != 0);
    };
    Objects sectors;
    for (const int index : indexes_of(check.map.sectors))
        if (is_half_set(check.map.sectors[index].ceiling) ||
            is_half_set(check.map.sectors[index].floor))
            sectors.push_back(the_sector(index));
    if (!sectors.empty())
        check.report(
            slope_half_set, check.by_place(sectors),
            "has a slope without its bit, or the reverse{}, so the surface is flat; reset both",
            as_more_do(sectors));
}

void check_outlines(MapCheck& check) {
    check_half_set_slopes(check);
    check_wall_lists(check);
    for (const int sector : indexes_of(check.map.sectors)) {
        if (!check.shape.is_closed(sector)) {
            report_open_loop(check, sector);
        } else if (check.shape.walls(sector).size() < 3) {
            check.report(sector_without_area, {the_sector(sector)},
                         "has too few walls to hold anything; delete it");
        } else {
            check_heights(check, sector);
        }
    }
}

constexpr const Rule* outline_rules[] = {
    &wall_list_out_of_range, &wall_list_out_of_order, &point2_out_of_range, &wall_loop_open,
    &sector_without_area,    &wall_without_length,    &slope_half_set,      &ceiling_below_floor};

} // namespace

const BuildChecks outline_checks{{"Build: sectors and their walls", outline_rules}, check_outlines};

} // namespace mw::lint
