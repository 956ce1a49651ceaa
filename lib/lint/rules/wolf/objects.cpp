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
    "Statics 72 to 74 run off the table of Wolfenstein 3D; for an altered engine, set "
    "`--wolf-limit last-static=N`. A standing dog, which is a warning, overwrites the actor that "
    "was made before it; use a patrolling one."};

constexpr Rule wolf_no_exit{
    "no-reachable-exit", Severity::warning, "A player cannot finish the map.",
    "He must reach a victory trigger, a boss whose death ends the episode, or the east or west "
    "face of wall 21. A switch that is also a door's jamb does not work."};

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

void check_wolf_keys(WolfCheck& check) {
    constexpr std::string_view key_names[] = {"", "gold", "silver", "third", "fourth"};
    std::map<WolfKey, Cells> shut;
    for (const wolf::Door& door : check.level.doors())
        if (!check.reach.holds(door.lock) && check.reach.touches(door.cell))
            shut[door.lock].push_back(door.cell);
    for (const auto& doors : shut) {
        const WolfKey key = doors.first;
        const auto objects = check.level.objects();
        const auto source = std::ranges::find(
            objects, key, [](const PlacedObject& placed) { return placed.object.key; });
        const std::string why =
            source == objects.end()
                ? "which nothing in the map gives"
                : fmt::format("which is out of reach at {},{}", source->cell.x, source->cell.y);
        check
            .report(key_missing, doors.second, "the door",
                    fmt::format("needs the {} key, {}, so it never opens",
                                key_names[static_cast<int>(key)], why),
                    {object("key", key_names[static_cast<int>(key)])})
            .severity = key > WolfKey::silver ? Severity::note : Severity::warning;
    }
}

bool can_be_finished(const WolfCheck& check) {
    const wolf::Level& level = check.level;
    for (const Cell cell : level.map().cells())
        if (level.code(cell) == wolf::exit_switch_wall && !level.tile(cell).is_jamb &&
            (check.reach.contains(cell + wolf::east) || check.reach.contains(cell + wolf::west)))
            return true;
    // A boss can be shot across obstacles, so he need not be within reach.
    return std::ranges::any_of(level.objects(), [&](const PlacedObject& placed) {
        return placed.object.ends_level &&
               (placed.object.is_actor() || check.reach.contains(placed.cell));
    });
}

void check_wolf_objects(WolfCheck& check) {
    check_wolf_starts(check);
    for (const PlacedObject& placed : check.level.objects())
        check_placed(check, placed);
    check_wolf_keys(check);
    const PlacedObject* start = check.level.start();
    if (start != nullptr && check.reach.contains(start->cell) && !can_be_finished(check))
        check.report(
            wolf_no_exit, {start->cell}, "the player start",
            "leads to no exit switch, victory trigger or final boss, so the map never ends");
}

constexpr const Rule* wolf_object_rules[] = {
    &no_player_start,        &wolf_several_starts, &object_in_wall, &pushwall_without_wall,
    &object_not_implemented, &key_missing,         &wolf_no_exit};

} // namespace

const WolfChecks wolf_object_checks{{"Wolfenstein: starts, objects and keys", wolf_object_rules},
                                    check_wolf_objects};

} // namespace mw::lint
