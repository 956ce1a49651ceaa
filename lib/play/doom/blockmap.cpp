#include "play/doom/blockmap.hpp"

#include <algorithm>
#include <cmath>

namespace mw::doom {

Bounds Segment::bounds() const {
    return {{std::min(start.x, end.x), std::min(start.y, end.y)},
            {std::max(start.x, end.x), std::max(start.y, end.y)}};
}

double Segment::box_distance(Vec2 centre) const {
    const Bounds box = bounds();
    const Vec2 along = way();
    const double spread = std::abs(along.x) + std::abs(along.y);
    const double aside = spread == 0 ? 0 : std::abs(cross(centre - start, along)) / spread;
    return std::max(std::max(std::max(box.low.x - centre.x, centre.x - box.high.x),
                             std::max(box.low.y - centre.y, centre.y - box.high.y)),
                    aside);
}

Vec2 Segment::nearest_to(Vec2 point, double inset) const {
    const double size = length(way());
    if (size <= 2 * inset)
        return middle();
    return start +
           way() * (std::clamp(dot(point - start, way()) / size, inset, size - inset) / size);
}

bool Segment::crosses(const Segment& other) const {
    const auto parts = [](const Segment& a, const Segment& b) {
        return (cross(b.start - a.start, a.way()) > 0) != (cross(b.end - a.start, a.way()) > 0);
    };
    return parts(*this, other) && parts(other, *this);
}

Blocks::Blocks(const Map& map) {
    Bounds bounds;
    for (const Linedef& line : map.lines)
        if (map.is_sound(line)) {
            bounds.add(map.vertices[line.start]);
            bounds.add(map.vertices[line.end]);
        }
    if (bounds.empty())
        bounds.add({});
    origin_ = Vec2{std::floor(bounds.low.x / side) - 1, std::floor(bounds.low.y / side) - 1} * side;
    columns_ = static_cast<int>((bounds.high.x - origin_.x) / side) + 2;
    rows_ = static_cast<int>((bounds.high.y - origin_.y) / side) + 2;
}

bool Blocks::is_rim(int block) const {
    const int column = block % columns_;
    return column == 0 || column == columns_ - 1 || block < columns_ || block >= count() - columns_;
}

Vec2 Blocks::corner(int block) const {
    const int row = block / columns_;
    return origin_ + Vec2{double(block % columns_), double(row)} * side;
}

int Blocks::at(Vec2 point) const {
    const Vec2 place = (point - origin_) * (1.0 / side);
    return static_cast<int>(std::clamp(place.y, 0.0, rows_ - 1.0)) * columns_ +
           static_cast<int>(std::clamp(place.x, 0.0, columns_ - 1.0));
}

} // namespace mw::doom
