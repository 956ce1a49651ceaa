#include "shots/buildeng/cameras.hpp"

#include "base/bounds.hpp"
#include "game/buildeng/blood/first_frame.hpp"
#include "play/buildeng/reach.hpp"
#include "shots/openness.hpp"
#include "target/buildeng/blood_types.hpp"
#include "target/buildeng/duke_tiles.hpp"
#include "target/buildeng/games.hpp"

#include <cstdlib>
#include <random>
#include <set>

namespace mw::shots {
namespace {

using namespace build;

constexpr int usual_eye_height = 40 * 256;
constexpr int lowest_room = 48 * 256;
constexpr double elbow_room = 256;
constexpr double farthest_sight = 12000;

Camera camera_at(std::string name, Point at, int z, int ang, int sector, int horiz = level_horiz) {
    return {std::move(name),
            {double(at.x), double(at.y), double(z), double(ang), double(horiz), double(sector)}};
}

Camera start_at(const Level& level, std::string name, Point at, int z, int ang, int hint) {
    const std::optional<int> sector = level.sector_at(at, z, hint);
    return camera_at(std::move(name), at, sector ? level.eye_z(*sector, at, z) : z, ang,
                     sector.value_or(hint),
                     level.map().is_blood() ? build::blood::level_horizon : level_horiz);
}

bool is_further_blood_start(const Sprite& sprite, const build::blood::XSprite& extra) {
    return sprite.lotag == mw::blood::sprite::bloodbath_start ||
           (sprite.lotag == mw::blood::sprite::start && extra.data1 != 0);
}

bool has_room_at(const Map& map, int sector, Vec2 at, double z) {
    return plane_of(map, sector, Side::ceiling).z_at(at) < z &&
           z < plane_of(map, sector, Side::floor).z_at(at);
}

bool stands_clear(const Map& map, int sector, Point point) {
    constexpr std::int64_t margin = 64;
    for (const std::int64_t dx : {-margin, margin})
        for (const std::int64_t dy : {-margin, margin})
            if (!sector_holds(map, sector,
                              {std::int32_t(point.x + dx), std::int32_t(point.y + dy)}))
                return false;
    for (const int wall : walls_of(map, sector)) { // A slit or a spike may lie between the corners.
        const Vec2 start = to_vec(map.walls[wall].start) - to_vec(point);
        const Vec2 way = to_vec(end_of(map, map.walls[wall])) - to_vec(map.walls[wall].start);
        const double along =
            way == Vec2{} ? 0 : std::clamp(-dot(start, way) / dot(way, way), 0.0, 1.0);
        if (length(start + way * along) < margin)
            return false;
    }
    return sector_holds(map, sector, point);
}

// How far a level gaze goes before something stops it, or it leaves the level over a chasm.
double sight_line(const Map& map, int sector, Vec2 from, double z, Vec2 direction) {
    double reached = 0;
    while (reached < farthest_sight) {
        const auto exit = way_out(map, sector, from, direction, reached);
        if (!exit || exit->distance >= farthest_sight)
            break;
        const Wall& wall = map.walls[exit->wall];
        reached = exit->distance;
        sector = wall.nextsector;
        if (wall.has(Wall::one_way) || wall.has(Wall::masked) || !map.has_sector(sector) ||
            !has_room_at(map, sector, from + direction * reached, z))
            return reached;
        if (plane_of(map, sector, Side::floor).z_at(from + direction * reached) - z > deadly_fall)
            return std::max(reached, elbow_room);
    }
    return farthest_sight;
}

// The sprites that would fill the view of someone standing at `at`, as offsets from there.
std::vector<Vec2> looming_sprites(const Level& level, Vec2 at, double z) {
    constexpr double looming = 1536;
    std::vector<Vec2> offsets;
    for (const Sprite& sprite : level.map().sprites) {
        const Vec2 offset = to_vec(sprite.position) - at;
        if (dot(offset, offset) > looming * looming || sprite.has(Sprite::floor_aligned) ||
            sprite.has(Sprite::invisible))
            continue;
        const double height = 4.0 * sprite.yrepeat * level.tiles()[sprite.picnum].height;
        if (height > usual_eye_height / 2.0 && std::abs(sprite.z - height / 2 - z) < height)
            offsets.push_back(offset);
    }
    return offsets;
}

// Of a player who stands there; nothing if there is no room to.
std::optional<int> standing_eye(const Level& level, int sector, Point point) {
    const Map& map = level.map();
    const Vec2 at = to_vec(point);
    const double floor = plane_of(map, sector, Side::floor).z_at(at);
    const Surface& ground = map.sectors[sector].floor;
    if (!stands_clear(map, sector, point) || !has_room_at(map, sector, at, floor - lowest_room) ||
        ground.has(Surface::sky))
        return std::nullopt;
    return raster::floor_to_int(
        std::max(floor - level.view().eye_height.value_or(usual_eye_height),
                 plane_of(map, sector, Side::ceiling).z_at(at) + lowest_room - usual_eye_height));
}

// The best way to look from one spot, if a player fits there.
std::optional<CameraCandidate> candidate_at(const Level& level, int sector, Point point,
                                            int first_ang) {
    const Map& map = level.map();
    const Vec2 at = to_vec(point);
    const std::optional<int> eye = standing_eye(level, sector, point);
    if (!eye)
        return std::nullopt;
    const int z = *eye;
    const auto ang_of = [&](int direction) {
        return (first_ang + direction * full_turn / directions) % full_turn;
    };
    std::array<double, directions> depths{};
    const std::vector<Vec2> sprites = looming_sprites(level, at, z);
    for (int direction = 0; direction < directions; ++direction) {
        const Vec2 gaze = heading(ang_of(direction));
        depths[direction] = depth_before(sprites, gaze, sight_line(map, sector, at, z, gaze));
    }
    if (std::ranges::min(depths) < elbow_room)
        return std::nullopt;

    const OpenDirection best = most_open_direction(depths, farthest_sight);
    return CameraCandidate{camera_at("", point, z, ang_of(best.direction), sector), best.openness};
}

std::vector<CameraCandidate> candidates_in(const Level& level, std::span<const int> sectors,
                                           int count) {
    const Map& map = level.map();
    std::vector<CameraCandidate> candidates;
    std::mt19937 random; // Its sequence is fixed by the standard; the distributions' are not.
    const auto share = [&] { return double(random()) / std::mt19937::max(); };

    constexpr int tries_per_candidate = 30;
    for (int tries = count * tries_per_candidate;
         tries > 0 && std::ssize(candidates) < count && !sectors.empty(); --tries) {
        // Somewhere between two of a sector's walls, which favours rooms with detail over bare
        // yards.
        const int sector = sectors[random() % sectors.size()];
        const IndexRange walls = walls_of(map, sector);
        if (walls.size() < 3)
            continue;
        const auto on_a_wall = [&] {
            const Wall& wall = map.walls[walls.first + random() % walls.size()];
            return to_vec(wall.start) + (to_vec(end_of(map, wall)) - to_vec(wall.start)) * share();
        };
        const Vec2 from = on_a_wall();
        const Vec2 to = on_a_wall();
        const Vec2 at = from + (to - from) * share();
        const Point point{raster::floor_to_int(at.x), raster::floor_to_int(at.y)};
        if (auto candidate =
                candidate_at(level, sector, point, static_cast<int>(random() % full_turn)))
            candidates.push_back(std::move(*candidate));
    }
    return candidates;
}

void add_points_before(std::vector<Vec2>& points, const Map& map, const Wall& wall) {
    const Vec2 start = to_vec(wall.start);
    const Vec2 way = to_vec(end_of(map, wall)) - start;
    if (way != Vec2{})
        for (const double distance : {2 * elbow_room, elbow_room / 2})
            points.push_back(start + way * 0.5 + quarter_turn(way) * (distance / length(way)));
}

// Points in front of a sector's walls, and then some across it if it is large.
std::vector<Vec2> points_over(const Map& map, int sector) {
    constexpr int most_across = 8;
    constexpr double least_step = 2048;
    std::vector<Vec2> points;
    Bounds bounds;
    for (const int wall : walls_of(map, sector)) {
        bounds.add(to_vec(map.walls[wall].start));
        add_points_before(points, map, map.walls[wall]);
    }
    if (bounds.empty())
        return points;
    const auto steps = [&](double size) {
        return static_cast<int>(std::min<double>(size / least_step, most_across));
    };
    const int columns = steps(bounds.size().x);
    const int rows = steps(bounds.size().y);
    for (int place = 0; place < columns * rows; ++place) {
        const auto [row, column] = std::div(place, columns);
        points.push_back(bounds.low + Vec2{bounds.size().x * (column + 0.5) / columns,
                                           bounds.size().y * (row + 0.5) / rows});
    }
    return points;
}

// One for each square of a grid that has a point where a player can stand.
void add_standpoints(std::vector<Camera>& standpoints, const Level& level, int sector,
                     std::span<const Vec2> points) {
    constexpr int square_bits = 10;
    std::set<std::pair<int, int>> squares;
    for (const Vec2 at : points) {
        const Point point{raster::floor_to_int(at.x), raster::floor_to_int(at.y)};
        const std::pair square(point.x >> square_bits, point.y >> square_bits);
        if (const auto z =
                squares.contains(square) ? std::nullopt : standing_eye(level, sector, point)) {
            squares.insert(square);
            standpoints.push_back(camera_at("", point, *z, 0, sector));
        }
    }
}

} // namespace

std::vector<Camera> standpoints_of(const Level& level) {
    std::vector<Camera> standpoints;
    for (const int sector : reach_of(level).reached)
        add_standpoints(standpoints, level, sector, points_over(level.map(), sector));
    return standpoints;
}

std::vector<Camera> standpoints_by_movers(const MovedLevel& moved) {
    const Map& map = moved.level.map();
    const auto has_moved = [&](int sector) {
        return std::ranges::binary_search(moved.sectors, sector);
    };
    std::vector<Camera> standpoints;
    for (const int sector : reach_of(moved.level).reached) {
        std::vector<Vec2> points =
            has_moved(sector) ? points_over(map, sector) : std::vector<Vec2>();
        for (const int wall : walls_of(map, sector))
            if (has_moved(map.walls[wall].nextsector))
                add_points_before(points, map, map.walls[wall]);
        add_standpoints(standpoints, moved.level, sector, points);
    }
    for (Camera& camera : standpoints)
        camera.movers = moved.position;
    return standpoints;
}

build::Camera build_camera_of(const Camera& camera) {
    const auto whole = [&](int column) { return static_cast<int>(camera.values[column]); };
    constexpr int steepest = 10000;
    return {{whole(0), whole(1)},
            whole(2),
            whole(3),
            std::clamp(whole(4), -steepest, steepest),
            whole(5)};
}

std::vector<Camera> player_starts(const Level& level) {
    const Map& map = level.map();
    std::vector starts{start_at(level, "start", map.start.position, map.start.z, map.start.ang,
                                map.start.sectnum)};
    if (build_game(level.assets().target()).has_duke_tags)
        for (const Sprite& sprite : map.sprites)
            if (sprite.picnum == duke::tile::player)
                starts.push_back(start_at(level, fmt::format("start{}", starts.size() + 1),
                                          sprite.position, sprite.z, sprite.ang, sprite.sectnum));
    for (const auto& [index, extra] : map.blood.sprites)
        if (const Sprite& sprite = map.sprites[index]; is_further_blood_start(sprite, extra))
            starts.push_back(start_at(level, fmt::format("start{}", starts.size() + 1),
                                      sprite.position, sprite.z, sprite.ang, sprite.sectnum));
    return starts;
}

std::vector<CameraCandidate> camera_candidates(const Level& level, int count) {
    const Reach sectors = reach_of(level);
    std::vector<CameraCandidate> candidates = candidates_in(level, sectors.reached, count);
    // Some scenery too, in case the way on from the start was misjudged.
    const int spare = std::max(count / 4, count - static_cast<int>(candidates.size()));
    for (CameraCandidate& candidate : candidates_in(level, sectors.scenery, spare)) {
        candidate.is_scenery = true;
        candidates.push_back(std::move(candidate));
    }
    return candidates;
}

} // namespace mw::shots
