#include "lint/rules/doom/checks.hpp"

#include "base/text.hpp"
#include "lint/rules/any_game.hpp"
#include "target/doom/things.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

constexpr Rule start_in_void{"start-in-void", Severity::warning,
                             "The start of player 1 is outside the map.",
                             "The player begins in the void and cannot get in. Move the start."};

constexpr Rule tag_leads_nowhere{
    "tag-leads-nowhere", Severity::warning, "A line's special has no sector to act on.",
    "No sector has its tag, so nothing happens. With tag 0, vanilla acts on every untagged sector "
    "and ports on none. It is a note for lights, scrollers and other effects. Tag the sector, or "
    "clear the special."};

constexpr Rule door_without_sector{
    "door-without-sector", Severity::warning, "A manual door's line has nothing behind it.",
    "Such a special moves the sector on the line's back. Using the line does nothing in ports. It "
    "crashes vanilla and Heretic, for which it is an error, unless it is a door's track, which is "
    "used only from within the doorway. It is a note where no player can come. Use a switch "
    "special with a tag."};

constexpr Rule teleporter_without_destination{
    "teleporter-without-destination", Severity::warning, "A teleporter leads nowhere.",
    "No sector with its tag holds a teleport destination, so nothing happens. It is a note if that "
    "is so on some skills only, which is how mappers hold monsters back."};

void check_start(MapCheck& check) {
    const std::vector<const Thing*> starts = starts_of(check.map);
    if (starts.empty() || starts[0]->type != thing::player_start) {
        const bool has_deathmatch =
            !starts.empty() && starts.back()->type == thing::deathmatch_start;
        check
            .report(lint::no_player_start, MapObject(),
                    "has no start for player 1, so {}; place a thing of type 1",
                    has_deathmatch ? "it loads only for deathmatch" : "the game cannot begin")
            .severity = error_if(!has_deathmatch);
    } else if (!check.tree.sector_at(check.map, starts[0]->position)) {
        check.report(start_in_void, {MapObject::thing, int(starts[0] - check.map.things.data())},
                     "is the start of player 1 and lies outside the map; move it into a room");
    }
}

// The skills on which each teleporter's destination is there.
class Destinations {
public:
    explicit Destinations(const MapCheck& check) {
        for (const Thing& one : check.map.things) {
            if (one.type != thing::teleport_destination && one.id == 0)
                continue;
            const Subsector* subsector = check.tree.subsector_at(one.position);
            if (subsector == nullptr)
                continue;
            if (one.id != 0)
                skills_[{one.id, 0}] |= one.skills;
            const std::vector<int>& tags = check.map.sectors[subsector->sector].tags;
            if (tags.empty() && check.map.special_set != SpecialSet::hexen)
                skills_[{0, 0}] |= one.skills;
            for (const int tag : tags) {
                skills_[{one.id, tag}] |= one.skills;
                skills_[{0, tag}] |= one.skills;
            }
        }
    }

    int skills_of(const Action& teleporter) const {
        const auto found = skills_.find({teleporter.thing_id, teleporter.tag});
        return found != skills_.end() ? found->second : 0;
    }

private:
    std::map<std::pair<int, int>, int> skills_; // By thing id and tag, either of which may be 0.
};

void check_teleporter(MapCheck& check, const Trigger& trigger, const Destinations& destinations) {
    const Action& action = trigger.action;
    const int lacking = Thing::every_skill & ~destinations.skills_of(action);
    if (lacking == 0)
        return;
    const std::string fault =
        action.thing_id != 0 ? fmt::format("no thing has id {}", action.thing_id)
        : trigger.tagged.empty() && action.tag != 0
            ? fmt::format("no sector has its tag {}", action.tag)
            : fmt::format("no sector with its tag {} holds a destination", action.tag);
    Finding& finding = check.report(
        teleporter_without_destination, MapObject::line, trigger.lines,
        "is a teleporter, but {}{}, so nothing happens; place a thing of type 14 where "
        "it should lead",
        fault, on_skills(lacking));
    finding.objects.push_back(object("tag", action.tag));
    finding.cause = fmt::format("{} {} {}", action.tag, action.thing_id, lacking);
    if (lacking != Thing::every_skill)
        finding.severity = Severity::note;
}

void report_door_without_sector(MapCheck& check, std::span<const int> lines) {
    const Map& map = check.map;
    const bool quits = check.found.mod->rules().quits_on.door_without_sector &&
                       map.special_set != SpecialSet::hexen;
    Severity severity = Severity::note;
    for (const int line : lines)
        if (check.may_reach({MapObject::line, line})) {
            const bool is_track =
                !map.sectors[*map.sector_beside(map.lines[line], 0)].heights.is_open();
            severity = std::max(severity, error_if(quits && !is_track));
        }
    check
        .report(door_without_sector, MapObject::line, lines,
                "has special {}, which moves the sector behind it, but is one-sided, so {}; use a "
                "special with a tag",
                map.lines[lines[0]].special.number,
                quits ? "using it crashes the game" : "nothing happens")
        .severity = severity;
}

void check_target(MapCheck& check, const Trigger& trigger) {
    const Action& action = trigger.action;
    const int number = check.map.lines[trigger.lines[0]].special.number;
    if (action.is_manual && !trigger.behind) {
        report_door_without_sector(check, trigger.lines);
    } else if (!action.is_manual && trigger.tagged.empty()) {
        Finding& finding =
            action.tag == 0
                ? check.report(tag_leads_nowhere, MapObject::line, trigger.lines,
                               "has special {} but no tag, so it acts on {}; tag it and its sector",
                               number,
                               check.rules.reads_boom_specials && action.kind != Action::Kind::other
                                   ? "nothing"
                                   : "every untagged sector")
                : check.report(
                      tag_leads_nowhere, MapObject::line, trigger.lines,
                      "has special {} and tag {}, which no sector has, so nothing happens; "
                      "tag the sector or clear the special",
                      number, action.tag);
        finding.objects.push_back(object("tag", action.tag));
        if (action.tag != 0)
            finding.cause = std::to_string(action.tag);
        if (action.kind == Action::Kind::other)
            finding.severity = Severity::note;
    }
}

void check_triggers(MapCheck& check) {
    const Destinations destinations(check);
    std::unordered_map<int, int> lines_by_tag;
    for (const Linedef& line : check.map.lines)
        if (line.tag() != 0 && line.sides[1] != no_side)
            ++lines_by_tag[line.tag()];

    for (const Trigger& trigger : check.triggers) {
        if (trigger.action.kind == Action::Kind::teleporter)
            check_teleporter(check, trigger, destinations);
        else if (trigger.action.kind != Action::Kind::line_teleporter)
            check_target(check, trigger);
        else if (lines_by_tag[trigger.action.tag] < 2)
            check.report(teleporter_without_destination, MapObject::line, trigger.lines,
                         "teleports to a line, but no other two-sided line has its tag {}, so "
                         "nothing happens; tag the line that it should lead to",
                         trigger.action.tag);
    }
}

std::string names_of(KeySet keys, std::span<const KeyThing> things) {
    std::vector<std::string_view> names;
    for (std::size_t key = 0; key < things.size(); ++key)
        if ((keys >> key & 1) != 0)
            names.push_back(things[key].name);
    return fmt::format("{}", fmt::join(names, " or "));
}

void check_key(MapCheck& check, KeySet keys, std::span<const int> doors) {
    const std::span<const KeyThing> things = check.found.mod->game().keys;
    int lacking = Thing::every_skill;
    for (const Thing& one : check.map.things)
        for (std::size_t key = 0; key < things.size(); ++key)
            if (one.type == things[key].type && (keys >> key & 1) != 0 && one.in_single_player)
                lacking &= ~one.skills;
    if (lacking == 0)
        return;
    Finding& finding =
        check.report(lint::key_missing, MapObject::line, doors,
                     "needs the {}, which a single player does not find{}; place one or unlock it",
                     names_of(keys, things), on_skills(lacking));
    // Either may hand the key out, or make one of another thing.
    const Mod& mod = *check.found.mod;
    const bool runs_scripts =
        check.map.format != MapFormat::doom || mod.rules().standard == DoomStandard::zdoom;
    if ((runs_scripts && check.is_scripted()) || mod.patches_change_play())
        finding.severity = Severity::note;
}

void check_keys(MapCheck& check) {
    std::map<KeySet, std::vector<int>> doors;
    for (const Trigger& trigger : check.triggers)
        for (const KeySet keys : trigger.action.lock)
            doors[keys].insert(doors[keys].end(), trigger.lines.begin(), trigger.lines.end());
    for (int index = 0; index < std::ssize(check.map.lines); ++index)
        if (const int lock = check.map.lines[index].lock; lock != 0)
            for (const KeySet keys : numbered_lock(lock))
                doors[keys].push_back(index);
    for (const auto& [keys, lines] : doors)
        check_key(check, keys, lines);
}

void check_play(MapCheck& check) {
    check_start(check);
    check_triggers(check);
    if (check.found.mod->game().is_known)
        check_keys(check);
}

constexpr const Rule* play_rules[] = {
    &lint::no_player_start,          &start_in_void,    &tag_leads_nowhere, &door_without_sector,
    &teleporter_without_destination, &lint::key_missing};

} // namespace

const Checks play_checks{{"Doom: starts, tags and keys", play_rules}, check_play};

} // namespace mw::doom
