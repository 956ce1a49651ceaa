#pragma once

#include "wolf/level.hpp"

#include <set>

namespace mw::wolf {

// Where a player can get to from the start, with the keys that he finds on the way.
class Reach {
public:
    // Every pushwall is taken to give way, wherever it would come to rest.
    enum class Secrets { shut, open };

    Reach(const Level& level, Secrets secrets);

    bool contains(Cell cell) const {
        return map_->contains(cell) && reached_[map_->index_of(cell)];
    }
    bool touches(Cell cell) const;
    bool holds(WolfKey key) const { return keys_.contains(key); }

private:
    const Map* map_;
    std::vector<bool> reached_;
    std::set<WolfKey> keys_{WolfKey::none};
};

} // namespace mw::wolf
