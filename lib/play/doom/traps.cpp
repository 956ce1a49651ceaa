#include "play/doom/traps.hpp"

#include "play/doom/stroll.hpp"
#include "play/doom/touch.hpp"

#include <utility>

namespace mw::doom {
namespace {

// Smaller places are cracks that the grid cannot judge.
constexpr std::size_t fewest_trap_cells = 12;

// The map once play has made its lasting changes, with lifts and doors that shut again at rest.
Travels travels_at_rest(const Playthrough& play) {
    const PlayMap& play_map = play.play_map();
    Movers lasting(play_map);
    std::set<int> resting;
    for (const Deed& deed : play.deeds()) {
        if (deed.kind == Deed::boss)
            lasting.set_off(play_map.bosses[deed.index]);
        if (deed.kind != Deed::line)
            continue;
        const auto& [activation, trigger] = *play_map.specials[deed.index];
        if (is_temporary(play_map.map.lines[deed.index].special.number) &&
            deed.doer == Deed::player && activation.way != Activation::shot)
            resting.insert(trigger->sectors().begin(), trigger->sectors().end());
        else
            lasting.set_off_line(deed.index);
    }
    lasting.settle();
    Travels travels = play.travels();
    for (const int sector : resting)
        travels[sector] = lasting.travels()[sector];
    return travels;
}

bool shuts_for_good(const PlayMap& play_map, int line) {
    const auto& [activation, trigger] = *play_map.specials[line];
    return activation.way == Activation::walk && trigger != nullptr &&
           trigger->action.kind == Action::Kind::door && trigger->action.moves.size() == 1 &&
           trigger->action.moves[0].goal == Goal::own &&
           !is_temporary(play_map.map.lines[line].special.number);
}

// A lift that cannot be called again is no way out for a player who comes back, or misses it.
bool works_once(const PlayMap& play_map, int line) {
    const auto& [activation, trigger] = *play_map.specials[line];
    return trigger != nullptr && trigger->action.kind == Action::Kind::lift &&
           !activation.is_repeatable && activation.way == Activation::use &&
           is_temporary(play_map.map.lines[line].special.number);
}

class TrapFinder {
public:
    explicit TrapFinder(const Playthrough& play)
        : play_(play), play_map_(play.play_map()), grid_(play_map_.grid),
          at_rest_(travels_at_rest(play)), travels_(at_rest_),
          flood_(play_map_, travels_, play.skill()), verdicts_(play_map_.blocks) {}

    std::vector<Trap> find() {
        mark_safe(play_.player().visits()[0].cell);
        flood_.is_goal = [&](Cell cell) { return verdicts_.get(cell) == safe || ends_play(cell); };
        for (const auto& [cell, z] : stroll(play_, Landings::walk_over_lines))
            if (verdicts_.get(cell) == unknown)
                try_cell(cell);
        flood_.is_goal = [&](Cell cell) { return ends_play(cell); };
        std::set<const Trigger*> tried;
        for (const Deed& deed : play_.deeds())
            if (deed.kind == Deed::line && deed.doer == Deed::player &&
                shuts_for_good(play_map_, deed.index) &&
                tried.insert(play_map_.specials[deed.index]->trigger).second)
                try_shut_door(deed);
        return std::move(traps_);
    }

private:
    enum Verdict : std::uint8_t { unknown, safe, trapped };

    bool ends_play(Cell cell) const {
        return sector_special::ends_map(play_map_.map.sectors[grid_.sector_of(cell)].special);
    }

    // Nothing if a player does not fit there while the movers rest.
    std::optional<int> lowest_feet(Cell cell) const {
        const Footprint& footprint = grid_.footprint(cell);
        if ((footprint.blocked_on & play_.skill()) != 0)
            return std::nullopt;
        const std::span<const int> sectors = grid_.sectors(footprint, footprint.count);
        return standing_height(sectors, footprint.blocking, at_rest_,
                               widest_gap(sectors.first(footprint.blocking), at_rest_).floor);
    }

    // And all from which a player can simply walk there.
    void mark_safe(Cell first) {
        verdicts_[first] = safe;
        for (std::vector<Cell> ahead{first}; !ahead.empty();) {
            const Cell cell = ahead.back();
            ahead.pop_back();
            play_map_.spend(12);
            const Footprint& footprint = grid_.footprint(cell);
            const int floor =
                widest_gap(grid_.sectors(footprint, footprint.blocking), at_rest_).floor;
            for (const Cell beside : grid_.beside(cell))
                if (verdicts_[beside] == unknown && play_.player().reached(beside) &&
                    lowest_feet(beside) >= floor - highest_step) {
                    verdicts_[beside] = safe;
                    ahead.push_back(beside);
                }
        }
    }

    void try_cell(Cell cell) {
        const std::optional<int> feet = lowest_feet(cell);
        const Footprint& footprint = grid_.footprint(cell);
        // At the edge of a ledge, the stroll stood higher than this.
        if (!feet || widest_gap(grid_.sectors(footprint, footprint.sure), at_rest_).floor > *feet)
            return;
        if (gets_out(cell, *feet, {})) {
            mark_safe(cell);
            return;
        }
        for (const Flood::Visit& visit : flood_.visits())
            verdicts_[visit.cell] = trapped;
        add_trap(std::nullopt);
    }

    void try_shut_door(const Deed& deed) {
        const std::span<const int> doors = play_map_.specials[deed.index]->trigger->sectors();
        const Flood::Visit& visit = play_.player().visits()[deed.visit];
        if (doors.empty() || verdicts_.get(visit.cell) == trapped ||
            std::ranges::any_of(doors, [&](int door) { return opens_from_afar(door); }))
            return;
        if (!gets_out(visit.cell, visit.z, doors) && !flood_.visits().empty())
            add_trap(deed.index);
    }

    bool opens_from_afar(int door) const {
        if (timed_door(play_map_.map.sectors[door]))
            return true;
        play_map_.spend(10 * play_.deeds().size());
        return std::ranges::any_of(play_.deeds(), [&](const Deed& deed) {
            if (deed.kind == Deed::boss)
                return std::ranges::count(play_map_.map.sectors[door].tags,
                                          play_map_.bosses[deed.index].tag) > 0;
            if (deed.kind != Deed::line)
                return false;
            const auto& [activation, trigger] = *play_map_.specials[deed.index];
            return trigger != nullptr && std::ranges::count(trigger->sectors(), door) > 0 &&
                   (deed.doer != Deed::player || activation.way == Activation::shot);
        });
    }

    // With the keys in hand, and the doors `shut`. To open one of those is to get out.
    bool gets_out(Cell cell, int z, std::span<const int> shut) {
        for (const int sector : std::exchange(moved_, {}))
            travels_[sector] = at_rest_[sector];
        for (const int door : shut) {
            travels_[door].ceilings = {travels_[door].floors.front()};
            moved_.insert(door);
        }
        touched_.clear();
        flood_.clear();
        flood_.put(cell, z, Flood::none);
        for (bool has_more = true; has_more;) {
            flood_.walk();
            if (flood_.has_met_goal())
                return true;
            const auto touches = newly_touched(play_map_, travels_, flood_, [&](int line) {
                return play_.has_fired(line) && play_map_.specials[line]->activation.by_players &&
                       !works_once(play_map_, line) && !touched_.contains(line);
            });
            if (std::ranges::any_of(touches, [&](Touch touch) { return frees(touch.line, shut); }))
                return true;
            has_more = !touches.empty() || flood_.leap();
        }
        return false;
    }

    // Sets the line off, and tells whether that alone ends the matter.
    bool frees(int line, std::span<const int> shut) {
        touched_.insert(line);
        const SpecialLine& special = *play_map_.specials[line];
        if (special.trigger == nullptr)
            return true;
        if (is_teleporter(special)) {
            teleport(play_map_, travels_, flood_, line, play_.skill(), Flood::none);
            return false;
        }
        if (special.trigger->action.moves.empty() || shuts_for_good(play_map_, line))
            return false;
        const std::span<const int> sectors = special.trigger->sectors();
        if (std::ranges::find_first_of(sectors, shut) != sectors.end())
            return true;
        std::vector<int> woken;
        for (const int sector : sectors)
            if (moved_.insert(sector).second) {
                travels_[sector] = play_.travels()[sector];
                woken.push_back(sector);
            }
        flood_.reopen(woken);
        return false;
    }

    // Where the map ends with no switch or line of the player's own, its last room looks like one.
    bool may_be_last_room() const {
        play_map_.spend(play_.deeds().size() + play_map_.bodies.size() +
                        play_.player().arrivals().size());
        const auto sees = [&](Vec2 point) {
            return visit_in_sight(play_map_, travels_, flood_, point).has_value();
        };
        return std::ranges::any_of(play_.deeds(), [&](const Deed& deed) {
            if (!deed.ends_map)
                return false;
            if (deed.kind == Deed::boss) {
                const bool is_brain =
                    play_map_.rules.body_of(play_map_.bosses[deed.index].type).kind == Body::target;
                return (is_brain && is_scripted_room()) ||
                       std::ranges::any_of(play_map_.map.things, [&](const Thing& one) {
                           return one.type == play_map_.bosses[deed.index].type &&
                                  sees(one.position);
                       });
            }
            if (deed.doer != Deed::player)
                return is_scripted_room();
            return deed.kind == Deed::line &&
                   play_map_.specials[deed.index]->activation.way == Activation::shot &&
                   is_scripted_room();
        });
    }

    // It has a line or a landing, and so was meant to be entered.
    bool is_scripted_room() const {
        return !touched_.empty() ||
               std::ranges::any_of(play_.player().arrivals(), [&](const Flood::Visit& visit) {
                   return flood_.reached(visit.cell);
               });
    }

    void add_trap(std::optional<int> shut_by) {
        const std::span<const Flood::Visit> visits = flood_.visits();
        Trap trap{.place = grid_.centre(visits[0].cell), .shut_by = shut_by};
        std::set<int> seen;
        for (const Flood::Visit& visit : visits)
            if (const int sector = grid_.sector_of(visit.cell); seen.insert(sector).second)
                trap.sectors.push_back(sector);
        // The way in says most, so the sectors that move come next.
        std::stable_partition(trap.sectors.begin() + 1, trap.sectors.end(), [&](int sector) {
            return play_.travels()[sector].rises_to != INT_MIN;
        });
        const bool kills = std::ranges::any_of(trap.sectors, [&](int sector) {
            return sector_special::hurts(play_map_.map.sectors[sector].special) ||
                   play_map_.has_crusher[sector];
        });
        if (!kills && visits.size() >= fewest_trap_cells && !may_be_last_room())
            traps_.push_back(std::move(trap));
    }

    const Playthrough& play_;
    const PlayMap& play_map_;
    const Grid& grid_;
    const Travels at_rest_;
    Travels travels_; // As the attempt in hand has them.
    Flood flood_;
    std::set<int> moved_;   // The sectors that it has changed.
    std::set<int> touched_; // The lines that it has set off.
    CellMap<Verdict> verdicts_;
    std::vector<Trap> traps_;
};

} // namespace

std::vector<Trap> find_traps(const Playthrough& play) {
    return play.player().visits().empty() ? std::vector<Trap>() : TrapFinder(play).find();
}

} // namespace mw::doom
