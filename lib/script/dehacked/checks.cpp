#include "script/dehacked/checks.hpp"

#include "base/cut_short.hpp"
#include "script/dehacked/prompts.hpp"
#include "script/dehacked/table_checks.hpp"
#include "script/dehacked/walk_checks.hpp"
#include "script/dehacked/weapons.hpp"
#include "script/states/weapon_checks.hpp"

#include <deque>

namespace mw::script::dehacked {
namespace {

// The player, and the puff, blood and teleport fog that the game's code makes.
constexpr int ever_present_things[] = {doom::stock::player, 38, 39, 40};
// By each weapon's number, the sprite that gives it. The player starts with the first two.
constexpr std::string_view weapon_pickups[] = {"",     "",     "SHOT", "MGUN", "LAUN",
                                               "PLAS", "BFUG", "CSAW", "SGN2"};

// Goes from things to what they make and to the weapons that they give, and checks each once.
class Tour {
public:
    Tour(const Patched& patched, const Surroundings& surroundings)
        : sources(patched.sources), patched_(patched), around_(surroundings),
          checker_(sources, patched, surroundings), table_(state_table(patched)),
          weapons_(weapons_of(patched)) {}

    Sources sources;
    bool is_met = true;

    void add_thing(int number) {
        pending_.push_back({number});
        go_on();
    }

    void add_weapon(int number) {
        visit_weapon(number);
        go_on();
    }

    Findings findings() const {
        Findings all = patched_.unread;
        append(all, sources.findings());
        append(all, checker_.unplaced);
        if (steps_ > max_walk_steps)
            all.push_back(cut_short(around_.mod, "frames",
                                    fmt::format("the things lead through more than {} frames in "
                                                "all, so the rest were not followed",
                                                max_walk_steps)));
        return all;
    }

private:
    void go_on() {
        for (; !pending_.empty() && steps_ <= max_walk_steps; pending_.pop_front()) {
            const Lead lead = pending_.front();
            // What is sound in the stock game can be at fault where an edit leads to it.
            if (patched_.info.things.contains(lead.number) &&
                things_.emplace(lead.number, lead.cause.has_value()).second)
                visit_thing(lead);
        }
    }

    void take(const Subject& subject, const Walk& walk) {
        checker_.check(subject, walk);
        steps_ += walk.visits.size();
        pending_.insert(pending_.end(), walk.spawns.begin(), walk.spawns.end());
    }

    void visit_thing(Lead lead) {
        const doom::ThingInfo& thing = patched_.info.things.at(lead.number);
        const Walk walk = walk_thing(patched_, lead);
        take({&thing, fmt::format("thing {}", lead.number), object("thing", lead.number), is_met},
             walk);
        if (!thing.has(doom::ThingFlag::special))
            return;
        for (const Visit& visit : walk.visits)
            for (int weapon = 0; visit.frame != nullptr && weapon < std::ssize(weapons_); ++weapon)
                if (!weapon_pickups[weapon].empty() &&
                    weapon_pickups[weapon] == doom::pickup_of(visit.frame->sprite))
                    visit_weapon(weapon);
    }

    void visit_weapon(int number) {
        if (!seen_weapons_.insert(number).second)
            return;
        const states::Weapon& weapon = weapons_[number];
        const std::size_t earlier = sources.findings().size();
        take({nullptr, "the " + weapon.name, object("weapon", weapon.name), is_met},
             walk_weapon(patched_, number));
        // One that stops the game is past getting stuck.
        if (is_met && !patched_.dialect().is_forgiving &&
            !has_errors(std::span(sources.findings()).subspan(earlier)))
            check_weapon_states(sources, table_, weapon, Severity::warning);
    }

    const Patched& patched_;
    const Surroundings& around_;
    WalkChecker checker_;
    const states::StateTable table_;
    const std::vector<states::Weapon> weapons_;
    std::deque<Lead> pending_;
    std::set<std::pair<int, bool>> things_;
    std::set<int> seen_weapons_;
    std::size_t steps_ = 0;
};

} // namespace

Findings check_patches(const Patched& patched, const Surroundings& surroundings) {
    Tour tour(patched, surroundings);
    check_tables(tour.sources, patched, surroundings);
    check_prompts(tour.sources, patched, surroundings);
    for (int weapon = 0; weapon_pickups[weapon].empty(); ++weapon)
        tour.add_weapon(weapon);
    for (const int thing : ever_present_things)
        tour.add_thing(thing);
    const doom::ThingKinds kinds = thing_kinds(patched.info, patched.dialect());
    for (const bool is_met : {true, false}) {
        tour.is_met = is_met;
        for (const doom::ThingKind& kind : kinds.all())
            if (!is_met || !surroundings.placed || surroundings.placed->contains(kind.number))
                tour.add_thing(kind.number);
    }
    for (const auto& [number, weapon] : patched.info.weapons)
        tour.add_weapon(number);
    return tour.findings();
}

Findings check_patched_weapon(const Patched& patched, const Surroundings& surroundings,
                              int weapon) {
    Tour tour(patched, surroundings);
    check_tables(tour.sources, patched, {});
    tour.add_weapon(weapon);
    return tour.findings();
}

} // namespace mw::script::dehacked
