#include "lint/rules/wolf/checks.hpp"

#include <algorithm>

namespace mw::lint {
namespace {

using wolf::Cell;
using wolf::Facing;
using wolf::Tile;

constexpr Rule marker_not_on_wall{
    "animation-marker-not-on-wall", Severity::warning,
    "An object code that animates a wall is on a floor or a door.",
    "The engine reads the marker from the cell that the ray struck, not from the floor before it, "
    "so nothing moves. Put it on the wall. If the mod uses the code for something else, say so "
    "with `--wall-animation CODE=off`."};

constexpr Rule animation_spills{
    "animation-spills-into-flags", Severity::warning,
    "An animated wall's later frames pass wall 63.",
    "The sum runs into the bit that flags a door's jambs, so the first walls show instead. Beside "
    "a door it indexes past the table of walls, which is an error. Start from a lower wall."};

constexpr Rule wall_code_spills{
    "wall-code-spills-into-flags", Severity::warning, "A wall's code is above 63.",
    "The engine takes the high bit for the flag of a door's jamb, and draws the wall 64 codes "
    "lower. For an altered engine, set `--wolf-limit walls=N`."};

constexpr Rule wall_shows_door_art{
    "wall-shows-door-art", Severity::warning,
    "A wall, or a frame of an animated one, lies past the last wall in VSWAP.",
    "The eight pages after the walls are the doors, and sprites follow, whose bytes show as noise. "
    "Add walls with `grptool art build`, or use a lower code."};

constexpr Rule wall_page_absent{
    "wall-page-absent", Severity::error,
    "A wall, a frame of an animated one, or a door has no picture in VSWAP.",
    "The game quits when it comes to draw it. It is a note if no player can see it. Add "
    "the picture with `grptool art build`, or use another wall."};

constexpr Rule sprite_page_absent{
    "sprite-page-absent", Severity::error, "An object or enemy has no picture in VSWAP.",
    "The game quits when it comes to draw it; the shareware lacks the later episodes' enemies. It "
    "is a warning if no player can see it."};

constexpr Rule animation_shows_switch{
    "animation-shows-exit-switch", Severity::note,
    "An animated wall passes through the picture of the exit switch.",
    "Only the picture changes, so the player sees a switch that does nothing."};

// The cells of one wall code and one length of animation that show one of its two faces.
struct WallUse {
    Cells cells;
    std::array<bool, 2> shown{};
    std::array<bool, 2> faced{}; // By a player.
    bool is_jamb = false;
};

struct WallKind {
    int wall;
    int frames;

    auto operator<=>(const WallKind&) const = default;
    std::string name() const {
        return fmt::format("{}wall {}", frames > 1 ? "animated " : "", wall);
    }
};

std::map<WallKind, WallUse> find_wall_uses(const WolfCheck& check) {
    const wolf::Level& level = check.level;
    std::map<WallKind, WallUse> uses;
    for (const Cell cell : level.map().cells()) {
        const Tile& tile = level.tile(cell);
        if (tile.kind != Tile::Kind::wall)
            continue;
        const int frames = tile.animation != nullptr ? tile.animation->frames : 1;
        WallUse* use = frames > 1 ? &uses[{tile.wall, frames}] : nullptr;
        for (const Cell step : wolf::compass) {
            // From a doorway only the jamb shows.
            const bool faced = check.sight.contains(cell + step);
            if ((!faced && !level.is(cell + step, Tile::Kind::floor)) ||
                (tile.is_jamb && level.is(cell + step, Tile::Kind::door)))
                continue;
            use = &uses[{tile.wall, frames}];
            const int face = static_cast<int>(facing_of(step));
            use->shown[face] = true;
            use->faced[face] = use->faced[face] || faced;
        }
        if (use != nullptr) {
            use->cells.push_back(cell);
            use->is_jamb = use->is_jamb || tile.is_jamb;
        }
    }
    return uses;
}

void check_wall_pages(WolfCheck& check, WallKind kind, const WallUse& use) {
    const int first_door_page = check.vswap->first_sprite() - check.level.engine().door_pages;
    std::optional<int> absent;
    std::optional<int> past_walls;
    bool absent_is_faced = false;
    for (int frame = kind.frames - 1; frame >= 0; --frame) {
        for (const Facing facing : wolf::both_facings) {
            if (!use.shown[static_cast<int>(facing)])
                continue;
            const int page = check.level.wall_page(kind.wall, frame, facing);
            if (check.vswap->page(page).empty()) {
                absent = kind.wall + frame;
                absent_is_faced = absent_is_faced || use.faced[static_cast<int>(facing)];
            } else if (page >= first_door_page) {
                past_walls = kind.wall + frame;
            }
        }
    }
    const auto picture = [&](int wall) {
        return kind.frames > 1 ? fmt::format("wall {} for frame {}", wall, wall - kind.wall + 1)
                               : "a picture";
    };
    if (absent)
        check
            .report(wall_page_absent, use.cells, kind.name(),
                    fmt::format("needs {}, which VSWAP lacks, so the game quits when it is seen; "
                                "add the art or use another wall",
                                picture(*absent)),
                    {object("code", kind.wall)})
            .severity = absent_is_faced ? Severity::error : Severity::note;
    if (past_walls)
        check.report(wall_shows_door_art, use.cells, kind.name(),
                     fmt::format("needs {}, and VSWAP's walls end at {}, so a door or a sprite's "
                                 "bytes show; add walls or use a lower one",
                                 picture(*past_walls), std::max(0, first_door_page / 2)),
                     {object("code", kind.wall)});
}

void check_wall_use(WolfCheck& check, WallKind kind, const WallUse& use) {
    const int last = kind.wall + kind.frames - 1;
    const int highest = check.level.engine().walls;
    if (kind.wall <= highest && last > highest)
        check
            .report(animation_spills, use.cells, kind.name(),
                    fmt::format("runs on to {}, past wall {}, so {}; start from {} or lower", last,
                                highest,
                                use.is_jamb ? "beside a door the game reads outside its table"
                                            : "the first walls show instead",
                                highest - kind.frames + 1),
                    {object("code", kind.wall)})
            .severity = error_if(use.is_jamb);
    if (kind.wall < wolf::exit_switch_wall && last >= wolf::exit_switch_wall)
        check.report(animation_shows_switch, use.cells, kind.name(),
                     "shows the exit switch in one of its frames, which will not work",
                     {object("code", kind.wall)});
    if (check.vswap != nullptr)
        check_wall_pages(check, kind, use);
}

void check_wall_codes(WolfCheck& check) {
    const wolf::Map& map = check.level.map();
    std::map<int, Cells> spilling;
    std::map<int, Cells> stray_markers;
    for (const Cell cell : map.cells()) {
        const Tile& tile = check.level.tile(cell);
        if (tile.kind == Tile::Kind::wall && !tile.is_valid)
            spilling[check.level.code(cell)].push_back(cell);
        if (tile.kind != Tile::Kind::wall && tile.animation != nullptr)
            stray_markers[map.objects[map.index_of(cell)]].push_back(cell);
    }
    for (const auto& [code, cells] : spilling)
        check.report(wall_code_spills, cells, fmt::format("code {}", code),
                     fmt::format("is past wall {}, so it is drawn as wall {}; use a real wall",
                                 check.level.engine().walls, check.level.tile(cells[0]).wall),
                     {object("code", code)});
    for (const auto& [code, cells] : stray_markers)
        check.report(marker_not_on_wall, cells, fmt::format("animation marker {}", code),
                     "is not on a wall, so nothing moves; put it on the wall's own cell",
                     {object("code", code)});
}

void check_door_pages(WolfCheck& check) {
    Cells bare;
    for (const wolf::Door& door : check.level.doors()) {
        const auto lacks = [&](wolf::DoorArt art, Cell step) {
            return check.vswap
                ->page(check.level.door_page(art, facing_of(step), check.vswap->first_sprite()))
                .empty();
        };
        if (!door.is_wiped && check.sight.touches(door.cell) &&
            (lacks(door.art, door.passage) || lacks(wolf::DoorArt::jamb, door.along())))
            bare.push_back(door.cell);
    }
    if (!bare.empty())
        check.report(wall_page_absent, bare, "the door",
                     "has no picture in VSWAP, so the game quits when it is seen; add the art");
}

void check_sprite_pages(WolfCheck& check) {
    std::map<std::string, Cells> bare;
    for (const auto& [cell, code, object, lacks_area] : check.level.objects())
        if (object.is_drawn() && check.vswap->page(check.vswap->sprite_page(object.sprite)).empty())
            bare[object.is_actor() ? fmt::format("the {}", object.name)
                                   : fmt::format("object {}", code)]
                .push_back(cell);
    for (const auto& [name, cells] : bare) {
        const bool met = std::ranges::any_of(
            cells, [&](Cell c) { return check.sight.contains(c) || check.reach.touches(c); });
        check
            .report(sprite_page_absent, cells, name,
                    "has no picture in VSWAP, so the game quits when it is seen; remove it")
            .severity = error_if(met);
    }
}

void check_wolf_art(WolfCheck& check) {
    check_wall_codes(check);
    for (const auto& [kind, use] : find_wall_uses(check))
        check_wall_use(check, kind, use);
    if (check.vswap != nullptr) {
        check_door_pages(check);
        check_sprite_pages(check);
    }
}

constexpr const Rule* wolf_art_rules[] = {
    &marker_not_on_wall,  &animation_spills, &animation_shows_switch, &wall_code_spills,
    &wall_shows_door_art, &wall_page_absent, &sprite_page_absent};

} // namespace

const WolfChecks wolf_art_checks{{"Wolfenstein: walls, animation and art", wolf_art_rules},
                                 check_wolf_art};

} // namespace mw::lint
