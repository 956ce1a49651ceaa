#include "doom/map_links.hpp"

namespace mw::doom {

MapLinks::MapLinks(const Map& map) : map_(map), lines_(map.sectors.size()) {
    for (int index = 0; index < std::ssize(map.lines); ++index) {
        const Linedef& line = map.lines[index];
        if (!map.is_sound(line))
            continue;
        const int front = map.sides[line.sides[0]].sector;
        lines_[front].push_back(index);
        if (const auto back = map.sector_beside(line, 1); back && *back != front)
            lines_[*back].push_back(index);
    }
    for (int index = 0; index < std::ssize(map.sectors); ++index)
        for (const int tag : map.sectors[index].tags)
            tagged_[tag].push_back(index);
}

std::span<const int> MapLinks::tagged(int tag) const {
    const auto found = tagged_.find(tag);
    return found == tagged_.end() ? std::span<const int>() : found->second;
}

std::optional<int> MapLinks::across(int line, int sector) const {
    const std::optional<int> front = map_.sector_beside(map_.lines[line], 0);
    return front == sector ? map_.sector_beside(map_.lines[line], 1) : front;
}

} // namespace mw::doom
