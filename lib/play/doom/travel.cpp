#include "play/doom/travel.hpp"

#include <utility>

namespace mw::doom {
namespace {

// Past so many, a plane gains only heights that widen its range.
constexpr std::size_t most_rests = 40;
constexpr int any_number_of_moves = 256;
constexpr int farthest_height = 32000;

bool adds_to_last_height(const Move& move) {
    return move.goal != Goal::lowest && move.goal != Goal::highest &&
           (move.goal != Goal::own || move.measured == move.plane);
}

bool only_lowers(const Move& move) {
    return move.measured == Plane::floor &&
           (move.goal == Goal::lowest || move.goal == Goal::next_down ||
            move.goal == Goal::texture_down || (move.goal == Goal::own && move.offset < 0));
}

} // namespace

Travels stored_travels(const Map& map) {
    Travels travels;
    travels.reserve(map.sectors.size());
    for (const Sector& sector : map.sectors)
        travels.emplace_back(sector.heights);
    return travels;
}

int opening_of(const PlayMap& play_map, const Travels& travels, int line) {
    if (play_map.is_solid(line))
        return 0;
    return travels[play_map.sector_of(line, 0)]
        .widest()
        .shared_with(travels[play_map.sector_of(line, 1)].widest())
        .size();
}

Movers::Movers(const PlayMap& play_map)
    : play_map_(play_map), travels_(stored_travels(play_map.map)), watchers_(travels_.size()),
      moves_allowed_(travels_.size()), moves_taken_(travels_.size(), {{{0}, {0}}}) {
    for (int sector = 0; sector < std::ssize(travels_); ++sector)
        if (const std::optional<Action> door = timed_door(play_map.map.sectors[sector]))
            start(*door, 0, {&sector, 1}, {.cause = -1});
}

void Movers::set_off_line(int line, int cause) {
    const auto& [activation, trigger] = *play_map_.specials[line];
    if (trigger == nullptr)
        return;
    const int special = play_map_.map.lines[line].special.number;
    const bool is_call = is_elevator(special) && trigger->action.moves.empty();
    if (trigger->action.moves.empty() && trigger->action.kind != Action::Kind::donut && !is_call)
        return;
    const bool is_new = started_.insert(trigger).second;
    if (!is_new && activation.is_repeatable && !is_call)
        return;
    for (const int sector : trigger->sectors()) {
        play_map_.spend(watchers_[sector].size() + 1);
        moves_allowed_[sector] =
            std::min(any_number_of_moves,
                     moves_allowed_[sector] + (activation.is_repeatable ? any_number_of_moves : 1));
        for (const int mover : watchers_[sector])
            if (adds_to_last_height(movers_[mover].move)) {
                due_.insert(mover);
                if (!is_new && movers_[mover].sector == sector)
                    movers_[mover].cause = cause;
            }
        if (is_call)
            add({sector,
                 {Plane::floor, Goal::own, Plane::floor},
                 cause,
                 play_map_.sector_of(line, 0),
                 false,
                 true});
    }
    if (is_new)
        start(trigger->action, special, trigger->sectors(), {.cause = cause});
}

void Movers::set_off(const BossAction& boss, int cause) {
    const std::span<const int> sectors = play_map_.links.tagged(boss.tag);
    if (const auto action = action_of(SpecialSet::doom, {boss.special})) {
        for (const int sector : sectors)
            moves_allowed_[sector] += 2; // Two that die together set it off twice.
        start(*action, boss.special, sectors, {.cause = cause});
    }
}

void Movers::start(const Action& action, int special, std::span<const int> sectors, Mover pattern) {
    if (action.kind == Action::Kind::stairs) {
        start_stairs(action, sectors, pattern);
        return;
    }
    pattern.is_elevator = is_elevator(special);
    pattern.returns = action.kind == Action::Kind::lift && !pattern.is_elevator;
    for (const int sector : sectors) {
        pattern.sector = pattern.model = sector;
        for (const Move& move : action.moves) {
            pattern.move = move;
            add(pattern);
        }
        if (action.kind != Action::Kind::donut)
            continue;
        if (const auto donut = donut_round(play_map_.map, play_map_.links, sector))
            for (const int moved : {sector, donut->ring})
                add({moved,
                     {Plane::floor, Goal::own, Plane::floor},
                     pattern.cause,
                     donut->outside});
    }
}

void Movers::start_stairs(const Action& action, std::span<const int> sectors, Mover pattern) {
    std::set<int> busy;
    for (const int first : sectors) {
        pattern.model = first;
        pattern.move = action.moves[0];
        for (const int step : stair_steps(play_map_.map, play_map_.links, first, action,
                                          [&](int sector) { return busy.contains(sector); })) {
            busy.insert(step);
            pattern.sector = step;
            add(pattern);
            pattern.move.offset += action.moves[0].offset;
        }
    }
}

const std::vector<int>& Movers::neighbours(int sector) const {
    const auto [found, is_new] = neighbours_.try_emplace(sector);
    if (is_new) {
        std::set<int> others;
        for (const int line : play_map_.links.lines_of(sector))
            // To vanilla, a line within a sector makes it its own neighbour.
            if (const std::optional<int> other = play_map_.links.across(line, sector);
                other && (*other != sector || !play_map_.rules.with_boom))
                others.insert(*other);
        found->second.assign(others.begin(), others.end());
    }
    return found->second;
}

void Movers::add(const Mover& mover) {
    constexpr std::size_t steps_per_watcher = 50;
    play_map_.spend(watchers_[mover.sector].size());
    for (const int known : watchers_[mover.sector])
        if (movers_[known].moves_as(mover)) {
            if (adds_to_last_height(mover.move))
                movers_[known].cause = mover.cause;
            return;
        }
    const int index = static_cast<int>(movers_.size());
    movers_.push_back(mover);
    due_.insert(index);
    watchers_[mover.sector].push_back(index);
    watchers_[mover.model].push_back(index);
    play_map_.spend(steps_per_watcher * (2 + neighbours(mover.sector).size()));
    if (mover.move.goal != Goal::own)
        for (const int neighbour : neighbours(mover.sector))
            watchers_[neighbour].push_back(index);
}

std::vector<Movers::Change> Movers::settle() {
    while (!due_.empty())
        run(movers_[due_.extract(due_.begin()).value()]);
    return std::exchange(changes_, {});
}

// Each height that could be the lowest, or highest, among the neighbours at some time.
std::vector<int> Movers::extremes(const Mover& mover) const {
    const Plane measured = mover.move.measured;
    const bool seeks_least = mover.move.goal == Goal::lowest;
    std::vector<int> among = neighbours(mover.sector);
    if (seeks_least && measured == Plane::floor)
        among.push_back(mover.sector);
    // The engine starts its search for the highest floor from here.
    constexpr int below_all_floors = -500;
    if (among.empty() && measured == Plane::floor)
        return {below_all_floors};
    if (among.empty())
        return {seeks_least ? farthest_height : 0};
    int bound = seeks_least ? INT_MAX : INT_MIN;
    for (const int sector : among)
        bound = seeks_least ? std::min(bound, travels_[sector][measured].back())
                            : std::max(bound, travels_[sector][measured].front());
    std::vector<int> heights;
    for (const int sector : among) {
        play_map_.spend(travels_[sector][measured].size());
        for (const int height : travels_[sector][measured])
            // A sector that is its own neighbour would otherwise creep by the offset for ever.
            if ((seeks_least ? height <= bound : height >= bound) &&
                (sector != mover.sector || height == bound || mover.move.offset == 0))
                heights.push_back(height);
    }
    return heights;
}

// Each height that could be the next above, or below, `from` at some time.
void Movers::add_next_heights(const Mover& mover, Rest from, std::vector<Rest>& goals) const {
    const int sign = mover.move.goal == Goal::next_up ? 1 : -1;
    const int start = sign * from.first;
    const std::vector<int>& around = neighbours(mover.sector);
    int bound = INT_MAX; // A neighbour that is always beyond `from` cannot be passed.
    for (const int sector : around) {
        const std::vector<int>& rests = travels_[sector][mover.move.measured];
        if (const int a = sign * rests.front(), b = sign * rests.back(); std::min(a, b) > start)
            bound = std::min(bound, std::max(a, b));
    }
    for (const int sector : around) {
        play_map_.spend(travels_[sector][mover.move.measured].size());
        for (const int height : travels_[sector][mover.move.measured])
            if (sign * height > start && sign * height <= bound)
                goals.emplace_back(height + mover.move.offset, from.second);
    }
}

std::vector<Movers::Rest> Movers::goals_of(const Mover& mover) const {
    const Move& move = mover.move;
    std::vector<Rest> goals;
    const std::vector<int>& own = travels_[mover.model][move.measured];
    if (!adds_to_last_height(move)) {
        for (const int height : move.goal == Goal::own ? own : extremes(mover))
            goals.emplace_back(height + move.offset, 0);
        return goals;
    }
    const bool is_copy = move.goal == Goal::own && move.offset == 0;
    const std::vector<int>& taken = moves_taken_[mover.model][static_cast<int>(move.measured)];
    for (std::size_t place = 0; place < own.size(); ++place) {
        const int from = own[place];
        const int moves = taken[place] + 1;
        if (is_copy)
            goals.emplace_back(from, 0);
        else if (moves > moves_allowed_[mover.model] || (mover.returns && moves > 1))
            continue;
        else if (move.goal == Goal::own)
            goals.emplace_back(from + move.offset, moves);
        else if (move.goal == Goal::next_up || move.goal == Goal::next_down)
            add_next_heights(mover, {from, moves}, goals);
        else
            goals.emplace_back(
                from + (move.goal == Goal::texture_up ? 1 : -1) * texture_step(mover) + move.offset,
                moves);
    }
    return goals;
}

int Movers::texture_step(const Mover& mover) const {
    constexpr int if_unknown = 64;
    play_map_.spend(20 * play_map_.links.lines_of(mover.sector).size());
    const int height = shortest_texture(play_map_.map, play_map_.links, mover.sector,
                                        mover.move.plane, play_map_.rules.height_of);
    return height > 0 ? height : if_unknown;
}

void Movers::run(const Mover& mover) {
    constexpr std::size_t steps_per_goal = 10;
    Travel& travel = travels_[mover.sector];
    const Plane plane = mover.move.plane;
    const int rose_to = travel.rises_to;
    bool has_gained = false;
    for (auto [height, moves] : goals_of(mover)) {
        play_map_.spend(steps_per_goal);
        if (mover.is_elevator)
            has_gained |=
                add_rest(mover.sector, Plane::ceiling,
                         {height + play_map_.map.sectors[mover.sector].heights.size(), moves});
        // A plane stops when it meets the other.
        height = plane == Plane::floor ? std::min(height, travel.ceilings.back())
                                       : std::max(height, travel.floors.front());
        if (plane == Plane::floor && !only_lowers(mover.move) && height > travel.floors.front())
            travel.rises_to = std::max(travel.rises_to, std::min(height, farthest_height));
        has_gained |= add_rest(mover.sector, plane, {height, moves});
    }
    if (mover.returns && travel.floors.size() > 1)
        travel.rises_to = travel.floors.back();
    if (has_gained || travel.rises_to != rose_to)
        changed(mover.sector, mover.cause);
}

bool Movers::add_rest(int sector, Plane plane, Rest rest) {
    const int height = std::clamp(rest.first, -farthest_height, farthest_height);
    std::vector<int>& rests = travels_[sector][plane];
    std::vector<int>& taken = moves_taken_[sector][static_cast<int>(plane)];
    const auto place = std::ranges::lower_bound(rests, height) - rests.begin();
    if (place < std::ssize(rests) && rests[place] == height)
        return std::exchange(taken[place], std::min(taken[place], rest.second)) > rest.second;
    if (rests.size() < most_rests) {
        rests.insert(rests.begin() + place, height);
        taken.insert(taken.begin() + place, rest.second);
    } else if (place == 0 || place == std::ssize(rests)) {
        const auto end = std::max<std::ptrdiff_t>(place - 1, 0);
        rests[end] = height;
        taken[end] = rest.second;
    } else {
        return false;
    }
    return true;
}

void Movers::changed(int sector, int cause) {
    changes_.push_back({sector, cause});
    play_map_.spend(20 * watchers_[sector].size());
    due_.insert(watchers_[sector].begin(), watchers_[sector].end());
}

bool lies_within(const Pose& pose, const Travels& travels) {
    return std::ranges::all_of(pose.moved, [&](const auto& move) {
        const auto& [sector, heights] = move;
        return std::ranges::binary_search(travels[sector].floors, heights.floor) &&
               std::ranges::binary_search(travels[sector].ceilings, heights.ceiling);
    });
}

Travels all_travels(const PlayMap& play_map) {
    Movers movers(play_map);
    for (int line = 0; line < std::ssize(play_map.specials); ++line)
        if (play_map.specials[line])
            movers.set_off_line(line);
    for (const BossAction& boss : play_map.bosses)
        movers.set_off(boss);
    movers.settle();
    return movers.travels();
}

} // namespace mw::doom
