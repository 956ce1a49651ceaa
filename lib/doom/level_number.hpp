#pragma once

#include "doom/lump_name.hpp"

namespace mw::doom {

// E2M4, or with no episode MAP04.
struct LevelNumber {
    std::optional<int> episode;
    int map = 0;

    LumpName name() const;
    LevelNumber with_map(int other) const { return {episode, other}; }
};

// Nothing unless the engines would spell the name just so, as they would not MAP4 or E02M4.
std::optional<LevelNumber> level_number(LumpName name);

} // namespace mw::doom
