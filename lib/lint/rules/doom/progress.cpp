#include "lint/rules/doom/checks.hpp"

#include "base/text.hpp"
#include "play/doom/mod_rules.hpp"
#include "play/doom/places.hpp"
#include "play/doom/reasons.hpp"
#include "play/doom/route.hpp"
#include "play/doom/touch.hpp"
#include "play/doom/traps.hpp"

namespace mw::doom {
namespace {

constexpr Rule exit_unreachable{"exit-unreachable", Severity::error,
                                "On some skill, a single player can reach no exit.",
                                "Every step, jump, switch, key, teleporter, voodoo doll and boss "
                                "was tried, more generously than the engine allows. The message "
                                "names the first thing in the way; the plan in --report shades "
                                "what cannot be reached."};

constexpr Rule no_exit{
    "no-exit", Severity::error, "A map has monsters and no exit of any kind.",
    "It cannot be finished. Add an exit line, a sector of type 11 or a boss brain. A map with no "
    "monsters is taken for a closing map or a deathmatch arena."};

constexpr Rule play_not_judged{
    "play-not-judged", Severity::note, "Whether the map can be played through was not checked.",
    "The playthrough knows Doom's map format and Doom's, Boom's and MBF21's specials. Scripts, "
    "other games and DeHackEd code can change any of its answers, so it gives none."};

constexpr Rule player_trapped{
    "player-trapped", Severity::warning, "A player can get into a place and never out.",
    "Nothing there hurts, so the only way on is to load a saved game. Add steps, a lift, a switch "
    "or a teleporter, fence the place off, or give it a damaging floor."};

constexpr Rule secret_unreachable{
    "secret-unreachable", Severity::warning, "A secret sector can never be counted.",
    "It counts when the player's centre is in it and their feet are on its floor, so the map "
    "cannot be finished with all secrets. Open a way to it, widen it, or clear its special."};

constexpr Rule use_blocked{
    "use-blocked", Severity::warning, "Another line takes the use key from a switch or door.",
    "The key stops at the first line that has any special, even one that is walked over. Move "
    "that line over 16 units away, or in Boom give it the flag that passes use on."};

constexpr Rule door_locks_differ{
    "door-locks-differ", Severity::warning, "The sides of a door need different keys.",
    "A player who comes through with one key may not get back. Give both sides the same special."};

constexpr Rule landing_absent{
    "landing-absent", Severity::warning,
    "A teleporter that a player can reach has no destination on some skill.",
    "The thing of type 14 lacks a skill's flag, or is for multiplayer only, so there the "
    "teleporter does nothing. Give it all three skills and clear its multiplayer flag."};

constexpr Rule boss_absent{
    "boss-absent", Severity::warning, "Sectors wait for a boss that the map lacks on some skill.",
    "Tags 666 and 667 move when the last boss or Keen dies. With none spawned they never do. Give "
    "one of them the missing skill."};

void add_objects(Finding& finding, std::span<const Object> objects) {
    for (const Object& one : objects)
        if (std::ranges::count(finding.objects, one) == 0)
            finding.objects.push_back(one);
}

Face area_of_sector(const PlayMap& play_map, int sector) {
    const int line = play_map.links.lines_of(sector)[0];
    return play_map.areas.area_of(face_of(line, play_map.sector_of(line, 0) == sector ? 0 : 1));
}

// Lines and sectors. A boss that ends the map always can, if it is there.
std::vector<MapObject> exits_of(const PlayMap& play_map) {
    std::vector<MapObject> exits;
    for (int line = 0; line < std::ssize(play_map.specials); ++line)
        if (play_map.specials[line] && play_map.specials[line]->trigger == nullptr)
            exits.push_back({MapObject::line, line});
    for (int sector = 0; sector < std::ssize(play_map.map.sectors); ++sector)
        if (sector_special::ends_map(play_map.map.sectors[sector].special) &&
            !play_map.links.lines_of(sector).empty())
            exits.push_back({MapObject::sector, sector});
    return exits;
}

void report_no_exit(MapCheck& check, const PlayMap& play_map, int skills) {
    for (int thing = 0; thing < std::ssize(play_map.bodies); ++thing)
        if (play_map.bodies[thing].is_monster() && play_map.spawns(thing, skills)) {
            check.report(no_exit, MapObject(),
                         "has monsters but no exit{}, so it cannot be finished; add one",
                         on_skills(skills));
            return;
        }
}

void check_exits(MapCheck& check, const Play& play) {
    const PlayMap& play_map = play.play_map();
    int failing = 0;
    const Playthrough* first = nullptr;
    for (const auto& [skills, playthrough] : play.by_skills())
        if (!playthrough.finish()) {
            failing |= skills;
            first = first != nullptr ? first : &playthrough;
        }
    if (first == nullptr)
        return;
    const std::vector<MapObject> exits = exits_of(play_map);
    if (exits.empty()) {
        report_no_exit(check, play_map, failing);
        return;
    }
    std::vector<Face> areas;
    areas.reserve(exits.size());
    for (const MapObject exit : exits)
        areas.push_back(exit.kind == MapObject::line
                            ? play_map.areas.area_of(face_of(exit.index, 0))
                            : area_of_sector(play_map, exit.index));
    const Reason reason = why_unreached(*first, areas);
    Finding& finding = check.report(exit_unreachable, exits[reason.nearest],
                                    "is the nearest exit, and the map cannot be finished{}: it {}",
                                    on_skills(failing), reason.predicate);
    add_objects(finding, reason.objects);
    // Arenas often have an exit that only their deathmatch starts lead to.
    if (std::ranges::count(check.map.things, thing::deathmatch_start, &Thing::type) > 0 &&
        std::ranges::none_of(play_map.bodies, &Body::is_monster))
        finding.severity = Severity::note;
}

void check_traps(MapCheck& check, const Playthrough& play) {
    constexpr std::size_t most_sectors = 12;
    for (const Trap& trap : find_traps(play)) {
        Finding& finding =
            trap.shut_by
                ? check.report(player_trapped, {MapObject::line, *trap.shut_by},
                               "shuts a door behind the player, who can then neither open it nor "
                               "finish the map; add a switch, or let the door open again")
                : check.report(player_trapped, {MapObject::sector, trap.sectors[0]},
                               "can be entered near ({}, {}) but not left, and does not kill; add "
                               "a way out or a damaging floor",
                               trap.place.x, trap.place.y);
        if (!trap.shut_by)
            finding.map_position = {trap.place.x, trap.place.y};
        for (const int sector :
             std::span(trap.sectors).first(std::min(trap.sectors.size(), most_sectors)))
            add_objects(finding, {{object("sector", sector)}});
    }
}

void check_secret(MapCheck& check, const Play& play, int sector) {
    if (check.links.lines_of(sector).empty()) {
        check.report(secret_unreachable, {MapObject::sector, sector},
                     "is a secret with no lines, so it can never be counted; delete it");
        return;
    }
    int failing = 0;
    const Playthrough* first = nullptr;
    for (const auto& [skills, playthrough] : play.by_skills())
        if (playthrough.finish() && !can_stand_in(playthrough, sector)) {
            failing |= skills;
            first = first != nullptr ? first : &playthrough;
        }
    if (first == nullptr)
        return;
    const Face area = area_of_sector(play.play_map(), sector);
    const Reason reason = first->entered()[area]
                              ? Reason{"is too narrow or low for a player to stand on its floor"}
                              : why_unreached(*first, {&area, 1});
    add_objects(check.report(secret_unreachable, {MapObject::sector, sector},
                             "is a secret that can never be counted{}: it {}", on_skills(failing),
                             reason.predicate),
                reason.objects);
}

// Whether another line that a player sets off moves all that this one does.
bool has_other_trigger(const Playthrough& play, int line) {
    const PlayMap& play_map = play.play_map();
    const Trigger* own = play_map.specials[line]->trigger;
    play_map.spend(play.deeds().size());
    return own != nullptr && std::ranges::any_of(play.deeds(), [&](const Deed& deed) {
               const Trigger* other =
                   deed.kind == Deed::line ? play_map.specials[deed.index]->trigger : nullptr;
               return other != nullptr && deed.index != line &&
                      std::ranges::includes(other->sectors(), own->sectors());
           });
}

// Whether the line that takes the use key is there by design, or soon out of the way.
bool is_harmless_before(const Playthrough& play, int taker, int line) {
    const PlayMap& play_map = play.play_map();
    const std::optional<SpecialLine>& special = play_map.specials[taker];
    const Trigger* wanted = play_map.specials[line]->trigger;
    if (!special)
        return false;
    // No one stays between an exit or a teleporter and the switch.
    if (special->trigger == nullptr || is_teleporter(*special))
        return true;
    const std::span<const int> moved = special->trigger->sectors();
    if (wanted != nullptr && special->trigger->action.kind == wanted->action.kind &&
        std::ranges::equal(moved, wanted->sectors()))
        return true;
    // A line that works once then loses its special.
    if (special->activation.is_repeatable)
        return false;
    if (special->activation.way != Activation::use)
        return has_other_trigger(play, line);
    return !play_map.is_solid(taker) && std::ranges::count(moved, play_map.sector_of(taker, 1)) > 0;
}

void check_switches(MapCheck& check, const Playthrough& play) {
    const PlayMap& play_map = play.play_map();
    const auto is_switch = [&](int line) {
        const std::optional<SpecialLine>& special = play_map.specials[line];
        return special && special->activation.way == Activation::use &&
               (special->trigger == nullptr || !special->trigger->sectors().empty());
    };
    std::map<int, int> takers;
    std::set<std::pair<const Trigger*, int>> usable; // With the sector from which it is used.
    for (int line = 0; line < std::ssize(play_map.specials); ++line) {
        if (!is_switch(line) || !play.has_fired(line))
            continue;
        const std::optional<int> taker = line_before_switch(play, line);
        if (taker && !is_harmless_before(play, *taker, line))
            takers[line] = *taker;
        else
            usable.insert({play_map.specials[line]->trigger, play_map.sector_of(line, 0)});
    }
    for (const auto& [line, taker] : takers)
        if (usable.insert({play_map.specials[line]->trigger, play_map.sector_of(line, 0)}).second)
            check
                .report(use_blocked, {MapObject::line, line},
                        "works the {}, but line {} (special {}) lies just before it and takes the "
                        "use key; move that line away",
                        name_of_special(play_map, line), taker,
                        check.map.lines[taker].special.number)
                .objects.push_back(object("line", taker));
}

void check_locks(MapCheck& check, const PlayMap& play_map) {
    std::map<int, const Trigger*> first_lock; // By the door's sector.
    for (const Trigger& trigger : check.triggers) {
        if (!trigger.behind || trigger.action.lock.empty() || !play_map.specials[trigger.lines[0]])
            continue;
        const Trigger& first = *first_lock.try_emplace(*trigger.behind, &trigger).first->second;
        if (name_of_special(play_map, first.lines[0]) !=
            name_of_special(play_map, trigger.lines[0]))
            check
                .report(door_locks_differ, {MapObject::line, trigger.lines[0]},
                        "is a {}, but its other side (line {}) is a {}; give both the same lock",
                        name_of_special(play_map, trigger.lines[0]), first.lines[0],
                        name_of_special(play_map, first.lines[0]))
                .objects.push_back(object("line", first.lines[0]));
    }
}

void check_landings(MapCheck& check, const Play& play) {
    const PlayMap& play_map = play.play_map();
    std::map<int, std::pair<int, int>> dead; // By tag: a line, and the skills.
    for (const auto& [skills, playthrough] : play.by_skills())
        for (const Deed& deed : playthrough.deeds()) {
            if (deed.kind != Deed::line || deed.doer != Deed::player || !playthrough.finish())
                continue;
            const Trigger* trigger = play_map.specials[deed.index]->trigger;
            if (trigger != nullptr && trigger->action.kind == Action::Kind::teleporter &&
                !play_map.landing(trigger->action.tag, skills))
                dead.try_emplace(trigger->action.tag, deed.index, 0).first->second.second |= skills;
        }
    // With no landing at all, it is teleporter-without-destination's.
    for (const auto& [tag, where] : dead)
        if (const std::span<const int> landings = play_map.landings(tag); !landings.empty())
            check
                .report(landing_absent, {MapObject::line, where.first},
                        "is a teleporter whose destination (thing {}) is not there for a single "
                        "player{}, so nothing happens; fix the thing's flags",
                        landings[0], on_skills(where.second))
                .objects.push_back(object("thing", landings[0]));
}

void check_bosses(MapCheck& check, const Playthrough& play) {
    const PlayMap& play_map = play.play_map();
    const Travels& travels = play.travels();
    for (const BossAction& boss : play_map.bosses) {
        std::vector<int> things;
        int lacking = Thing::every_skill;
        for (int thing = 0; thing < std::ssize(check.map.things); ++thing)
            if (check.map.things[thing].type == boss.type &&
                play_map.spawns(thing, Thing::every_skill)) {
                things.push_back(thing);
                lacking &= ~check.map.things[thing].skills;
            }
        const std::span<const int> sectors = check.links.tagged(boss.tag);
        if (things.empty() &&
            std::ranges::any_of(sectors, [&](int sector) { return !travels[sector].moves(); }))
            check.report(
                boss_absent, MapObject::sector, sectors,
                "has tag {}, which on {} moves when the last {} dies, but the map has none; "
                "place one, or move the tag with a line",
                boss.tag, check.found.name, play_map.rules.body_of(boss.type).name);
        else if (lacking != 0 && !things.empty() && !sectors.empty())
            check
                .report(boss_absent, {MapObject::sector, sectors[0]},
                        "has tag {} and moves when the last {} dies, but there is none{}; give "
                        "thing {} every skill",
                        boss.tag, play_map.bodies[things[0]].name, on_skills(lacking), things[0])
                .objects.push_back(object("thing", things[0]));
    }
}

void check_progress(MapCheck& check) {
    if (const std::optional<std::string> doubt = doubt_of_play(check.map, check.found)) {
        check.report(play_not_judged, MapObject(),
                     "was not checked for exits, traps, secrets and monsters, since {}", *doubt);
        return;
    }
    check.ask_play([&](const Play& play) {
        check_exits(check, play);
        check_locks(check, play.play_map());
        if (!play.by_skills().empty())
            check_bosses(check, play.by_skills().front().playthrough);
        // Where the way to the exit is cut, much else is too, for the same reason.
        const auto finished = std::ranges::find_if(play.by_skills(), [](const Play::OnSkills& one) {
            return one.playthrough.finish().has_value();
        });
        if (finished == play.by_skills().end())
            return;
        check_landings(check, play);
        for (int sector = 0; sector < std::ssize(check.map.sectors); ++sector)
            if (sector_special::is_secret(check.map.sectors[sector].special))
                check_secret(check, play, sector);
        check_switches(check, finished->playthrough);
        check_traps(check, finished->playthrough);
    });
}

constexpr const Rule* progress_rules[] = {&exit_unreachable,   &no_exit,     &player_trapped,
                                          &secret_unreachable, &use_blocked, &door_locks_differ,
                                          &landing_absent,     &boss_absent, &play_not_judged};

} // namespace

const Checks progress_checks{{"Doom: playing a map through", progress_rules}, check_progress};

} // namespace mw::doom
