#include "lint/rules/wolf/checks.hpp"

#include <algorithm>

namespace mw::lint {
namespace {

using wolf::Cell;
using wolf::Tile;

constexpr Rule door_without_area{
    "door-without-area", Severity::warning, "A door does not have a floor area on both sides.",
    "As it opens, the game links the two areas and so writes outside its table, though it runs on. "
    "It is a note for "
    "a door that no player can open. Give it floor on both sides, or turn it: even codes are "
    "passed east to west."};

constexpr Rule door_without_jamb{
    "door-without-jamb", Severity::warning, "A door does not stand between two walls.",
    "A floor beside it is drawn as a wall that does not block, and another door is taken for a "
    "moving pushwall. Put a wall on each side."};

constexpr Rule ambush_beside_door{
    "ambush-beside-door", Severity::note, "A door has ambush floor to its east or south.",
    "At load that cell takes a neighbour's area. It is a warning where that is the area behind the "
    "door, since the door then links nothing and the enemies in the room stay frozen. Move the "
    "ambush a cell away."};

constexpr Rule areas_touch{
    "areas-touch", Severity::warning, "Two floor areas meet with no door between them.",
    "Enemies wake only in areas that doors link to the player's, so those across the seam stand "
    "frozen. Give the room one floor code, unless that is the intent."};

constexpr Rule invalid_floor_code{
    "invalid-floor-code", Severity::warning, "A floor's code is none of the 37 areas.",
    "Whoever stands there has an area outside the engine's tables, so enemies freeze or wake at "
    "random. It is a note where no player can go. For an altered engine, set `--wolf-limit "
    "areas=N`."};

constexpr Rule open_border{
    "open-border", Severity::error, "A floor lies on the edge of the map.",
    "Rays and the player run off into other memory. It is a note if the cell can be reached only "
    "through a pushwall, which may come to rest there, or not at all. Close it with a wall."};

// Whether an ambush cell took the area from behind its door in place of its own room's.
bool takes_wrong_area(const wolf::Level& level, Cell ambush, int behind_door) {
    return level.area(ambush) == behind_door && std::ranges::any_of(wolf::compass, [&](Cell step) {
               return level.is(ambush + step, Tile::Kind::floor) &&
                      level.area(ambush + step) >= 0 && level.area(ambush + step) != behind_door;
           });
}

void check_door(WolfCheck& check, const wolf::Door& door) {
    const wolf::Level& level = check.level;
    for (const Cell side : {door.cell - door.passage, door.cell + door.passage}) {
        if (level.area(side) < 0) {
            check
                .report(door_without_area, {door.cell}, "the door",
                        fmt::format("opens onto {},{}, which is no floor area, so the game writes "
                                    "outside its table of links; put floor there or turn the door",
                                    side.x, side.y))
                .severity = warning_if(check.reach.contains(door.cell));
            break;
        }
        if (level.code(side) != wolf::ambush_code)
            continue;
        const bool wrong =
            takes_wrong_area(level, side, level.area(door.cell + (door.cell - side)));
        check
            .report(ambush_beside_door, {door.cell}, "the door",
                    fmt::format("opens onto ambush floor, which {}; move the ambush a cell away",
                                wrong ? "takes the area behind the door, so the room never wakes"
                                      : "takes its area from a neighbour"),
                    {object("ambush", fmt::format("{},{}", side.x, side.y))})
            .severity = warning_if(wrong);
    }
    if (!level.is(door.cell - door.along(), Tile::Kind::wall) ||
        !level.is(door.cell + door.along(), Tile::Kind::wall))
        check.report(door_without_jamb, {door.cell}, "the door",
                     fmt::format("needs walls to its {}, or false ones are drawn; add them or turn "
                                 "the door",
                                 door.passage == wolf::east ? "north and south" : "east and west"));
}

bool is_area_floor(const wolf::Level& level, Cell cell) {
    return level.is(cell, Tile::Kind::floor) && level.area(cell) >= 0 &&
           !level.tile(cell).borrows_area;
}

void check_areas(WolfCheck& check) {
    const wolf::Level& level = check.level;
    std::map<std::pair<int, int>, Cells> seams;
    std::map<int, Cells> invalid;
    for (const Cell cell : level.map().cells()) {
        if (level.is(cell, Tile::Kind::floor) && !level.tile(cell).is_valid)
            invalid[level.code(cell)].push_back(cell);
        if (!is_area_floor(level, cell))
            continue;
        for (const Cell next : {cell + wolf::east, cell + wolf::south})
            if (is_area_floor(level, next) && level.area(next) != level.area(cell)) {
                Cells& seam = seams[std::minmax({level.code(cell), level.code(next)})];
                if (seam.empty() || seam.back() != cell)
                    seam.push_back(cell);
            }
    }
    for (const auto& [codes, cells] : seams)
        check.report(areas_touch, cells,
                     fmt::format("floors {} and {} meet", codes.first, codes.second),
                     "with no door, so enemies across the seam stay frozen; use one code",
                     {object("code", codes.first), object("code", codes.second)});
    for (auto& [code, cells] : invalid) {
        std::stable_partition(cells.begin(), cells.end(),
                              [&](Cell cell) { return check.reach.contains(cell); });
        check
            .report(invalid_floor_code, cells, fmt::format("code {}", code),
                    fmt::format("is no floor area, so enemies there misbehave; use {} to {}",
                                wolf::first_area_code,
                                wolf::first_area_code + level.engine().areas - 1),
                    {object("code", code)})
            .severity = warning_if(check.reach.contains(cells[0]));
    }
}

void check_border(WolfCheck& check) {
    const wolf::Map& map = check.level.map();
    Cells gaps;
    for (const Cell cell : map.cells())
        if ((cell.x == 0 || cell.y == 0 || cell.x == map.width - 1 || cell.y == map.height - 1) &&
            check.level.is(cell, Tile::Kind::floor))
            gaps.push_back(cell);
    if (gaps.empty())
        return;
    const wolf::Reach plainly(check.level, {.pushwalls = true});
    std::stable_partition(gaps.begin(), gaps.end(),
                          [&](Cell cell) { return plainly.contains(cell); });
    const bool met = plainly.contains(gaps[0]);
    check
        .report(open_border, gaps, "the border is open",
                met ? "where a player can go, so the game reads outside the map; put a wall there"
                    : "but no player gets there, unless through a pushwall")
        .severity = met ? Severity::error : Severity::note;
}

void check_wolf_floors(WolfCheck& check) {
    for (const wolf::Door& door : check.level.doors())
        if (!door.is_wiped)
            check_door(check, door);
    check_areas(check);
    check_border(check);
}

constexpr const Rule* wolf_floor_rules[] = {&door_without_area,  &door_without_jamb,
                                            &ambush_beside_door, &areas_touch,
                                            &invalid_floor_code, &open_border};

} // namespace

const WolfChecks wolf_floor_checks{{"Wolfenstein: doors and areas", wolf_floor_rules},
                                   check_wolf_floors};

} // namespace mw::lint
