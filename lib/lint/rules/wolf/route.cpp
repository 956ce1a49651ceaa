#include "base/cut_short.hpp"
#include "lint/rules/any_game.hpp"
#include "lint/rules/wolf/checks.hpp"
#include "play/wolf/pushwall.hpp"

#include <algorithm>

namespace mw::lint {
namespace {

using wolf::Cell;
using wolf::PlacedObject;

constexpr std::size_t most_pushwalls_tried = 500;

constexpr Rule wolf_no_exit{
    "no-reachable-exit", Severity::warning, "A player cannot finish the map.",
    "He must reach a victory trigger, a boss whose death ends the episode, or the east or west "
    "face of wall 21. A switch that is also a door's jamb does not work."};

constexpr Rule door_wiped{
    "door-wiped-by-ambush", Severity::note, "A door has ambush floor to its west or north.",
    "The game clears the door away with the ambush markers. It is not drawn and cannot be opened, "
    "but still blocks, which mappers use as an unseen fence. It is a warning if it cuts off the "
    "exit "
    "or a key. Move the ambush a cell away."};

constexpr Rule pushwall_plugs_way{
    "pushwall-plugs-way", Severity::warning,
    "A pushwall on the only way to the exit shuts that way.",
    "It slides two cells, or three in DOS on a fast machine, and stays there. Leave room to walk "
    "round it in both places."};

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

void check_wiped_doors(WolfCheck& check) {
    if (std::ranges::none_of(check.level.doors(), &wolf::Door::is_wiped))
        return;
    const wolf::Reach meant(check.level, {.wiped_doors = false});
    const std::string_view lost = meant.ends_level() && !check.reach.ends_level() ? "the exit"
                                  : meant.keys() != check.reach.keys()            ? "a key"
                                                                                  : "";
    Cells in_the_way;
    Cells fences;
    for (const wolf::Door& door : check.level.doors()) {
        const bool divides = check.reach.contains(door.cell - door.passage) !=
                             check.reach.contains(door.cell + door.passage);
        if (door.is_wiped)
            (divides && !lost.empty() ? in_the_way : fences).push_back(door.cell);
    }
    if (!in_the_way.empty())
        check
            .report(
                door_wiped, in_the_way, "the door",
                fmt::format(
                    "is wiped with the ambush floor beside it and never opens, which cuts off {}; "
                    "move the ambush a cell away",
                    lost))
            .severity = Severity::warning;
    if (!fences.empty())
        check.report(door_wiped, fences, "the door",
                     "is wiped with the ambush floor beside it, so it blocks unseen");
}

std::string describe_plug(const wolf::Plug& plug, Cell pushwall) {
    if (plug.rest == pushwall)
        return "cannot move, and the exit is behind it; clear the cell beyond it";
    return fmt::format("comes to rest at {},{}{}, which shuts the only way to the exit; leave room "
                       "to walk round it",
                       plug.rest.x, plug.rest.y,
                       plug.slide ? fmt::format(" if it slides {} cells", *plug.slide) : "");
}

void check_pushwalls(WolfCheck& check) {
    Cells pushwalls;
    for (const PlacedObject& placed : check.level.objects())
        if (placed.object.kind == WolfObject::Kind::pushwall &&
            check.level.is(placed.cell, wolf::Tile::Kind::wall) &&
            check.reach.contains(placed.cell))
            pushwalls.push_back(placed.cell);
    if (pushwalls.empty() || wolf::Reach(check.level, {.pushwalls = true}).ends_level())
        return;
    if (pushwalls.size() > most_pushwalls_tried) {
        check.findings.push_back(
            cut_short(check.origin, "pushwalls",
                      fmt::format("only the first {} of {} pushwalls were tried",
                                  most_pushwalls_tried, pushwalls.size())));
        pushwalls.resize(most_pushwalls_tried);
    }
    for (const Cell pushwall : pushwalls)
        if (const auto plug = plug_of(check.level, pushwall))
            check.report(pushwall_plugs_way, {pushwall}, "the pushwall",
                         describe_plug(*plug, pushwall));
}

void check_wolf_route(WolfCheck& check) {
    check_wolf_keys(check);
    check_wiped_doors(check);
    const PlacedObject* start = check.level.start();
    if (start == nullptr || !check.reach.contains(start->cell))
        return;
    if (check.reach.ends_level())
        check_pushwalls(check);
    else
        check.report(
            wolf_no_exit, {start->cell}, "the player start",
            "leads to no exit switch, victory trigger or final boss, so the map never ends");
}

constexpr const Rule* wolf_route_rules[] = {&key_missing, &door_wiped, &pushwall_plugs_way,
                                            &wolf_no_exit};

} // namespace

const WolfChecks wolf_route_checks{{"Wolfenstein: keys and the way to the exit", wolf_route_rules},
                                   check_wolf_route};

} // namespace mw::lint
