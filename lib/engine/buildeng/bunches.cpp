#include "engine/buildeng/bunches.hpp"

namespace mw::build {
namespace {

// A red wall whose line passes this close to the eye may be edge on, so its far side is entered
// too.
constexpr double squared_reach = 32;

// 1 if all of `other` is behind the line of `wall`, -1 if all is in front, and otherwise 0.
int side_of(const VisibleWall& wall, const VisibleWall& other) {
    const Vec2 along = wall.end - wall.start;
    const double start = cross(along, other.start - wall.start);
    const double end = cross(along, other.end - wall.start);
    if ((start < 0 && end > 0) || (start > 0 && end < 0) || (start == 0 && end == 0))
        return 0;
    return start + end < 0 ? 1 : -1;
}

// Walls that cross or coincide have no order.
bool stands_before(const VisibleWall& near, const VisibleWall& far) {
    const int side = side_of(near, far);
    return side != 0 ? side > 0 : side_of(far, near) < 0;
}

} // namespace

BunchList::BunchList(const RenderContext& context, const ClipWindow& window)
    : context_(context), window_(window), is_entered_(context.map.sectors.size()) {}

void BunchList::enter(int sector) {
    if (is_entered_[sector])
        return;
    is_entered_[sector] = true;
    entered_.push_back(sector);
    for (std::size_t next = entered_.size() - 1; next < entered_.size(); ++next)
        add_walls(entered_[next]);
}

void BunchList::add_walls(int sector) {
    const Map& map = context_.map;
    const Eye& eye = context_.eye;
    for (const int index : walls_of(map, sector)) {
        const Wall& wall = map.walls[index];
        const Vec2 start = to_vec(wall.start);
        const Vec2 end = to_vec(end_of(map, wall));
        const Vec2 along = end - start;
        const double facing = cross(along, eye.position - start);
        if (facing * facing <= squared_reach * dot(along, along) &&
            map.has_sector(wall.nextsector) && !wall.has(Wall::one_way) &&
            !is_entered_[wall.nextsector]) {
            is_entered_[wall.nextsector] = true;
            entered_.push_back(wall.nextsector);
        }
        if (facing <= 0)
            continue;

        ProjectedWall seen = project(eye, eye.to_view(start), eye.to_view(end), window_.region.x0,
                                     window_.region.x1);
        while (seen.x0 < seen.x1 && window_.hides(seen.x0, seen.nearness.at(seen.x0)))
            ++seen.x0;
        while (seen.x0 < seen.x1 && window_.hides(seen.x1 - 1, seen.nearness.at(seen.x1 - 1)))
            --seen.x1;
        if (seen.x0 < seen.x1)
            add({seen, index, sector, start, end});
    }
}

void BunchList::add(const VisibleWall& wall) {
    const int index = static_cast<int>(walls_.size());
    WallBunch* const bunch =
        !bunches_.empty() && bunches_.back().last == index ? &bunches_.back() : nullptr;
    const bool follows = bunch != nullptr && walls_.back().sector == wall.sector &&
                         walls_.back().end == wall.start &&
                         (context_.eye.mirrored() ? wall.x1 == bunch->x0 : wall.x0 == bunch->x1);
    if (follows)
        *bunch = {bunch->first, index + 1, std::min(bunch->x0, wall.x0),
                  std::max(bunch->x1, wall.x1)};
    else
        bunches_.push_back({index, index + 1, wall.x0, wall.x1});
    walls_.push_back(wall);
}

// Runs do not cross, so their walls in any one column that they share decide.
bool BunchList::hides(const WallBunch& near, const WallBunch& far) const {
    const int x = std::max(near.x0, far.x0);
    if (x >= std::min(near.x1, far.x1))
        return false;
    const auto wall_at_x = [&](const WallBunch& bunch) -> const VisibleWall& {
        int index = bunch.first;
        while (x < walls_[index].x0 || x >= walls_[index].x1)
            ++index;
        return walls_[index];
    };
    return stands_before(wall_at_x(near), wall_at_x(far));
}

std::optional<WallBunch> BunchList::take_nearest() {
    if (bunches_.empty())
        return std::nullopt;
    // Runs that were found to be hidden are swapped to the back and not tried again, which also
    // ends the search where a damaged map has bunches that hide each other in a circle.
    std::size_t candidate = bunches_.size() - 1;
    for (std::size_t other = 0; other < candidate;) {
        if (hides(bunches_[other], bunches_[candidate])) {
            std::swap(bunches_[other], bunches_[--candidate]);
            other = 0;
        } else {
            ++other;
        }
    }
    const WallBunch nearest = bunches_[candidate];
    bunches_[candidate] = bunches_.back();
    bunches_.pop_back();
    return nearest;
}

} // namespace mw::build
