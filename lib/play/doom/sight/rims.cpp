#include "play/doom/sight/rims.hpp"

namespace mw::doom {

Rims::Rims(const LinkedMap& linked, Plane plane)
    : rims_(2 * linked.map.lines.size()), faces_(rims_.size()) {
    const Map& map = linked.map;
    const Areas& areas = linked.reach.areas();
    const auto is_level = [&](Face face) {
        const std::optional<int> near = sector_of(map, face);
        const std::optional<int> far = sector_of(map, behind(face));
        return near && far && map.sectors[*near].heights[plane] == map.sectors[*far].heights[plane];
    };
    DisjointSets outlines(rims_.size());
    for (int line = 0; line < std::ssize(map.lines); ++line)
        if (is_level(face_of(line, 0)))
            outlines.unite(areas.outline_of(face_of(line, 0)), areas.outline_of(face_of(line, 1)));
    for (Face face = 0; face < std::ssize(rims_); ++face) {
        rims_[face] = outlines.leader_of(areas.outline_of(face));
        faces_[rims_[face]] += is_level(face) ? 0 : 1;
    }
}

} // namespace mw::doom
