#include "script/dehacked/play.hpp"

#include "script/dehacked/walk.hpp"

#include <algorithm>

namespace mw::script::dehacked {
namespace {

using doom::ThingFlag;

// MBF21's MAP07BOSS1 to E4M8BOSS.
constexpr int boss_flags = 0x7F << 10;

// What of a thing bears on a map, beside its size and flags.
struct Bearing {
    std::set<const doom::CodePointer*> actions;
    bool shows_key = false;
    bool gives_way = false;

    bool operator==(const Bearing&) const = default;
};

Bearing bearing_of(const Patched& patched, const doom::ThingInfo& thing, const Walk& walk) {
    Bearing bearing;
    for (const Visit& visit : walk.visits) {
        if (visit.frame == nullptr)
            continue;
        const std::string_view pickup = doom::pickup_of(visit.frame->sprite);
        bearing.shows_key |=
            thing.has(ThingFlag::special) && (pickup.ends_with("KEY") || pickup.ends_with("SKU"));
        const doom::CodePointer* action =
            visit.acts ? running_action(patched, *visit.frame) : nullptr;
        if (action != nullptr && action->is_one_of("BossDeath KeenDie BrainDie LineEffect"))
            bearing.actions.insert(action);
        // One that can be shot gives way in any case.
        if (thing.has(ThingFlag::solid) && !thing.has(ThingFlag::shootable))
            bearing.gives_way |= (visit.frame->next == 0 && visit.frame->tics >= 0) ||
                                 (action != nullptr && action->is_one_of("Fall Chase RemoveFlags"));
    }
    return bearing;
}

bool is_player_changed(const Patched& patched) {
    const doom::ThingInfo& player = patched.info.things.at(doom::stock::player);
    return patched.place_of(player.radius) || patched.place_of(player.height) ||
           patched.place_of(player.flags);
}

} // namespace

bool changes_play(const Patched& patched) {
    if (!patched.is_edited())
        return false;
    if (is_player_changed(patched))
        return true;
    const Patched stock(patched.target, patched.rules);
    std::set<int> bearing_things;
    std::set<int> spawned_by_edits;
    std::size_t steps = 0;
    const auto note_spawns = [&](const Walk& walk) {
        steps += walk.visits.size();
        for (const Lead& spawn : walk.spawns)
            if (spawn.cause)
                spawned_by_edits.insert(spawn.number);
    };
    for (const auto& [number, thing] : patched.info.things) {
        const Walk walk = walk_thing(patched, {number});
        note_spawns(walk);
        const Bearing bearing = bearing_of(patched, thing, walk);
        const auto original = stock.info.things.find(number);
        const Bearing before =
            original == stock.info.things.end()
                ? Bearing()
                : bearing_of(stock, original->second, walk_thing(stock, {number}));
        if (bearing != before || (thing.mbf21_flags & boss_flags) != 0 || steps > max_walk_steps)
            return true;
        if (bearing != Bearing())
            bearing_things.insert(number);
    }
    for (const auto& [number, weapon] : patched.info.weapons)
        note_spawns(walk_weapon(patched, number));
    return std::ranges::any_of(spawned_by_edits,
                               [&](int thing) { return bearing_things.contains(thing); });
}

} // namespace mw::script::dehacked
