#include "play/doom/area_sets.hpp"

#include <utility>

namespace mw::doom {

AreaSet no_areas(const PlayMap& play_map) {
    return AreaSet(2 * play_map.map.lines.size());
}

// An area is entered over one of its lines, or by being set down in it.
AreaSet areas_entered(const PlayMap& play_map, const Flood& flood) {
    AreaSet entered = no_areas(play_map);
    for (int line = 0; line < std::ssize(play_map.map.lines); ++line) {
        if (!play_map.map.is_sound(play_map.map.lines[line]) || play_map.is_solid(line))
            continue;
        const Segment segment = play_map.segment(line);
        const int parts = 1 + static_cast<int>(length(segment.way())) / Grid::step;
        play_map.spend(4 * std::size_t(parts));
        for (int part = 0; part < parts; ++part) {
            const Vec2 point = segment.start + segment.way() * ((part + 0.5) / parts);
            if (flood.reached(play_map.grid.nearest(point))) {
                for (const int side : {0, 1})
                    entered[play_map.areas.area_of(face_of(line, side))] = true;
                break;
            }
        }
    }
    int last_source = 0;
    for (const Flood::Visit& visit : flood.arrivals())
        if (std::exchange(last_source, visit.from) != visit.from)
            if (const auto area = play_map.area_at(play_map.grid.centre(visit.cell)))
                entered[*area] = true;
    return entered;
}

AreaSet spread(const PlayMap& play_map, const Travels& travels, AreaSet areas, int least_opening) {
    std::vector<Face> ahead;
    for (Face area = 0; area < std::ssize(areas); ++area)
        if (areas[area])
            ahead.push_back(area);
    play_map.spend(4 * areas.size());
    while (!ahead.empty()) {
        const Face area = ahead.back();
        ahead.pop_back();
        for (const Face face : play_map.doorways[area]) {
            const Face beyond = play_map.area_beyond(face);
            if (!areas[beyond] && opening_of(play_map, travels, line_of(face)) >= least_opening) {
                areas[beyond] = true;
                ahead.push_back(beyond);
            }
        }
    }
    return areas;
}

bool borders(const PlayMap& play_map, const AreaSet& areas, int line) {
    return areas[play_map.areas.area_of(face_of(line, 0))] ||
           areas[play_map.areas.area_of(face_of(line, 1))];
}

} // namespace mw::doom
