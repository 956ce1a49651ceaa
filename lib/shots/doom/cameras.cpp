#include "shots/doom/cameras.hpp"

#include "play/doom/reach.hpp"
#include "shots/openness.hpp"

#include <random>

namespace mw::shots {
namespace {

constexpr int player_width = 2 * doom::player::radius;
constexpr int far_sight = 1024;

// How far a level gaze goes before something stops it, to within half a player.
double gaze_length(const doom::Level& level, Vec2 from, int z, Vec2 direction) {
    int reached = 0;
    for (; reached < far_sight; reached += player_width / 2) {
        const auto sector = level.tree().sector_at(level.map(), from + direction * reached);
        if (!sector || level.sector(*sector).floor.height >= z ||
            level.sector(*sector).ceiling.height <= z)
            break;
    }
    return reached;
}

// The best way to look from one spot, if a player fits there.
std::optional<CameraCandidate> candidate_at(const doom::Level& level, int sector, Vec2 at,
                                            int first_degrees) {
    const doom::Heights heights = level.map().sectors[sector].heights;
    if (heights.size() < doom::player::height || level.sector(sector).floor.is_sky())
        return std::nullopt;
    const int z = level.eye_height(sector);
    const auto degrees_of = [&](int direction) {
        return (first_degrees + direction * 360 / directions) % 360;
    };
    std::vector<Vec2> things;
    for (const doom::Thing& thing : level.map().things)
        if (length(thing.position - at) < 4 * player_width)
            things.push_back(thing.position - at);
    std::array<double, directions> depths{};
    for (int direction = 0; direction < directions; ++direction) {
        const Vec2 gaze = unit_vector(degrees_of(direction) / 360.0);
        depths[direction] = depth_before(things, gaze, gaze_length(level, at, z, gaze));
        if (depths[direction] < player_width)
            return std::nullopt;
    }
    const OpenDirection best = most_open_direction(depths, far_sight);
    return CameraCandidate{{"", {at.x, at.y, double(z), double(degrees_of(best.direction))}},
                           best.openness};
}

} // namespace

doom::Camera doom_camera_of(const Camera& camera) {
    constexpr double farthest = 1 << 24;
    const auto held = [&](int column) {
        return std::clamp(camera.values[column], -farthest, farthest);
    };
    return {{held(0), held(1)}, held(2), std::fmod(camera.values[3], 360)};
}

std::vector<Camera> player_starts(const doom::Level& level) {
    std::vector<Camera> starts;
    for (const doom::Thing* place : starts_of(level.map())) {
        const doom::Subsector* subsector = level.tree().subsector_at(place->position);
        const double z = subsector != nullptr ? level.eye_height(subsector->sector) : 0;
        starts.push_back({starts.empty() ? "start" : fmt::format("start{}", starts.size() + 1),
                          {place->position.x, place->position.y, z, double(place->spawn_angle())}});
    }
    return starts;
}

std::vector<CameraCandidate> camera_candidates(const Places& places, int count) {
    const doom::Level& level = places.level(Movers::stored);
    const doom::NodeTree& tree = level.tree();
    std::vector<CameraCandidate> candidates;
    std::mt19937 random; // Its sequence is fixed by the standard; the distributions' are not.

    constexpr int tries_per_candidate = 30;
    constexpr int farthest_from_wall = 192;
    for (int tries = count * tries_per_candidate;
         tries > 0 && std::ssize(candidates) < count && !tree.segs.empty(); --tries) {
        // In front of some wall, which favours rooms with detail over bare yards.
        const doom::Seg& seg = tree.segs[random() % tree.segs.size()];
        const Vec2 out = -quarter_turn(unit_vector(seg.angle / 0x1p32));
        const Vec2 spot = (seg.start + seg.end) * 0.5 + out * double(random() % farthest_from_wall);
        const Vec2 at{std::floor(spot.x), std::floor(spot.y)};
        const std::optional<int> sector = tree.sector_at(level.map(), at);
        if (sector && places.linked().reach.sees(*sector, at))
            if (auto candidate = candidate_at(level, *sector, at, int(random() % 360)))
                candidates.push_back(std::move(*candidate));
    }
    return candidates;
}

// Each mover is seen from near by, so the rest of the map is looked at only as it is stored.
std::vector<Camera> standpoints_of(const Places& places) {
    constexpr int side = 96;
    constexpr double near = 192;
    const doom::Map& map = places.level(Movers::stored).map();
    const doom::MapLinks& links = places.linked().links;
    const std::vector<const Spot*> spots = places.thinned(side, true, false);
    std::vector<Camera> standpoints;
    for (const Movers movers : places.positions()) {
        std::vector<Bounds> moved;
        for (const auto& [sector, heights] : places.moved(movers)) {
            Bounds& bounds = moved.emplace_back();
            for (const int line : links.lines_of(sector))
                for (const int vertex : {map.lines[line].start, map.lines[line].end})
                    bounds.add(map.vertices[vertex]);
        }
        for (const Spot* spot : spots) {
            const auto is_near = [&](const Bounds& bounds) {
                return bounds.meets({spot->at, spot->at}, -near);
            };
            const std::optional<int> z = places.eye_height(places.level(movers), *spot);
            if (z && (movers == Movers::stored || std::ranges::any_of(moved, is_near)))
                standpoints.push_back({"", {spot->at.x, spot->at.y, double(*z), 0}, "", movers});
        }
    }
    return standpoints;
}

} // namespace mw::shots
