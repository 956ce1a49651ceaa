#include "lint/rules/any_game.hpp"
#include "lint/rules/wolf/checks.hpp"

#include <algorithm>

namespace mw::lint {
namespace {

using wolf::Cell;
using wolf::PlacedObject;
using wolf::Tile;

constexpr Rule wolf_several_starts{"several-player-starts", Severity::warning,
                                   "A map has more than one player start.",
                                   "Only the last, in reading order, is used. Remove the others."};

constexpr Rule object_in_wall{
    "object-in-wall", Severity::warning, "The player, an enemy or an item is inside a wall.",
    "For the player it is an error, as his area lies outside the engine's tables. An enemy there "
    "cannot be reached or killed. A decoration is a note. Move it onto a floor."};

constexpr Rule pushwall_without_wall{
    "pushwall-without-wall", Severity::warning, "A pushwall marker is not on a wall.",
    "It counts as a secret that can never be found. Put it on the wall's own cell."};

constexpr Rule object_not_implemented{
    "object-not-implemented", Severity::error,
    "An object code is one that the engine accepts and has nothing for.",
    "Statics 73 and 74 run off the table of Wolfenstein 3D; for an altered engine, set "
    "`--wolf-code item=N`. A standing dog, which is a warning, overwrites the actor that "
    "was made before it; use a patrolling one."};

constexpr Rule patrol_faces_wall{
    "patrol-faces-wall", Severity::warning, "A patrolling enemy starts with a wall before him.",
    "His first step is not tested, so he walks into it. It is an error at the east or west border, "
    "where he leaves the map and the game quits. Turn him, or move him a cell back."};

constexpr Rule ambush_without_area{
    "ambush-without-area", Severity::warning,
    "An enemy on ambush floor has no floor area beside him.",
    "He takes his area from the four cells beside him, and empty ambush cells have none yet. "
    "Without "
    "one he never wakes. Put ambush floor only under the enemies themselves."};

void check_wolf_starts(WolfCheck& check) {
    Cells starts;
    for (const PlacedObject& placed : check.level.objects())
        if (placed.object.kind == WolfObject::Kind::start)
            starts.push_back(placed.cell);
    if (starts.empty())
        check.report(no_player_start, "the map has no player start; place one");
    if (starts.size() < 2)
        return;
    const Cell used = starts.back();
    starts.pop_back();
    check.report(wolf_several_starts, starts, "the player start",
                 fmt::format("loses to the one at {},{}; remove it", used.x, used.y));
}

Severity severity_in_wall(const WolfCheck& check, const PlacedObject& placed) {
    if (&placed == check.level.start())
        return Severity::error;
    const WolfObject& object = placed.object;
    const bool is_missed = object.kind == WolfObject::Kind::enemy || object.is_treasure ||
                           object.key != WolfKey::none || object.ends_level;
    return warning_if(is_missed);
}

void check_placed(WolfCheck& check, const PlacedObject& placed) {
    const WolfObject& object = placed.object;
    const bool in_wall = check.level.is(placed.cell, Tile::Kind::wall);
    const auto name = [&] { return fmt::format("the {} (code {})", object.name, placed.code); };
    const auto code = [&] { return std::vector{mw::object("code", placed.code)}; };
    if (object.kind == WolfObject::Kind::pushwall) {
        if (!in_wall)
            check.report(pushwall_without_wall, {placed.cell}, "the pushwall marker",
                         "is on no wall, so that secret can never be found; move it");
    } else if (in_wall) {
        check
            .report(object_in_wall, {placed.cell}, name(), "is inside a wall; move it onto a floor",
                    code())
            .severity = severity_in_wall(check, placed);
    }
    if (object.is_unfinished && object.is_actor())
        check
            .report(object_not_implemented, {placed.cell}, name(),
                    "cannot stand, and takes the place of another actor; make it patrol", code())
            .severity = Severity::warning;
    else if (object.is_unfinished)
        check.report(object_not_implemented, {placed.cell}, name(),
                     "is past the engine's table of statics; remove it", code());
}

void check_enemy(WolfCheck& check, const PlacedObject& placed) {
    const auto name = [&] { return fmt::format("the {}", placed.object.name); };
    if (placed.lacks_area)
        check.report(ambush_without_area, {placed.cell}, name(),
                     "has no floor area beside him, so he stands frozen; give a cell next to him "
                     "the room's floor code");
    if (!placed.object.patrols || check.level.is(placed.cell, Tile::Kind::wall))
        return;
    const Cell ahead = placed.cell + wolf::step_toward(*placed.object.facing);
    if (!check.level.is(ahead, Tile::Kind::wall))
        return;
    const bool leaves_map = ahead.x == 0 || ahead.x == check.level.map().width - 1;
    check
        .report(patrol_faces_wall, {placed.cell}, name(),
                leaves_map
                    ? "patrols into the map's border, so the game quits within seconds; turn him"
                    : "patrols into a wall; turn him")
        .severity = error_if(leaves_map);
}

void check_wolf_objects(WolfCheck& check) {
    check_wolf_starts(check);
    for (const PlacedObject& placed : check.level.objects()) {
        check_placed(check, placed);
        check_enemy(check, placed);
    }
}

constexpr const Rule* wolf_object_rules[] = {
    &no_player_start,        &wolf_several_starts, &object_in_wall,     &pushwall_without_wall,
    &object_not_implemented, &patrol_faces_wall,   &ambush_without_area};

} // namespace

const WolfChecks wolf_object_checks{{"Wolfenstein: starts, objects and enemies", wolf_object_rules},
                                    check_wolf_objects};

} // namespace mw::lint
