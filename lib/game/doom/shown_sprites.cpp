#include "game/doom/shown_sprites.hpp"

#include "script/dehacked/walk.hpp"

#include <set>

namespace mw::doom {

std::optional<NameSet> shown_sprites(const Mod& mod) try {
    const std::vector<FoundMap> maps = mod.maps();
    if (maps.empty() || !mod.game().reads_dehacked || !mod.unread_things().empty())
        return std::nullopt;
    std::set<int> placed;
    for (const FoundMap& found : maps)
        for (const Thing& one : read_map(found).things)
            placed.insert(one.type);

    const script::dehacked::Patched& patched = mod.patches();
    NameSet sprites;
    std::vector<int> ahead;
    std::set<int> met;
    std::size_t steps = 0;
    const auto add = [&](const script::dehacked::Walk& walk) {
        steps += walk.visits.size();
        for (const script::dehacked::Visit& visit : walk.visits)
            if (visit.frame != nullptr && patched.info.sprites.contains(visit.frame->sprite))
                sprites.insert(std::string_view(patched.info.sprites.at(visit.frame->sprite)));
        for (const script::dehacked::Lead& spawn : walk.spawns)
            ahead.push_back(spawn.number);
    };
    for (const auto& [number, weapon] : patched.info.weapons)
        add(walk_weapon(patched, number));
    for (const auto& [number, thing] : patched.info.things)
        if (thing.type <= 0 || placed.contains(thing.type))
            ahead.push_back(number);
    while (!ahead.empty() && steps < script::dehacked::max_walk_steps) {
        const int number = ahead.back();
        ahead.pop_back();
        if (patched.info.things.contains(number) && met.insert(number).second)
            add(walk_thing(patched, {number}));
    }
    return ahead.empty() ? std::optional(sprites) : std::nullopt;
} catch (const Error&) {
    return std::nullopt;
}

} // namespace mw::doom
