#include "lint/rules/doom/checks.hpp"

#include "base/text.hpp"
#include "play/doom/mod_rules.hpp"
#include "play/doom/monsters.hpp"
#include "play/doom/places.hpp"
#include "play/doom/reasons.hpp"

namespace mw::doom {
namespace {

constexpr Rule monster_stuck{
    "monster-stuck", Severity::warning, "A monster can never take a step.",
    "A wall, a low ceiling, the edge of a ledge or another thing stops all eight of its moves. A "
    "stuck monster does not attack either. Move it clear."};

constexpr Rule closet_dead{
    "closet-dead", Severity::warning, "Monsters wait where no player ever meets them.",
    "Their closet never opens, its teleporter has no destination, or nothing wakes them, so the "
    "map cannot be finished with all kills. A monster in a blind closet wakes only by sound, and "
    "only if it is not deaf."};

constexpr Rule thing_in_void{"thing-in-void", Severity::warning,
                             "A monster or an item lies outside the map.",
                             "It cannot be killed or taken. Move it into a room, or delete it."};

constexpr Rule thing_on_no_skill{"thing-on-no-skill", Severity::warning,
                                 "A monster or an item never appears.",
                                 "It has none of the three skill flags. Set them, or delete it."};

constexpr Rule start_blocked{
    "start-blocked", Severity::warning, "A player who begins at a start cannot move.",
    "The start overlaps a wall or a decoration, or its ceiling is too low. Move it clear."};

constexpr Rule stray_start{
    "stray-start", Severity::warning, "A second start of player 1 stands in the open.",
    "Each but the last spawns a voodoo doll, and whatever hurts it hurts the player. One that no "
    "belt or teleporter acts on is usually left over from testing. Delete it."};

constexpr Rule item_jumps{
    "item-jumps", Severity::warning, "An item jumps onto a ledge when a sector nearby moves.",
    "It spawns on the floor under its centre, but its box of 40 units overlaps a higher floor, "
    "and the engine lifts it there when it next fits things in. Move it 20 units from the ledge."};

bool is_monster_or_item(const Body& body) {
    return body.is_monster() || body.kind == Body::item;
}

std::string describe(const PlayMap& play_map, Hold hold) {
    switch (hold.kind) {
    case Hold::wall:
        return "in a wall";
    case Hold::ceiling:
        return "under too low a ceiling";
    case Hold::ledge:
        return "over the edge of a ledge";
    case Hold::thing:
        break;
    }
    return fmt::format("in the {} (thing {})", play_map.bodies[hold.holder].name, hold.holder);
}

// Returns those in the void.
std::set<int> check_lost_things(MapCheck& check, const PlayMap& play_map) {
    // From which an item is still taken through a wall.
    constexpr int snatching_distance = 36;
    std::set<int> in_void;
    std::vector<int> on_no_skill;
    for (int thing = 0; thing < std::ssize(play_map.bodies); ++thing) {
        const Thing& one = check.map.things[thing];
        const Body& body = play_map.bodies[thing];
        if (!is_monster_or_item(body))
            continue;
        if (one.skills == 0)
            on_no_skill.push_back(thing);
        else if (is_in_void(play_map, one.position) &&
                 (body.is_monster() || !play_map.any_line_under(one.position, snatching_distance,
                                                                [](int) { return true; })))
            in_void.insert(thing);
    }
    if (!on_no_skill.empty())
        check
            .report(thing_on_no_skill, MapObject::thing, on_no_skill,
                    "has no skill flag, so the {} never appears; set its skills or delete it",
                    play_map.bodies[on_no_skill[0]].name)
            .lists_faults = true;
    if (!in_void.empty())
        check
            .report(thing_in_void, MapObject::thing, std::vector(in_void.begin(), in_void.end()),
                    "lies outside the map, where no player gets at the {}; move it into a room",
                    play_map.bodies[*in_void.begin()].name)
            .lists_faults = true;
    return in_void;
}

// `known` are the things whose fault has been told, and gains these.
void check_stuck(MapCheck& check, const PlayMap& play_map, const Travels& travels,
                 std::set<int>& known) {
    std::map<int, int> huddles; // By thing, the first that was found stuck in its huddle.
    for (const auto& [thing, skills, hold] : stuck_monsters(play_map, travels)) {
        if (!known.insert(thing).second)
            continue;
        Finding& finding =
            check.report(monster_stuck, {MapObject::thing, thing},
                         "is stuck {}{}, so the {} can neither move nor attack; move it clear",
                         describe(play_map, hold), on_skills(skills), play_map.bodies[thing].name);
        if (hold.kind == Hold::thing) {
            finding.objects.push_back(object("thing", hold.holder));
            known.insert(hold.holder);
            // Those of one huddle hold one another.
            finding.cause = std::to_string(huddles.try_emplace(hold.holder, thing).first->second);
            huddles.try_emplace(thing, huddles.at(hold.holder));
        }
    }
}

void check_starts(MapCheck& check, const PlayMap& play_map, const Travels& travels) {
    for (const Thing* start : starts_of(check.map)) {
        const int thing = static_cast<int>(start - check.map.things.data());
        // A belt frees it, and player 1 in the void is start-in-void's.
        if (play_map.is_belt[play_map.sector_at(start->position)] ||
            (start->type == thing::player_start &&
             !check.tree.sector_at(check.map, start->position)))
            continue;
        const std::string whose = start->type == thing::deathmatch_start
                                      ? "a deathmatch start"
                                      : fmt::format("the start of player {}", start->type);
        if (is_in_void(play_map, start->position))
            check.report(start_blocked, {MapObject::thing, thing},
                         "is {} and lies outside the map; move it into a room", whose);
        else if (const std::optional<Hold> hold = hold_on_start(play_map, travels, thing))
            check.report(start_blocked, {MapObject::thing, thing},
                         "is {} and is stuck {}, so that player cannot move; move it clear", whose,
                         describe(play_map, *hold));
    }
}

void check_dolls(MapCheck& check, const Playthrough& play) {
    const PlayMap& play_map = play.play_map();
    for (const int doll : std::span(play_map.starts).first(play_map.starts.size() - 1)) {
        if (is_stray_doll(play, doll))
            check
                .report(stray_start, {MapObject::thing, doll},
                        "is a second start of player 1, so a voodoo doll stands there while the "
                        "player begins at thing {}; delete one",
                        play_map.starts.back())
                .objects.push_back(object("thing", play_map.starts.back()));
    }
}

void report_closet(MapCheck& check, const Playthrough& play, const Closet& closet, int skills) {
    Reason reason;
    if (closet.fault == Closet::never_opens) {
        reason = why_unreached(play, {&closet.area, 1});
        reason.predicate = "its closet " + reason.predicate;
    } else if (closet.fault == Closet::teleporter_barred) {
        reason = {fmt::format("it can never step over the line of its teleporter (line {})",
                              *closet.teleporter),
                  {object("line", *closet.teleporter)}};
    } else if (closet.fault == Closet::no_landing) {
        reason = {fmt::format("its teleporter (line {}) has no destination", *closet.teleporter),
                  {object("line", *closet.teleporter)}};
        for (const int landing :
             play.play_map().landings(check.map.lines[*closet.teleporter].tag()))
            reason.objects.push_back(object("thing", landing));
    } else {
        reason = {closet.fault == Closet::deaf
                      ? "it is deaf and cannot see a player, so it never wakes"
                      : "no sound reaches its closet, so it never wakes"};
    }
    Finding& finding = check.report(closet_dead, MapObject::thing, closet.monsters,
                                    "is a monster that no player meets{}: {}", on_skills(skills),
                                    reason.predicate);
    finding.objects.insert(finding.objects.end(), reason.objects.begin(), reason.objects.end());
}

void check_closets(MapCheck& check, const Play& play, const std::set<int>& known) {
    struct Found {
        Closet closet;
        const Playthrough* playthrough;
        int skills = 0;
    };
    std::map<std::pair<Face, Closet::Fault>, Found> found;
    for (const auto& [skills, playthrough] : play.by_skills()) {
        if (!playthrough.finish())
            continue;
        for (Closet& closet : dead_closets(playthrough, skills)) {
            std::erase_if(closet.monsters, [&](int thing) { return known.contains(thing); });
            for (const int thing : closet.monsters)
                found.try_emplace({closet.area, closet.fault}, Found{closet, &playthrough})
                    .first->second.skills |= skills & check.map.things[thing].skills;
        }
    }
    for (const auto& [name, one] : found)
        report_closet(check, *one.playthrough, one.closet, one.skills);
}

void check_items(MapCheck& check, const Playthrough& play) {
    const PlayMap& play_map = play.play_map();
    std::map<std::pair<int, int>, std::pair<ItemJump, std::vector<int>>> by_step;
    for (int thing = 0; thing < std::ssize(play_map.bodies); ++thing)
        if (play_map.bodies[thing].kind == Body::item && play_map.spawns(thing, Thing::every_skill))
            if (const std::optional<ItemJump> jump = jump_of_item(play, thing))
                by_step.try_emplace({jump->ledge, jump->rise}, *jump, std::vector<int>())
                    .first->second.second.push_back(thing);
    for (const auto& [step, items] : by_step)
        check
            .report(item_jumps, MapObject::thing, items.second,
                    "is an item that overlaps sector {}, and jumps {} up to its height when sector "
                    "{} moves; move it away from the ledge",
                    items.first.ledge, items.first.rise, items.first.mover)
            .lists_faults = true;
}

void check_placement(MapCheck& check) {
    if (doubt_of_play(check.map, check.found))
        return;
    check.ask_play([&](const Play& play) {
        const Travels travels = all_travels(play.play_map());
        std::set<int> known = check_lost_things(check, play.play_map());
        check_stuck(check, play.play_map(), travels, known);
        check_starts(check, play.play_map(), travels);
        if (play.by_skills().empty())
            return;
        check_closets(check, play, known);
        check_dolls(check, play.by_skills().front().playthrough);
        check_items(check, play.by_skills().front().playthrough);
    });
}

constexpr const Rule* placement_rules[] = {&monster_stuck,     &closet_dead,   &thing_in_void,
                                           &thing_on_no_skill, &start_blocked, &stray_start,
                                           &item_jumps};

} // namespace

const Checks placement_checks{{"Doom: where things stand", placement_rules}, check_placement};

} // namespace mw::doom
