#include "script/states/machine.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace mw::script::states {
namespace {

constexpr int most_states_in_a_tic = 1024;
constexpr int certain = 256;
constexpr int lowered_y = 128;
constexpr int lowering_speed = 6;
constexpr int farthest_offset = 1 << 15;

class Machine {
public:
    Machine(const StateTable& table, const Weapon& weapon, std::optional<int> ammo)
        : all_(table), weapon_(weapon), now_{.ammo = ammo} {}

    WeaponRun run;
    std::optional<RunEnd> ending; // Of the latest tic, if the run could end with it.

    bool can_go_on() const { return !ending || ending == RunEnd::ready; }
    bool is_flashing() const { return flash_.state != null_state && flash_.counter > 0; }
    // All that decides what the weapon layer does next, under a steady trigger.
    auto phase() const { return std::tuple(gun_.state, gun_.counter, now_.y, latched_, luck_); }

    void tic(bool trigger) {
        now_.trigger = trigger;
        now_.entered.clear();
        ending.reset();
        if (run.tics.empty())
            enter(gun_, first_ready_state());
        else
            count_down(gun_);
        count_down(flash_);
        if (gun_.state == null_state && can_go_on())
            ending = RunEnd::gone;
        now_.weapon = gun_.state;
        now_.flash = flash_.state;
        run.tics.push_back(now_);
    }

private:
    struct Layer {
        int state = null_state;
        int counter = -1;
    };

    int first_ready_state() const {
        for (const int state : Chain(all_, weapon_.entry(Entry::ready)).states)
            if (all_[state].effect == Effect::ready)
                return state;
        return weapon_.entry(Entry::ready);
    }

    void count_down(Layer& layer) {
        if (layer.state != null_state && layer.counter > 0 && --layer.counter == 0)
            enter(layer, all_[layer.state].next.value_or(null_state));
    }

    void enter(Layer& layer, int number) {
        while (can_go_on()) {
            layer.state = all_.has(number) ? number : null_state;
            if (layer.state == null_state)
                return;
            if (std::ssize(now_.entered) == most_states_in_a_tic) {
                ending = RunEnd::hangs;
                return;
            }
            const State& state = all_[number];
            now_.entered.push_back(number);
            layer.counter = state.tics;
            if (state.x != 0) {
                now_.x = std::clamp(state.x, -farthest_offset, farthest_offset);
                now_.y = std::clamp(state.y, -farthest_offset, farthest_offset);
            }
            act(layer, number);
            // The action may have moved the layer on, and it is that state's successor which
            // counts.
            if (layer.state == null_state || layer.counter != 0)
                return;
            number = all_[layer.state].next.value_or(null_state);
        }
    }

    void act(Layer& layer, int number) {
        const State& state = all_[number];
        switch (state.effect) {
        case Effect::none:
        case Effect::light:
            break;
        case Effect::unmodelled:
            run.unmodelled.insert(number);
            break;
        case Effect::ready:
            return stand_ready();
        case Effect::refire:
            if (now_.trigger && !is_switching_)
                return attack();
            [[fallthrough]];
        case Effect::check_reload:
            check_ammo();
            break;
        case Effect::lower:
            now_.y += lowering_speed;
            if (now_.y >= lowered_y)
                ending = RunEnd::put_away;
            break;
        case Effect::raise:
            now_.y = std::max(now_.y - lowering_speed, resting_y);
            if (now_.y == resting_y)
                enter(gun_, weapon_.entry(Entry::ready));
            break;
        case Effect::flash:
        case Effect::flash_to:
            return start_flash(number);
        case Effect::consume_ammo:
            return spend(state);
        case Effect::jump:
        case Effect::jump_if_low:
        case Effect::refire_to:
            if (jumps(state))
                enter(layer, state.jump);
            break;
        default:
            if (state.effect == Effect::fire_chaingun && weapon_.cost_of(state) > 0 && !has_ammo(1))
                break;
            run.shots.push_back(static_cast<int>(run.tics.size()));
            spend(state);
            start_flash(number);
        }
    }

    bool has_ammo(int amount) const {
        return !now_.ammo || !weapon_.uses_ammo || *now_.ammo >= amount;
    }

    void spend(const State& state) {
        if (now_.ammo)
            now_.ammo = static_cast<int>(
                std::clamp<std::int64_t>(std::int64_t{*now_.ammo} - weapon_.cost_of(state),
                                         weapon_.may_overdraw ? INT32_MIN : 0, INT32_MAX));
    }

    bool jumps(const State& state) {
        if (state.effect == Effect::jump_if_low)
            return !has_ammo(state.argument != 0 ? state.argument : weapon_.per_shot);
        if (state.effect == Effect::refire_to)
            return now_.trigger && !is_switching_ &&
                   (state.argument != 0 || has_ammo(weapon_.per_shot));
        // Where the game throws a die, the chances add up until they make a certainty.
        luck_ += std::clamp(state.argument, 0, certain);
        return std::exchange(luck_, luck_ % certain) >= certain;
    }

    void stand_ready() {
        if (is_switching_)
            return enter(gun_, weapon_.entry(Entry::down));
        const bool was_latched = std::exchange(latched_, now_.trigger);
        if (now_.trigger && !(was_latched && weapon_.needs_new_press))
            return attack();
        now_.x = resting_x;
        now_.y = resting_y;
        ending = RunEnd::ready;
    }

    void attack() {
        if (check_ammo())
            enter(gun_, weapon_.entry(Entry::attack));
    }

    bool check_ammo() {
        if (has_ammo(weapon_.per_shot))
            return true;
        is_switching_ = true;
        enter(gun_, weapon_.entry(Entry::down));
        return false;
    }

    // Where the game picks a flash at random, they take turns.
    void start_flash(int cause) {
        if (const std::vector<int> choices = flashes_of(all_, weapon_, cause); !choices.empty())
            enter(flash_, choices[flashes_++ % choices.size()]);
    }

    const StateTable& all_;
    const Weapon& weapon_;
    TicState now_;
    Layer gun_;
    Layer flash_;
    bool latched_ = false; // The trigger has been down since it last fired from Ready.
    bool is_switching_ = false;
    std::size_t flashes_ = 0;
    int luck_ = 0;
};

using Phase = decltype(std::declval<Machine>().phase());

} // namespace

WeaponRun run_weapon(const StateTable& table, const Weapon& weapon,
                     const std::vector<bool>& trigger, std::optional<int> ammo) {
    Machine machine(table, weapon, ammo);
    const std::vector<TicState>& tics = machine.run.tics;
    while (tics.size() < trigger.size() && machine.can_go_on())
        machine.tic(trigger[tics.size()]);
    const auto is_done = [&] {
        return machine.ending && !(machine.ending == RunEnd::ready && tics.back().trigger);
    };
    std::set<Phase> seen;
    while (!is_done() && std::ssize(tics) < 2 * longest_run && seen.insert(machine.phase()).second)
        machine.tic(false);

    machine.run.ending = is_done() ? *machine.ending : RunEnd::stuck;
    machine.run.end_tic = static_cast<int>(tics.size()) - 1;
    for (int extra = 0; machine.run.ending == RunEnd::ready && machine.is_flashing() &&
                        machine.can_go_on() && extra < tics_per_second;
         ++extra)
        machine.tic(false);
    return std::move(machine.run);
}

FireRate fire_rate_of(const StateTable& table, const Weapon& weapon) {
    Machine machine(table, weapon, std::nullopt);
    std::map<Phase, FireRate> so_far;
    for (int tic = 0; tic < longest_run && machine.can_go_on(); ++tic) {
        machine.tic(true);
        const FireRate total{static_cast<int>(machine.run.shots.size()), tic};
        if (const auto [earlier, is_new] = so_far.try_emplace(machine.phase(), total); !is_new)
            return {total.shots - earlier->second.shots, tic - earlier->second.tics};
    }
    return {};
}

} // namespace mw::script::states
