#include "script/ded/checks.hpp"

#include "base/spelling.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <set>

namespace mw::script::ded {
namespace {

constexpr std::string_view action_prefix = "A_";

std::unordered_set<Name> actions_of(const DoomsdayPlugin& plugin) {
    std::unordered_set<Name> actions;
    for (const std::string_view action : split_words(plugin.actions))
        actions.emplace(std::string(action_prefix).append(action));
    return actions;
}

class Checker {
public:
    Checker(Sources& sources, const Definitions& definitions, const DoomsdayPlugin& plugin)
        : sources_(sources), all_(definitions), plugin_(plugin), table_(state_table(definitions)),
          actions_(actions_of(plugin)) {}

    void run() {
        for (const State& state : std::span(all_.states).subspan(1))
            check_state(state);
        for (const Thing& thing : all_.things)
            for (std::size_t i = 0; i < thing.states.size(); ++i)
                if (!thing.states[i].text.empty())
                    check_state_name(thing.states[i], thing_state_keys[i], "thing", thing.id.text,
                                     Severity::error);
        for (const states::Weapon& weapon : weapons_of(all_)) {
            for (std::size_t i = 0; i < weapon.entries.size(); ++i)
                if (const Text* id = weapon_value(all_, weapon.number, entry_keys[i]))
                    check_state_name(*id, entry_keys[i], "weapon", weapon.name, Severity::warning);
            check_weapon(sources_, table_, weapon);
        }
        check_zero_tic_loops();
        check_reach();
    }

private:
    void check_state_name(const Text& name, std::string_view key, std::string_view kind,
                          const std::string& owner, Severity severity) {
        if (all_.state_number(name.text))
            return;
        SpellingHint hint(name.text);
        if (sources_.spend_hint())
            for (const State& state : all_.states)
                hint.consider(state.id.text);
        sources_
            .report(
                states::undefined_state, all_.has_game ? severity : Severity::warning, name.place,
                fmt::format(
                    "the {} of {} {} is {}, which is not defined{}", key, kind, owner, name.text,
                    all_.has_game || !hint.best().empty() ? hint.suffix() : without_game_hint))
            .objects = {object(kind, owner), object("state", name.text), object("key", key)};
    }

    void check_state(const State& state) {
        const Severity if_left = state.lasts_forever() ? Severity::warning : Severity::error;
        if (!state.next.text.empty())
            check_state_name(state.next, "Next state", "state", state.id.text, if_left);
        else if (!state.lasts_forever())
            sources_
                .report(states::undefined_state, state.id.place,
                        fmt::format("state {} ends and has no Next state; name one, or NULL",
                                    state.id.text))
                .objects = {object("state", state.id.text)};
        check_sprite(state);
        check_action(state);
    }

    void check_sprite(const State& state) {
        const Name sprite(state.sprite.text);
        if (state.sprite.text.empty() || all_.sprites.contains(sprite) ||
            !undefined_sprites_.insert(sprite).second)
            return;
        const bool is_certain = all_.has_game && !all_.sprites.empty();
        sources_
            .report(states::undefined_sprite, is_certain ? Severity::error : Severity::warning,
                    state.sprite.place,
                    fmt::format("state {} shows sprite {}, which no Sprite block defines{}",
                                state.id.text, state.sprite.text,
                                is_certain ? "" : without_game_hint))
            .objects = {object("state", state.id.text), object("sprite", state.sprite.text)};
    }

    void check_action(const State& state) {
        const std::string& action = state.action.text;
        if (action.empty() || equal_ignoring_case(action, "NULL") || state.is_scripted() ||
            actions_.contains(Name(action)))
            return;
        SpellingHint hint(action);
        if (sources_.spend_hint())
            for (const std::string_view known : split_words(plugin_.actions))
                hint.consider(std::string(action_prefix).append(known));
        sources_
            .report(states::undefined_action, state.action.place,
                    fmt::format("{} has no action {}, so state {} does nothing{}", plugin_.title,
                                action, state.id.text, hint.suffix()))
            .objects = {object("state", state.id.text), object("action", action)};
    }

    void check_zero_tic_loops() {
        // Each state has one successor, so a walk that meets its own trail has found a loop.
        std::vector<int> walked_from(all_.states.size());
        for (int first = 1; first < std::ssize(all_.states); ++first) {
            std::optional<int> state = first;
            for (; state > null_state && all_.states[*state].tics == 0 && walked_from[*state] == 0;
                 state = all_.next_of(*state))
                walked_from[*state] = first;
            if (state && walked_from[*state] == first)
                check_loop(states::Chain(table_, *state).states);
        }
    }

    void check_loop(std::span<const int> loop) {
        std::vector<std::string> names;
        std::vector<Object> objects;
        for (const int number : loop) {
            const State& state = all_.states[number];
            // These two leave once the weapon has gone all the way: the trick for instant
            // switching.
            if (const states::Effect effect = table_[number].effect;
                effect == states::Effect::lower || effect == states::Effect::raise)
                return;
            names.push_back(state.id.text);
            objects.push_back(object("state", state.id.text));
        }
        sources_
            .report(states::zero_tic_loop, all_.states[loop[0]].id.place,
                    fmt::format("the loop through {} takes no time, so the game hangs in it; give "
                                "a state a tic",
                                listed(names, 8)))
            .objects = objects;
    }

    // A chain is reported once, at its head.
    void check_reach() {
        std::vector<bool> covered = reachable_states(all_, plugin_);
        std::vector<bool> has_way_in(covered.size());
        for (int state = 0; state < std::ssize(covered); ++state)
            has_way_in[all_.next_of(state).value_or(null_state)] = true;
        for (const bool loops_too : {false, true}) {
            for (int head = 1; head < std::ssize(covered); ++head) {
                if (covered[head] || (has_way_in[head] && !loops_too))
                    continue;
                std::size_t count = 0;
                for (std::optional<int> state = head; state && !covered[*state];
                     state = all_.next_of(*state), ++count)
                    covered[*state] = true;
                const Text& id = all_.states[head].id;
                sources_
                    .report(
                        unreachable_state, id.place,
                        fmt::format("no thing or weapon leads to state {}{}", id.text,
                                    count > 1 ? fmt::format(" or the {} after it", count - 1) : ""))
                    .objects = {object("state", id.text)};
            }
        }
    }

    Sources& sources_;
    const Definitions& all_;
    const DoomsdayPlugin& plugin_;
    const states::StateTable table_;
    std::unordered_set<Name> actions_;
    std::set<Name> undefined_sprites_;
};

} // namespace

const DoomsdayPlugin& likeliest_plugin(const Definitions& definitions) {
    std::unordered_set<Name> used;
    for (const State& state : definitions.states)
        used.emplace(state.action.text);
    return *std::ranges::max_element(doomsday_plugins(), {}, [&](const DoomsdayPlugin& plugin) {
        return std::ranges::count_if(actions_of(plugin),
                                     [&](const Name& action) { return used.contains(action); });
    });
}

std::vector<bool> reachable_states(const Definitions& definitions, const DoomsdayPlugin& plugin) {
    std::vector<bool> reached(definitions.states.size());
    reached[null_state] = true;
    const auto follow = [&](std::optional<int> state) {
        for (; state && !reached[*state]; state = definitions.next_of(*state))
            reached[*state] = true;
    };
    if (plugin.states_known_to_code <= std::ssize(reached))
        for (int state = 0; state < plugin.states_known_to_code; ++state)
            follow(state);
    for (const std::string_view id : split_words(plugin.states_entered_by_code))
        follow(definitions.state_number(id));
    for (const Thing& thing : definitions.things)
        for (const Text& id : thing.states)
            follow(definitions.state_number(id.text));
    const states::StateTable table = state_table(definitions);
    for (const states::Weapon& weapon : weapons_of(definitions))
        for (const int state : states_of(table, weapon))
            follow(state);
    return reached;
}

void check_definitions(Sources& sources, const Definitions& definitions,
                       const DoomsdayPlugin& plugin) {
    Checker(sources, definitions, plugin).run();
}

} // namespace mw::script::ded
