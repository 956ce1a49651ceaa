#include "buildeng/overlaps.hpp"

#include <tuple>
#include <unordered_map>
#include <utility>

namespace mw::build {
namespace {

constexpr double least_overlap =
    128; // Thinner ones come from snapping to the grid, and hardly show.
constexpr double player_height = 10240;
constexpr int furthest_view = 3; // In portals.
constexpr std::size_t most_eyes_per_pair = 6;

// The stretch of a line of sight that lies in one sector, as shares of `ray`.
struct SightLine {
    Segment ray;
    double in;
    double out;
};

bool is_open_portal(const MapShape& shape, int wall) {
    const Map& map = shape.map();
    const Wall& portal = map.walls[wall];
    if (!map.has_sector(portal.nextsector) || portal.has(Wall::one_way) ||
        !shape.is_closed(portal.nextsector))
        return false;
    const Sector& near_side = map.sectors[shape.owners()[wall]];
    const Sector& far_side = map.sectors[portal.nextsector];
    return std::max(near_side.ceiling.z, far_side.ceiling.z) <
           std::min(near_side.floor.z, far_side.floor.z);
}

// The slopes between which a line of sight has passed every portal so far.
struct VerticalOpening {
    double eye_z;
    double top = std::numeric_limits<double>::lowest();
    double bottom = std::numeric_limits<double>::max();

    // Narrows it to the opening between two sectors, `share` of the way along the ray.
    bool pass(const Map& map, int from, int to, Vec2 at, double share) {
        for (const Side side : both_sides) {
            if (map.sectors[from].surface(side).has(Surface::sky) &&
                map.sectors[to].surface(side).has(Surface::sky))
                continue;
            for (const int sector : {from, to}) {
                const double slope = (plane_of(map, sector, side).z_at(at) - eye_z) / share;
                if (side == Side::ceiling)
                    top = std::max(top, slope);
                else
                    bottom = std::min(bottom, slope);
            }
        }
        return top < bottom;
    }
};

// Whether a wall of `sector`, moved a little inward, crosses into `other` and runs on there.
bool crosses_into(const MapShape& shape, int sector, int other) {
    constexpr double inset = 8;
    std::vector<Segment> close;
    for (const int wall : shape.walls(other))
        if (shape.segment(wall).bounds().meets(shape.bounds(sector), inset / 2))
            close.push_back(shape.segment(wall));
    if (close.empty())
        return false;
    for (const int wall : shape.walls(sector)) {
        const Segment& edge = shape.segment(wall);
        if (edge.is_point() || !edge.bounds().meets(shape.bounds(other)))
            continue;
        const Segment line = edge.moved(edge.inward() * inset);
        const auto crosses = [&](const Segment& far) { return line.crossing_depth(far) > 0; };
        if (std::ranges::any_of(close, crosses) && shape.length_inside(other, line) > least_overlap)
            return true;
    }
    return false;
}

class OverlapSearch {
public:
    explicit OverlapSearch(const MapShape& shape)
        : shape_(shape), neighbours_(shape.map().sectors.size()), nearby_(neighbours_.size()),
          visited_from_(neighbours_.size(), -1) {
        for (int sector = 0; sector < std::ssize(neighbours_); ++sector) {
            middles_.push_back(shape.is_closed(sector) ? shape.inner_point(sector) : std::nullopt);
            for (const int wall : shape.walls(sector))
                if (is_open_portal(shape, wall))
                    neighbours_[sector].push_back(shape.map().walls[wall].nextsector);
        }
    }

    bool overlap(int a, int b) const {
        if (neighbours_[a].size() > neighbours_[b].size())
            std::swap(a, b);
        if (neighbours_[a].empty() || std::ranges::count(neighbours_[a], b) > 0)
            return false;
        if (shape_.walls(a).size() > shape_.walls(b).size())
            std::swap(a, b);
        return (middles_[a] && shape_.holds(b, *middles_[a])) ||
               (middles_[b] && shape_.holds(a, *middles_[b])) || crosses_into(shape_, a, b);
    }

    std::optional<VisibleOverlap> view_of(int a, int b) {
        for (const int sector : eye_sectors(a, b)) {
            const std::optional<Vec2>& eye = middles_[sector];
            if (!eye)
                continue;
            const std::vector<SightLine>& into_a = sight_lines(sector, *eye, a);
            if (into_a.empty())
                continue;
            const std::vector<SightLine>& into_b = sight_lines(sector, *eye, b);
            if (leaks(a, into_a, into_b) || leaks(b, into_b, into_a))
                return VisibleOverlap{a, b, sector, *eye};
        }
        return std::nullopt;
    }

private:
    // The sectors within sight of one, each with its distance in portals, in order of number.
    const std::vector<std::pair<int, int>>& nearby(int origin) {
        std::vector<std::pair<int, int>>& found = nearby_[origin];
        if (!found.empty())
            return found;
        found.emplace_back(origin, 0);
        visited_from_[origin] = origin;
        for (std::size_t i = 0; i < found.size() && found[i].second < furthest_view; ++i)
            for (const int next : neighbours_[found[i].first])
                if (std::exchange(visited_from_[next], origin) != origin)
                    found.emplace_back(next, found[i].second + 1);
        std::ranges::sort(found);
        return found;
    }

    // The nearest sectors to both that are large enough to stand in. Ties go by place, so that
    // renumbering the map changes nothing.
    std::vector<int> eye_sectors(int a, int b) {
        constexpr double player_width = 328;
        std::vector<std::tuple<int, double, double, int>> ranked;
        const auto& near_b = nearby(b);
        for (const auto& [sector, distance] : nearby(a)) {
            const auto shared = std::ranges::lower_bound(near_b, std::pair(sector, 0));
            const Bounds& bounds = shape_.bounds(sector);
            const Sector& room = shape_.map().sectors[sector];
            if (shared != near_b.end() && shared->first == sector && sector != a && sector != b &&
                bounds.meets(bounds, player_width) &&
                double(room.floor.z) - room.ceiling.z >= player_height)
                ranked.emplace_back(distance + shared->second, bounds.centre().x, bounds.centre().y,
                                    sector);
        }
        std::ranges::sort(ranked);
        std::vector<int> sectors;
        for (std::size_t i = 0; i < std::min(ranked.size(), most_eyes_per_pair); ++i)
            sectors.push_back(std::get<3>(ranked[i]));
        return sectors;
    }

    // The first wall by which the ray leaves the sector beyond `after`, and where.
    std::pair<int, double> exit_of(int sector, const Segment& ray, double after) const {
        std::pair<int, double> exit{-1, std::numeric_limits<double>::max()};
        const Vec2 along = ray.along();
        for (const int wall : shape_.walls(sector)) {
            const Segment edge = shape_.segment(wall).moved(-ray.from);
            if (cross(along, edge.from) > 0 || cross(along, edge.to) <= 0)
                continue;
            const double share = cross(edge.from, edge.along()) / cross(along, edge.along());
            if (share > after && share < exit.second)
                exit = {wall, share};
        }
        return exit;
    }

    std::optional<SightLine> follow(int sector, const Segment& ray, int goal) const {
        constexpr int most_portals = 16;
        const Map& map = shape_.map();
        VerticalOpening opening{plane_of(map, sector, Side::floor).z_at(ray.from) - player_height};
        double in = 0;
        for (int step = 0; step < most_portals; ++step) {
            const auto [wall, out] = exit_of(sector, ray, in);
            if (wall < 0)
                break;
            if (sector == goal)
                return SightLine{ray, in, out};
            const int next = map.walls[wall].nextsector;
            if (out > 1.01 || !is_open_portal(shape_, wall) ||
                !opening.pass(map, sector, next, ray.at(out), out))
                break;
            sector = next;
            in = out;
        }
        return std::nullopt;
    }

    // The lines of sight from the eye that get into `goal`, of a few aimed at each of its portals.
    const std::vector<SightLine>& sight_lines(int sector, Vec2 eye, int goal) {
        const auto [entry, is_new] = sight_lines_.try_emplace(sector << 16 | goal);
        if (!is_new)
            return entry->second;
        for (const int wall : shape_.walls(goal)) {
            const Segment& portal = shape_.segment(wall);
            if (!is_open_portal(shape_, wall) || cross(portal.along(), eye - portal.from) >= 0)
                continue;
            for (const double share : {0.05, 0.27, 0.5, 0.73, 0.95})
                if (const auto sight_line = follow(sector, {eye, portal.at(share)}, goal))
                    entry->second.push_back(*sight_line);
        }
        return entry->second;
    }

    // Whether a wall of `sector` stands in the way inside the other, while both are on the screen.
    bool leaks(int sector, const std::vector<SightLine>& into_sector,
               const std::vector<SightLine>& into_other) const {
        return std::ranges::any_of(into_other, [&](const SightLine& sight_line) {
            const auto on_screen = [&](const SightLine& seen) {
                return dot(seen.ray.along(), sight_line.ray.along()) > 0;
            };
            if (std::ranges::none_of(into_sector, on_screen))
                return false;
            const double margin = least_overlap / length(sight_line.ray.along());
            const auto [wall, share] = exit_of(sector, sight_line.ray, sight_line.in + margin);
            return share < sight_line.out - margin && !is_open_portal(shape_, wall);
        });
    }

    const MapShape& shape_;
    std::vector<std::optional<Vec2>> middles_;
    std::vector<std::vector<int>> neighbours_;
    std::vector<std::vector<std::pair<int, int>>> nearby_;
    std::vector<int> visited_from_;
    std::unordered_map<int, std::vector<SightLine>>
        sight_lines_; // By the eye's sector and the goal.
};

} // namespace

VisibleOverlaps find_visible_overlaps(const MapShape& shape, const std::vector<bool>& ignored) {
    std::vector<std::pair<Bounds, int>> sweep;
    for (int sector = 0; sector < std::ssize(ignored); ++sector)
        if (!ignored[sector] && shape.is_closed(sector))
            sweep.emplace_back(shape.bounds(sector), sector);
    std::ranges::sort(sweep, {}, [](const auto& item) {
        return std::tuple(item.first.low.x, item.first.low.y, item.second);
    });

    OverlapSearch search(shape);
    std::vector<VisibleOverlap> found;
    std::size_t pairs = 0;
    for (auto a = sweep.begin(); a != sweep.end(); ++a)
        for (auto b = a + 1; b != sweep.end() && b->first.low.x < a->first.high.x; ++b) {
            if (!a->first.meets(b->first, least_overlap) || !search.overlap(a->second, b->second))
                continue;
            if (++pairs > most_overlaps)
                return {std::move(found), false};
            if (const auto view = search.view_of(a->second, b->second))
                found.push_back(*view);
        }
    return {std::move(found), true};
}

} // namespace mw::build
