#include "shots/wolf/cameras.hpp"

#include "engine/wolf/rays.hpp"
#include "play/wolf/reach.hpp"
#include "wolf/outline.hpp"

#include <algorithm>

namespace mw::shots {
namespace {

Camera standing_in(wolf::Cell cell, int angle, std::string name = {}) {
    const Vec2 centre = wolf::centre_of(cell);
    return {std::move(name), {centre.x, centre.y, double(angle)}};
}

CameraCandidate longest_view(const wolf::Level& level, wolf::Cell cell) {
    constexpr int turn = 45;
    constexpr int half_spread = 15;
    constexpr double long_view = 8;
    CameraCandidate best{{}, -1};
    for (int angle = 0; angle < 360; angle += turn) {
        double openness = 0;
        for (const int aside : {-half_spread, 0, half_spread}) {
            const wolf::Hit hit =
                cast_ray(level, wolf::centre_of(cell), wolf::heading(angle + aside));
            openness += std::min(hit.distance / long_view, 1.0) / 3;
        }
        if (openness > best.openness)
            best = {standing_in(cell, angle), openness};
    }
    return best;
}

std::vector<wolf::Cell> floors_in_reach(const wolf::Level& level) {
    const wolf::Reach reach(level);
    std::vector<wolf::Cell> floors;
    for (const wolf::Cell cell : level.map().cells())
        if (level.is(cell, wolf::Tile::Kind::floor) &&
            (reach.contains(cell) || level.start() == nullptr))
            floors.push_back(cell);
    return floors;
}

} // namespace

wolf::Camera wolf_camera_of(const Camera& camera) {
    return {{camera.values[0], camera.values[1]}, camera.values[2]};
}

std::vector<Camera> player_starts(const wolf::Level& level) {
    if (const auto* start = level.start())
        return {standing_in(start->cell, *start->object.facing, "start")};
    return {};
}

std::vector<CameraCandidate> camera_candidates(const wolf::Level& level, int count) {
    const std::vector<wolf::Cell> floors = floors_in_reach(level);
    std::vector<CameraCandidate> candidates(std::min<std::size_t>(count, floors.size()));
    for (std::size_t i = 0; i < candidates.size(); ++i)
        candidates[i] = longest_view(level, floors[i * floors.size() / candidates.size()]);
    return candidates;
}

std::vector<Camera> standpoints_of(const wolf::Level& level) {
    const std::vector<wolf::Cell> floors = floors_in_reach(level);
    std::vector<Camera> standpoints(floors.size());
    std::ranges::transform(floors, standpoints.begin(),
                           [](wolf::Cell cell) { return standing_in(cell, 0); });
    return standpoints;
}

} // namespace mw::shots
