#pragma once

#include "play/doom/play_map.hpp"

#include <climits>

namespace mw::doom {

// The heights at which a sector's planes can come to rest, each from the lowest up.
struct Travel {
    explicit Travel(Heights stored) : floors{stored.floor}, ceilings{stored.ceiling} {}

    std::vector<int>& operator[](Plane plane) { return plane == Plane::floor ? floors : ceilings; }
    const std::vector<int>& operator[](Plane plane) const {
        return plane == Plane::floor ? floors : ceilings;
    }
    Heights widest() const { return {floors.front(), ceilings.back()}; }
    Heights narrowest() const { return {floors.back(), ceilings.front()}; }
    bool moves() const { return floors.size() > 1 || ceilings.size() > 1; }

    std::vector<int> floors;
    std::vector<int> ceilings;
    // How high the floor can carry whoever stands on it. One that is only lowered is no lift.
    int rises_to = INT_MIN;
};

// By sector.
using Travels = std::vector<Travel>;

Travels stored_travels(const Map& map);

// The tallest that the gap through a line can be. None for a solid one.
int opening_of(const PlayMap& play_map, const Travels& travels, int line);

// The movers that have been set off, and where they can take the map. A mover stays available, and
// is tried again whenever a neighbour gains a height, so the order of play need not be searched.
class Movers {
public:
    // A sector has gained a height through the mover that was set off for `cause`.
    struct Change {
        int sector;
        int cause;
    };

    explicit Movers(const PlayMap& play_map);

    // `cause` is any number by which the caller knows the deed.
    void set_off_line(int line, int cause = 0);
    void set_off(const BossAction& boss, int cause = 0);
    // Works out all that follows from those.
    std::vector<Change> settle();

    const Travels& travels() const { return travels_; }

private:
    struct Mover {
        int sector;
        Move move;
        int cause;
        int model;    // The sector whose own height a Goal::own is measured from.
        bool returns; // To where it started, as a lift does.
        bool is_elevator;

        bool moves_as(const Mover& other) const {
            return sector == other.sector && move == other.move && model == other.model &&
                   returns == other.returns && is_elevator == other.is_elevator;
        }
    };
    // A height, and how many moves that add to the last height it takes to get there.
    using Rest = std::pair<int, int>;

    void start(const Action& action, int special, std::span<const int> sectors, Mover pattern);
    void start_stairs(const Action& action, std::span<const int> sectors, Mover pattern);
    void add(const Mover& mover);
    void run(const Mover& mover);
    std::vector<Rest> goals_of(const Mover& mover) const;
    std::vector<int> extremes(const Mover& mover) const;
    void add_next_heights(const Mover& mover, Rest from, std::vector<Rest>& goals) const;
    int texture_step(const Mover& mover) const;
    bool add_rest(int sector, Plane plane, Rest rest);
    void changed(int sector, int cause);
    const std::vector<int>& neighbours(int sector) const;

    const PlayMap& play_map_;
    Travels travels_;
    std::vector<Mover> movers_;
    std::set<const Trigger*> started_;
    std::vector<std::vector<int>> watchers_; // By sector: the movers whose goals depend on it.
    std::vector<int> moves_allowed_;         // By sector: how often it can be set off.
    // By sector and plane, as its Travel lists the heights.
    std::vector<std::array<std::vector<int>, 2>> moves_taken_;
    mutable std::map<int, std::vector<int>> neighbours_;
    std::set<int> due_;
    std::vector<Change> changes_;
};

// Whether the movers can bring a pose about.
bool lies_within(const Pose& pose, const Travels& travels);

// Where the map can go if every line and boss is set off, whether or not a player can get to it.
Travels all_travels(const PlayMap& play_map);

} // namespace mw::doom
