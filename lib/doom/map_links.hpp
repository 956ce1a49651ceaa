#pragma once

#include "doom/map.hpp"

namespace mw::doom {

// What borders what in a map, and what its tags lead to. Lines that are not sound are left out.
class MapLinks {
public:
    explicit MapLinks(const Map& map);

    // In the map's order, each once.
    std::span<const int> lines_of(int sector) const { return lines_[sector]; }
    std::span<const int> tagged(int tag) const;
    // The sector on the other side of one of a sector's lines, if it has one.
    std::optional<int> across(int line, int sector) const;

private:
    const Map& map_;
    std::vector<std::vector<int>> lines_;
    std::unordered_map<int, std::vector<int>> tagged_;
};

} // namespace mw::doom
