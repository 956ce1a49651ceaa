#include "doom/map_links.hpp"

#include "target/doom_things.hpp"

namespace mw::doom {
namespace {

// The sectors that line-to-line teleporters lead to.
std::vector<int> line_teleporter_exits(const Map& map) {
    std::unordered_set<int> tags;
    for (const Linedef& line : map.lines)
        if (line.special.number != 0 && line.tag() != 0)
            if (const auto action = action_of(map.special_set, line.special);
                action && action->kind == Action::Kind::line_teleporter)
                tags.insert(line.tag());
    std::vector<int> sectors;
    for (const Linedef& line : map.lines)
        if (const auto sector = map.sector_beside(line, 0); sector && tags.contains(line.tag()))
            sectors.push_back(*sector);
    return sectors;
}

} // namespace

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

std::vector<bool> MapLinks::visited_sectors(const NodeTree& tree) const {
    std::vector<int> ahead = line_teleporter_exits(map_);
    bool has_start = false;
    for (const Thing& one : map_.things) {
        const bool is_start =
            one.type == thing::deathmatch_start ||
            (one.type >= thing::player_start && one.type <= thing::last_player_start);
        if (!is_start && one.type != thing::teleport_destination && one.id == 0)
            continue;
        if (const auto sector = tree.sector_at(map_, one.position)) {
            ahead.push_back(*sector);
            has_start |= is_start;
        }
    }

    std::vector<bool> visited(map_.sectors.size(), !has_start);
    while (!ahead.empty()) {
        const int sector = ahead.back();
        ahead.pop_back();
        if (visited[sector])
            continue;
        visited[sector] = true;
        for (const int line : lines_of(sector))
            if (const auto beyond = across(line, sector); beyond && !visited[*beyond])
                ahead.push_back(*beyond);
    }
    return visited;
}

} // namespace mw::doom
