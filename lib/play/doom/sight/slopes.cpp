#include "play/doom/sight/slopes.hpp"

namespace mw::doom {
namespace {

// A thing slopes the sector that it stands in or, like a UDMF vertex, the triangles at a corner.
std::vector<int> sectors_that_things_slope(const LinkedMap& linked) {
    const Map& map = linked.map;
    std::vector<int> sloped;
    bool has_sloped_corners = map.udmf_effects.contains(Effect::slopes);
    for (const Thing& one : map.things) {
        if (effect_of_thing(one.type) != Effect::slopes)
            continue;
        if (sets_corner_height(one.type))
            has_sloped_corners = true;
        else if (const Subsector* subsector = linked.tree.subsector_at(one.position))
            sloped.push_back(subsector->sector);
    }
    for (int sector = 0; has_sloped_corners && sector < std::ssize(map.sectors); ++sector)
        if (linked.links.lines_of(sector).size() == 3)
            sloped.push_back(sector);
    return sloped;
}

} // namespace

std::set<std::pair<int, Plane>> sloped_planes(const LinkedMap& linked) {
    const Map& map = linked.map;
    std::set<std::pair<int, Plane>> planes;
    if (!linked.rules.reads_udmf && map.format == MapFormat::doom)
        return planes;
    for (const Linedef& line : map.lines)
        for (const int side : {0, 1})
            for (const Plane plane : {Plane::floor, Plane::ceiling})
                if (const auto sector = map.sector_beside(line, side);
                    sector && slopes_plane(map.special_set, line.special, side, plane))
                    planes.insert({*sector, plane});
    for (const int sector : sectors_that_things_slope(linked))
        planes.insert({{sector, Plane::floor}, {sector, Plane::ceiling}});
    return planes;
}

} // namespace mw::doom
