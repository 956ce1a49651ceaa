#include "script/ded/checks.hpp"

#include <algorithm>

namespace mw::script::ded {
namespace {

constexpr int steps_to_raise_or_lower = 16;

class WeaponChecker {
public:
    WeaponChecker(Sources& sources, const Definitions& definitions, const Weapon& weapon)
        : sources_(sources), all_(definitions), weapon_(weapon) {}

    void run() {
        check_arrival(Entry::ready, weapon_never_ready);
        check_arrival(Entry::attack, weapon_never_ready);
        check_arrival(Entry::up, weapon_never_ready);
        check_arrival(Entry::down, weapon_never_lowered);
        check_instant_refire();
        check_flashes();
    }

private:
    Finding& report(const Rule& rule, Severity severity, const State& state, Place place,
                    std::string message) {
        Finding& finding = sources_.report(rule, severity, place, std::move(message));
        finding.objects = {object("weapon", weapon_.name), object("state", state.id.text)};
        return finding;
    }

    // Whether a chain from `entry` gets to where the weapon must go next. A script may do anything.
    bool arrives(Entry entry, const Chain& chain) const {
        const Effect step = entry == Entry::up ? Effect::raise : Effect::lower;
        int steps = 0;
        for (std::size_t place = 0; place < chain.states.size(); ++place) {
            const State& state = all_.states[chain.states[place]];
            const bool repeats = chain.end == Chain::End::loops && place >= chain.loop_start;
            if (state.is_scripted() ||
                (effect_of(state) == step && (repeats || ++steps == steps_to_raise_or_lower)))
                return true;
            // From Ready it must come round again, or the trigger is read only once.
            if (effect_of(state) == Effect::ready && (entry != Entry::ready || repeats))
                return true;
        }
        return false;
    }

    static std::string_view how_it_ends(const Chain& chain) {
        if (chain.end == Chain::End::loops)
            return "loop at";
        return chain.end == Chain::End::holds ? "stop for ever at" : "end in NULL after";
    }

    void check_arrival(Entry entry, const Rule& rule) {
        const Text* name = weapon_.entry_names[static_cast<int>(entry)];
        const Chain chain(all_, weapon_.entry(entry));
        // What is undefined has its own finding.
        if (name == nullptr || !all_.state_number(name->text) || chain.end == Chain::End::dangles ||
            arrives(entry, chain))
            return;
        const State& last = all_.states[chain.states.empty() ? null_state : chain.states.back()];
        report(rule, rule.severity, last,
               last.next.text.empty() || chain.states.empty() ? name->place : last.next.place,
               fmt::format("the {} states of the {} {} {}, so it is never {}",
                           entry_keys[static_cast<int>(entry)], weapon_.name, how_it_ends(chain),
                           last.id.text,
                           entry == Entry::down ? "put away; loop on A_Lower"
                           : entry == Entry::up ? "ready; loop on A_Raise"
                                                : "ready again; lead back to A_WeaponReady"))
            .objects.push_back(object("key", entry_keys[static_cast<int>(entry)]));
    }

    void check_instant_refire() {
        for (const int number : Chain(all_, weapon_.entry(Entry::attack)).states) {
            const State& state = all_.states[number];
            if (effect_of(state) == Effect::refire ||
                (effect_of(state) == Effect::ready && !weapon_.needs_new_press))
                report(zero_tic_loop, Severity::error, state, state.id.place,
                       fmt::format("the {} fires again at {} with no tic gone by, so holding the "
                                   "trigger hangs the game or spends all the ammunition at once; "
                                   "give a state before it a tic",
                                   weapon_.name, state.id.text));
            else if (state.tics == 0)
                continue;
            return;
        }
    }

    void check_flash(const State& cause, int flash) {
        const State& own = all_.states[weapon_.entry(Entry::flash)];
        const bool in_table = flash >= 0 && flash < std::ssize(all_.states);
        if (in_table && equal_ignoring_case(all_.states[flash].sprite.text, own.sprite.text))
            return;
        report(flash_out_of_step, in_table ? Severity::warning : Severity::error, cause,
               cause.action.place,
               fmt::format("{} in {} counts from the {}'s Flash to {}; reorder the definitions or "
                           "use another action",
                           cause.action.text, cause.id.text, weapon_.name,
                           in_table ? all_.states[flash].id.text + ", which is not its flash"
                                    : "a state outside the table"))
            .objects.push_back(object("flash", flash - weapon_.entry(Entry::flash)));
    }

    void check_flashes() {
        // An action from elsewhere may drive the flash layer itself, as Doom 64's plasma gun does.
        const auto is_unmodelled = [&](int state) {
            return effect_of(all_.states[state]) == Effect::unmodelled;
        };
        if (weapon_.entry(Entry::flash) == null_state ||
            std::ranges::any_of(states_of(all_, weapon_), is_unmodelled))
            return;
        bool flashes = false;
        for (const int state : Chain(all_, weapon_.entry(Entry::attack)).states) {
            for (const int flash : flashes_of(all_, weapon_, state)) {
                flashes = true;
                check_flash(all_.states[state], flash);
            }
        }
        const Chain chain(all_, weapon_.entry(Entry::flash));
        const State& last = all_.states[chain.states.back()];
        if (flashes && (chain.end == Chain::End::loops || chain.end == Chain::End::holds))
            report(flash_never_ends, Severity::warning, last, last.id.place,
                   fmt::format("the Flash states of the {} {} {}, so the flash stays; end them "
                               "with LIGHTDONE",
                               weapon_.name, how_it_ends(chain), last.id.text));
    }

    Sources& sources_;
    const Definitions& all_;
    const Weapon& weapon_;
};

} // namespace

void check_weapon(Sources& sources, const Definitions& definitions, const Weapon& weapon) {
    WeaponChecker(sources, definitions, weapon).run();
}

} // namespace mw::script::ded
