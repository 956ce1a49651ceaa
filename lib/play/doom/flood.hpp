#pragma once

#include "play/doom/travel.hpp"
#include "target/doom/things.hpp"

#include <cstdint>

namespace mw::doom {

inline constexpr int highest_step = 24;

// Where a body of some height comes to stand that moves into a cell with its feet at `z`, with each
// sector at its most helpful height. Nothing if it cannot get in. The first `blocking` of the
// sectors can stop it, and any can hold it up.
std::optional<int> standing_height(std::span<const int> sectors, int blocking,
                                   const Travels& travels, int z, int height = player::height);

// The highest of the sectors' lowest floors, and the lowest of their highest ceilings.
Heights widest_gap(std::span<const int> sectors, const Travels& travels);

// Where a player-sized body can get by walking, falling and leaping. It allows all that the engine
// does and a little more. Only the greatest height at which each cell is reached is kept.
class Flood {
public:
    static constexpr int none = -1;

    // How it first came to a cell, or came to stand higher there.
    struct Visit {
        Cell cell;
        int from;           // An earlier visit; or none, or what put() was given.
        std::int16_t z;     // Of its feet once it stands.
        std::int16_t entry; // And as it came in.
    };

    // It follows `travels` as they change, if told with reopen().
    Flood(const PlayMap& play_map, const Travels& travels, int skill, int height = player::height);

    // Sets it down at a start or a landing. `from` is below 0, and kept in the visits.
    void put(Vec2 place, int z, int from);
    void put(Cell cell, int z, int from) { enter(cell, z, from, true); }
    // Each returns whether there was anything to try.
    bool walk();
    bool leap();
    // From now on it may be thrown into the air anywhere, as by an arch-vile.
    void allow_blasts();
    // Until it is let past, it does not cross a teleporter's line from the front.
    void stop_at_teleporters() { stops_at_teleporters_ = true; }
    bool pass_teleporters();
    void reopen(std::span<const int> sectors);
    void clear();

    std::span<const Visit> visits() const { return visits_; }
    // Those with which it was set down.
    std::span<const Visit> arrivals() const { return arrivals_; }
    int height() const { return height_; }
    bool reached(Cell cell) const { return visit_at(cell) != none; }
    int visit_at(Cell cell) const { return cells_.get(cell).visit; }
    // The highest that its feet come over a reached cell, in the air too.
    int highest_at(Cell cell) const;

    // Those in which something has changed since the last call.
    std::vector<int> take_changed_blocks();

    // Once this is true of a cell that is reached, the flood stops.
    std::function<bool(Cell)> is_goal;
    bool has_met_goal() const { return has_met_goal_; }

private:
    struct State {
        int visit = none;
        int offered_by = none;
        std::int16_t offered = INT16_MIN; // The highest at which it has tried to get in.
        std::int16_t z = INT16_MIN;
        std::int16_t roof = 0; // The highest that its feet can be.
        std::int16_t launch =
            INT16_MIN; // Of the last leap over it, and the cells that it had flown.
        std::int16_t flown = 0;
    };
    struct Flight {
        Cell cell;
        int from;
        int roof;
    };

    void enter(Cell cell, int z, int from, bool on_foot) {
        if (State& state = cells_[cell]; z > state.offered)
            try_cell(state, cell, z, from, on_foot);
        else if (on_foot && z > state.z && state.visit != none && z > state.launch)
            launch(state, cell, z, from);
    }
    void try_cell(State& state, Cell cell, int z, int from, bool on_foot);
    void launch(State& state, Cell cell, int z, int from);
    void fly(int launch, std::vector<Flight> flights);
    bool is_stopped(Cell from, Cell to, int z, int visit);
    void mark_changed(int block);

    const PlayMap& play_map_;
    const Grid& grid_;
    const Travels& travels_;
    int skill_;
    int height_;
    CellMap<State> cells_;
    std::vector<Visit> visits_;
    std::vector<Visit> arrivals_;
    std::vector<Visit> stopped_; // At teleporters.
    std::size_t walked_ = 0;
    std::map<int, std::vector<Flight>, std::greater<>> launches_; // By height.
    std::vector<int> changed_blocks_;
    std::vector<bool> is_changed_;
    bool stops_at_teleporters_ = false;
    bool has_blasts_ = false;
    bool has_met_goal_ = false;
};

} // namespace mw::doom
