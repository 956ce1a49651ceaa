#pragma once

#include "wolf/level.hpp"

#include <set>

namespace mw::wolf {

// What is taken to stand in a player's way, beside walls, obstacles and locks.
struct Obstructions {
    bool pushwalls = false; // Otherwise each gives way, wherever it would come to rest.
    bool wiped_doors = true;
    std::optional<Cell> block; // One cell more: a pushwall that is shut, or at rest.
};

// Where a player can get to, with the keys that he finds on the way.
class Reach {
public:
    // From the start.
    explicit Reach(const Level& level, const Obstructions& obstructions = {});
    // Onward from `from`, with the keys of `before`.
    Reach(const Reach& before, Cell from, const Obstructions& obstructions);

    bool contains(Cell cell) const {
        return level_->map().contains(cell) && reached_[level_->map().index_of(cell)];
    }
    bool touches(Cell cell) const;
    bool holds(WolfKey key) const { return keys_.contains(key); }
    const std::set<WolfKey>& keys() const { return keys_; }
    bool ends_level() const;

private:
    void spread(Cell from, const Obstructions& obstructions);

    const Level* level_;
    std::vector<bool> reached_;
    std::set<WolfKey> keys_{WolfKey::none};
};

} // namespace mw::wolf
