#include "play/doom/sight/viewpoint.hpp"

#include <algorithm>

namespace mw::doom {

std::optional<Viewpoint> view_of(const Exposure& wall, Sightlines& sightlines, Vantage vantage) {
    constexpr std::size_t tried = 8;
    vantage.steepest = 0.5;
    std::vector<Sighting> sightings;
    for (const double nearest : {128, 48, 0}) {
        vantage.nearest = nearest;
        if (sightings.empty())
            sightings = sightlines.sightings(wall, tried, vantage);
    }
    if (sightings.empty())
        return std::nullopt;
    Sighting& best = *std::ranges::min_element(
        sightings, {}, [](const Sighting& one) { return one.opened.size(); });
    best.opened.erase(wall.near_sector);
    best.opened.erase(wall.far_sector.value_or(wall.near_sector));
    for (const auto& [sector, heights] : vantage.held)
        best.opened.erase(sector);
    if (wall.pose != nullptr)
        for (const auto& [sector, heights] : wall.pose->moved)
            best.opened[sector] = heights;
    const double degrees = std::round(turns_of(best.seen - best.eye) * 360);
    Viewpoint view{std::round(best.eye.x), std::round(best.eye.y), std::ceil(best.z),
                   degrees < 0 ? degrees + 360 : degrees};
    for (const auto& [sector, heights] : best.opened)
        view.moved.push_back({sector, heights.floor, heights.ceiling});
    return view;
}

} // namespace mw::doom
