#include "voxel/space.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <cmath>

namespace mw::voxel {

Bounds around(Bounds a, Bounds b) {
    for (int axis = 0; axis < axis_count; ++axis) {
        a.low[axis] = std::min(a.low[axis], b.low[axis]);
        a.high[axis] = std::max(a.high[axis], b.high[axis]);
    }
    return a;
}

Bounds Placement::bounds(Bounds old) const {
    const Int3 a = point(old.low);
    const Int3 b = point(old.high);
    return around({a, a}, {b, b});
}

Placement Placement::then(const Placement& next) const {
    Placement both{.shift = next.point(shift)};
    for (int axis = 0; axis < axis_count; ++axis) {
        both.from[axis] = from[next.from[axis]];
        both.sign[axis] = sign[next.from[axis]] * next.sign[axis];
    }
    return both;
}

Placement quarter_turns(int axis, int count) {
    const int first = (axis + 1) % axis_count;
    const int second = (axis + 2) % axis_count;
    Placement quarter = mirroring(first);
    std::swap(quarter.from[first], quarter.from[second]);

    Placement all;
    for (int i = 0; i < (count & 3); ++i)
        all = all.then(quarter);
    return all;
}

Placement mirroring(int axis) {
    Placement mirror;
    mirror.sign[axis] = -1;
    return mirror;
}

std::string describe_size(Int3 size) {
    return fmt::format("{}x{}x{}", size.x, size.y, size.z);
}

std::string describe_pivot(Int3 pivot) {
    constexpr double steps = pivot_steps;
    return fmt::format("{} {} {}", pivot.x / steps, pivot.y / steps, pivot.z / steps);
}

std::optional<int> to_pivot_steps(double voxels) {
    if (std::isnan(voxels) || std::abs(voxels) > max_distance)
        return std::nullopt;
    return static_cast<int>(std::lround(voxels * pivot_steps));
}

std::optional<Int3> parse_pivot(std::span<const std::string_view> words) {
    if (words.size() != axis_count)
        return std::nullopt;
    Int3 pivot;
    for (int axis = 0; axis < axis_count; ++axis) {
        const auto steps = to_pivot_steps(parse_number<double>(words[axis]).value_or(NAN));
        if (!steps)
            return std::nullopt;
        pivot[axis] = *steps;
    }
    return pivot;
}

void require_sane_size(Int3 size, const Origin& origin, std::string_view part) {
    const auto [shortest, longest] = std::minmax({size.x, size.y, size.z});
    if (shortest < 0 || longest > max_side || std::int64_t{size.x} * size.y * size.z > max_cells)
        fail(origin, "{} is {}, and a model may have up to {} cells a side and {} in all", part,
             describe_size(size), max_side, max_cells);
}

} // namespace mw::voxel
