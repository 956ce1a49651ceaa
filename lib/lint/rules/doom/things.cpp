#include "lint/rules/doom/checks.hpp"

#include "base/text.hpp"
#include "target/doom/standards.hpp"
#include "target/doom/things.hpp"

#include <algorithm>

namespace mw::doom {

const Rule needs_id24{
    "needs-id24", Severity::note, "A map has a thing or a line special of ID24's.",
    "dsda-doom 0.25 and Woof 10 skip these and play on. Say in the release's text that it "
    "needs an ID24 port."};

namespace {

constexpr Rule unknown_thing{
    "unknown-thing", Severity::error, "A map has things of a type that the game lacks.",
    "Vanilla quits when one is due to spawn. The Boom ports leave it out, so for them it is a "
    "warning. A thing for multiplayer alone is one severity lower, and a note if the map has no "
    "starts for that. ZDoom's many types, and mods with DECORATE or ZScript, are not checked."};

constexpr Rule monster_of_doom2{
    "monster-of-doom2", Severity::warning, "A map of the first game has one of Doom II's monsters.",
    "The ports leave it out. Vanilla also drops every thing that is stored after it, which is an "
    "error if the start of player 1 is among them. Delete it, or make the map for Doom II."};

constexpr Rule too_few_starts{
    "too-few-starts", Severity::warning, "A map has some starts for multiplayer, but not enough.",
    "The engines quit in a deathmatch with fewer than four things of type 11, even with two "
    "players, and in a co-operative game if a player has no start. Add the rest, or delete those "
    "that are there."};

constexpr Rule spawner_without_target{
    "spawner-without-target", Severity::error, "A spawn shooter has no spawn spot to shoot at.",
    "Vanilla quits when it wakes. Place a thing of type 87, on the same skills."};

constexpr Rule too_many_spots{"too-many-spots", Severity::error,
                              "A Heretic map has over 8 ambient sounds, maces or boss spots.",
                              "The game quits on loading the map. Delete some."};

constexpr int spawn_spot = 87;
constexpr int spawn_shooter = 89;

template <typename Predicate>
std::vector<int> things_where(const Map& map, Predicate holds) {
    std::vector<int> found;
    for (int index = 0; index < std::ssize(map.things); ++index)
        if (holds(map.things[index]))
            found.push_back(index);
    return found;
}

std::vector<int> things_of_type(const Map& map, int type) {
    return things_where(map, [&](const Thing& one) { return one.type == type; });
}

// Returns how many things the engine reads.
int check_absent_monsters(MapCheck& check) {
    const Mod& mod = *check.found.mod;
    const std::vector<int> monsters = things_where(check.map, [&](const Thing& one) {
        return std::ranges::count(mod.game().absent_monsters, one.type) > 0;
    });
    const int count = static_cast<int>(check.map.things.size());
    if (monsters.empty())
        return count;
    const int type = check.map.things[monsters[0]].type;
    if (mod.rules().release.skips_absent_monsters) {
        check.report(monster_of_doom2, MapObject::thing, monsters,
                     "is of Doom II's type {}, so {} leaves it out; delete it", type,
                     check.target.title);
        return count;
    }
    const std::vector<int> starts = things_of_type(check.map, thing::player_start);
    const bool loses_start = !starts.empty() && starts[0] > monsters[0];
    check
        .report(monster_of_doom2, MapObject::thing, monsters,
                "is of Doom II's type {}, so {} drops it and the {} after it{}; delete it", type,
                check.target.title, counted(count - monsters[0] - 1, "thing"),
                loses_start ? ", and quits for want of a start" : "")
        .severity = error_if(loses_start);
    return monsters[0];
}

bool is_unknown(const MapCheck& check, const Thing& one) {
    const Mod& mod = *check.found.mod;
    const bool is_negative = one.type > INT16_MAX;
    const bool is_start =
        one.type <= thing::last_player_start || one.type == thing::deathmatch_start;
    if (one.skills == 0 || is_start || is_negative || mod.things().find(one.type) != nullptr)
        return false;
    // What editors and ZDoom put there is not missed.
    return mod.rules().quits_on.unknown_thing ||
           (!is_marker(one.type) && effect_of_thing(one.type) == Effect::none);
}

void report_unknown_things(MapCheck& check, int type, std::span<const int> things) {
    const bool quits = check.found.mod->rules().quits_on.unknown_thing;
    const bool is_met_alone = std::ranges::any_of(
        things, [&](int index) { return check.map.things[index].in_single_player; });
    Finding& finding = check.report(
        unknown_thing, MapObject::thing, things,
        "is of type {}, which the game lacks, so {} {}{}; delete it or change its type", type,
        check.target.title, quits ? "quits" : "leaves it out",
        is_met_alone ? "" : " in multiplayer");
    finding.objects.push_back(object("type", type));
    finding.severity =
        is_met_alone ? error_if(quits) : warning_if(quits && starts_of(check.map).size() > 1);
}

void check_thing_types(MapCheck& check, int count) {
    std::map<int, std::vector<int>> unknown;
    std::vector<int> of_id24;
    for (int index = 0; index < count; ++index) {
        const Thing& one = check.map.things[index];
        if (is_unknown(check, one))
            unknown[one.type].push_back(index);
        else if (standard_of_thing(one.type) == DoomStandard::id24)
            of_id24.push_back(index);
    }
    for (const auto& [type, things] : unknown)
        report_unknown_things(check, type, things);
    if (!of_id24.empty())
        check.report(needs_id24, MapObject::thing, of_id24,
                     "is of type {}, which only an ID24 port spawns",
                     static_cast<std::int16_t>(check.map.things[of_id24[0]].type));
}

void check_multiplayer_starts(MapCheck& check) {
    constexpr int least_deathmatch_starts = 4;
    const std::vector<int> deathmatch = things_of_type(check.map, thing::deathmatch_start);
    if (!deathmatch.empty() && deathmatch.size() < least_deathmatch_starts)
        check.report(too_few_starts, MapObject::thing, deathmatch,
                     "is a deathmatch start, but the game quits in a deathmatch with fewer than "
                     "{}; add {} more",
                     least_deathmatch_starts, least_deathmatch_starts - deathmatch.size());

    std::vector<int> present;
    std::vector<int> lacking;
    for (int player = 2; player <= thing::last_player_start; ++player) {
        const std::vector<int> starts = things_of_type(check.map, player);
        if (starts.empty())
            lacking.push_back(player);
        else
            present.push_back(starts.back());
    }
    if (!present.empty() && !lacking.empty())
        check.report(too_few_starts, {MapObject::thing, present[0]},
                     "is a co-operative start, but there is none for player {0}, so the game "
                     "quits if that player joins; place a thing of type {0}",
                     fmt::join(lacking, " or "));
}

void check_spawn_spots(MapCheck& check) {
    const Mod& mod = *check.found.mod;
    const ThingKind* kind = mod.things().find(spawn_shooter);
    if (!mod.rules().quits_on.spawner_without_target || mod.game().has_episodes ||
        kind == nullptr || mod.patches().is_edited())
        return;
    int skills = 0;
    for (const Thing& one : check.map.things)
        skills |= one.type == spawn_spot && one.in_single_player ? one.skills : 0;
    const std::vector<int> shooters = things_where(check.map, [&](const Thing& one) {
        return one.type == spawn_shooter && one.in_single_player && (one.skills & ~skills) != 0;
    });
    if (!shooters.empty())
        check.report(spawner_without_target, MapObject::thing, shooters,
                     "is a spawn shooter with no spawn spot, so {} quits when it wakes; place a "
                     "thing of type {}",
                     check.target.title, spawn_spot);
}

void check_spot_limit(MapCheck& check, const SpotLimit& limit) {
    for (const int skill : {Thing::hard, Thing::medium, Thing::easy}) {
        const std::vector<int> spots = things_where(check.map, [&](const Thing& one) {
            return one.type >= limit.first_type && one.type <= limit.last_type &&
                   (!limit.heeds_skill || (one.in_single_player && (one.skills & skill) != 0));
        });
        if (std::ssize(spots) > limit.most) {
            check
                .report(too_many_spots, {MapObject::thing, spots[limit.most]},
                        "is one of {}, and the game quits with more than {}; delete some",
                        counted(spots.size(), limit.noun), limit.most)
                .amount = spots.size();
            return;
        }
    }
}

void check_things(MapCheck& check) {
    const Mod& mod = *check.found.mod;
    if (!mod.game().is_known || !mod.rules().release.takes_lumps_as_doom_does)
        return;
    check_multiplayer_starts(check);
    if (check.map.format != MapFormat::doom)
        return;
    const int count = check_absent_monsters(check);
    for (const SpotLimit& limit : mod.game().spot_limits)
        check_spot_limit(check, limit);
    if (mod.unread_things().empty()) {
        check_thing_types(check, count);
        check_spawn_spots(check);
    }
}

constexpr const Rule* thing_rules[] = {&unknown_thing,  &monster_of_doom2,       &needs_id24,
                                       &too_few_starts, &spawner_without_target, &too_many_spots};

} // namespace

const Checks thing_checks{{"Doom: things", thing_rules}, check_things};

} // namespace mw::doom
