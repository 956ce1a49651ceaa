#include "play/doom/flood.hpp"

#include <utility>

namespace mw::doom {
namespace {

// The engine's cap. The fastest strafing run makes 24.
constexpr double flight_speed = 30;
constexpr int blast_height = 55;
constexpr int blast_tics = 10; // That a blast keeps a body rising.

// Bounds its memory.
constexpr std::size_t most_visits = 16'000'000;

int fall_after(double tics) {
    return tics <= 1 ? 0 : static_cast<int>(tics * (tics + 1) / 2) - 1;
}

std::int16_t short_height(int z) {
    return static_cast<std::int16_t>(std::clamp(z, INT16_MIN + 1, int(INT16_MAX)));
}

// The highest that a floor holds someone who comes to it at `z`; nothing if it is out of reach.
std::optional<int> foothold(const Travel& travel, int z) {
    if (travel.floors.front() > z + highest_step)
        return std::nullopt;
    if (travel.floors.size() == 1)
        return travel.floors.front();
    const int rest = *(std::ranges::upper_bound(travel.floors, z + highest_step) - 1);
    // It can be boarded as it passes.
    return std::max({rest, std::min(z, travel.floors.back()), travel.rises_to});
}

} // namespace

Heights widest_gap(std::span<const int> sectors, const Travels& travels) {
    Heights gap = any_height;
    for (const int sector : sectors)
        gap = gap.shared_with(travels[sector].widest());
    return gap;
}

std::optional<int> standing_height(std::span<const int> sectors, int blocking,
                                   const Travels& travels, int z, int height) {
    if (const Travel& only = travels[sectors[0]]; sectors.size() == 1 && only.floors.size() == 1) {
        const int floor = only.floors[0];
        const bool fits = only.ceilings.back() - floor >= height && floor <= z + highest_step;
        return fits ? std::optional(floor) : std::nullopt;
    }
    const Heights gap = widest_gap(sectors.first(blocking), travels);
    if (gap.size() < height || gap.floor > z + highest_step)
        return std::nullopt;
    int feet = gap.floor;
    for (const int sector : sectors)
        feet = std::max(feet, foothold(travels[sector], z).value_or(feet));
    return std::min(feet, gap.ceiling - height);
}

Flood::Flood(const PlayMap& play_map, const Travels& travels, int skill, int height)
    : play_map_(play_map), grid_(play_map.grid), travels_(travels), skill_(skill), height_(height),
      cells_(play_map.blocks), is_changed_(play_map.blocks.count()) {}

// A body that is set down in a wall gets out if one move takes it clear.
void Flood::put(Vec2 place, int z, int from) {
    constexpr double one_move = 20;
    const Cell own = grid_.nearest(place);
    if ((grid_.footprint(own).blocked_on & skill_) == 0)
        put(own, z, from);
    if (reached(own))
        return;
    grid_.for_each_in(box_about(place, one_move), [&](Cell cell, Vec2 centre) {
        if (!play_map_.any_line_across({place, centre},
                                       [&](int line) { return play_map_.is_solid(line); }))
            put(cell, z, from);
    });
}

void Flood::try_cell(State& state, Cell cell, int z, int from, bool on_foot) {
    state.offered = short_height(z);
    state.offered_by = from;
    const Footprint& footprint = grid_.footprint(cell);
    if ((footprint.blocked_on & skill_) != 0)
        return;
    const std::span<const int> sectors = grid_.sectors(footprint, footprint.count);
    const std::optional<int> feet =
        standing_height(sectors, footprint.blocking, travels_, z, height_);
    if (!feet)
        return;
    state.roof =
        short_height(widest_gap(sectors.first(footprint.blocking), travels_).ceiling - height_);
    if (short_height(*feet) > state.z) {
        state.z = short_height(*feet);
        state.visit = static_cast<int>(visits_.size());
        visits_.push_back({cell, from, state.z, state.offered});
        if (from < 0)
            arrivals_.push_back(visits_.back());
        if (visits_.size() > most_visits)
            throw TooMuchWork();
        mark_changed(Grid::block_of(cell));
        has_met_goal_ = has_met_goal_ || (is_goal && is_goal(cell));
    }
    if (on_foot && z > state.z)
        launch(state, cell, z, from);
}

void Flood::launch(State& state, Cell cell, int z, int from) {
    state.launch = short_height(z);
    state.flown = 0;
    launches_[state.launch].push_back({cell, from, state.roof});
}

bool Flood::walk() {
    constexpr std::size_t steps_per_visit = 12;
    const bool has_work = walked_ < visits_.size();
    for (; walked_ < visits_.size() && !has_met_goal_; ++walked_) {
        const Visit visit = visits_[walked_];
        const int index = static_cast<int>(walked_);
        if (cells_[visit.cell].visit != index)
            continue;
        play_map_.spend(steps_per_visit);
        const bool may_stop = stops_at_teleporters_ && play_map_.has_teleporter_near(visit.cell);
        for (const Cell next : grid_.beside(visit.cell))
            if (!may_stop || !is_stopped(visit.cell, next, visit.z, index))
                enter(next, visit.z, index, true);
        if (has_blasts_)
            launch(cells_[visit.cell], visit.cell, visit.z + blast_height, index);
    }
    return has_work;
}

bool Flood::leap() {
    const bool has_work = !launches_.empty();
    for (auto& [height, flights] : std::exchange(launches_, {}))
        fly(height, std::move(flights));
    return has_work;
}

// All the leaps from one height spread together, a cell at a time and free to curve. Corners are
// taken every other time, which makes the front an octagon that holds the true circle.
void Flood::fly(int launch, std::vector<Flight> flights) {
    constexpr std::size_t steps_per_flight = 8;
    std::vector<Flight> onward;
    for (std::int16_t flown = 1; !flights.empty() && !has_met_goal_; ++flown) {
        const int z =
            launch - fall_after(flown * Grid::step / flight_speed - (has_blasts_ ? blast_tics : 0));
        const auto fly_into = [&](Cell cell, const Flight& flight) {
            State& state = cells_[cell];
            if (state.launch >= launch && state.flown <= flown)
                return;
            const int feet = std::min(z, flight.roof);
            if (stops_at_teleporters_ && play_map_.has_teleporter_near(flight.cell) &&
                is_stopped(flight.cell, cell, feet, flight.from))
                return;
            if (feet > state.offered)
                try_cell(state, cell, feet, flight.from, false);
            if (state.visit == none || feet <= state.z)
                return;
            state.launch = short_height(launch);
            state.flown = flown;
            onward.push_back({cell, flight.from, std::min<int>(flight.roof, state.roof)});
        };
        play_map_.spend(steps_per_flight * flights.size());
        for (const Flight& flight : flights) {
            const std::array<Cell, 4> sides = grid_.beside(flight.cell);
            for (const Cell cell : sides)
                fly_into(cell, flight);
            if (flown % 2 == 1)
                for (const Cell cell : {sides[1], sides[3]}) {
                    fly_into(Grid::east_of(cell), flight);
                    fly_into(Grid::west_of(cell), flight);
                }
        }
        flights.swap(onward);
        onward.clear();
    }
}

bool Flood::is_stopped(Cell from, Cell to, int z, int visit) {
    if (!play_map_.teleports(from, to, skill_))
        return false;
    stopped_.push_back({to, visit, short_height(z), short_height(z)});
    return true;
}

bool Flood::pass_teleporters() {
    stops_at_teleporters_ = false;
    for (const Visit& visit : stopped_)
        enter(visit.cell, visit.z, visit.from, true);
    return !std::exchange(stopped_, {}).empty();
}

void Flood::allow_blasts() {
    has_blasts_ = true;
    walked_ = 0;
}

void Flood::reopen(std::span<const int> sectors) {
    std::set<int> blocks;
    for (const int sector : sectors)
        for (const int block : grid_.blocks_of(sector))
            if (cells_.has_block(block))
                blocks.insert(block);
    std::vector<bool> has_moved(travels_.size());
    play_map_.spend(has_moved.size() / 64);
    for (const int sector : sectors) {
        if (has_moved[sector])
            continue;
        has_moved[sector] = true;
        // It may have hidden a switch, in a niche where no cell is.
        for (const int line : play_map_.links.lines_of(sector))
            play_map_.blocks.for_each_along(play_map_.segment(line), use_range + cell_slack,
                                            [&](int block) {
                                                play_map_.spend(2);
                                                if (cells_.has_block(block))
                                                    mark_changed(block);
                                            });
    }
    for (const int block : blocks) {
        play_map_.spend(4 * Grid::cells_per_block);
        mark_changed(block);
        for (int place = 0; place < Grid::cells_per_block; ++place) {
            const Cell cell = block * Grid::cells_per_block + place;
            State& state = cells_[cell];
            const Footprint& footprint = grid_.footprint(cell);
            if (state.offered != INT16_MIN &&
                std::ranges::any_of(grid_.sectors(footprint, footprint.count),
                                    [&](int sector) { return bool(has_moved[sector]); }))
                try_cell(state, cell, state.offered, state.offered_by, state.visit == none);
        }
    }
}

void Flood::clear() {
    cells_.clear();
    visits_.clear();
    arrivals_.clear();
    walked_ = 0;
    launches_.clear();
    take_changed_blocks();
    has_met_goal_ = false;
}

int Flood::highest_at(Cell cell) const {
    const State state = cells_.get(cell);
    return std::max(state.z, std::min(state.offered, state.roof));
}

void Flood::mark_changed(int block) {
    if (!is_changed_[block])
        changed_blocks_.push_back(block);
    is_changed_[block] = true;
}

std::vector<int> Flood::take_changed_blocks() {
    for (const int block : changed_blocks_)
        is_changed_[block] = false;
    return std::exchange(changed_blocks_, {});
}

} // namespace mw::doom
