#pragma once

#include "base/error.hpp"

#include <span>

// Models lie in Build's axes: x to the right, y towards the viewer and z down.
namespace mw::voxel {

// A place or a size.
struct Int3 {
    int x = 0;
    int y = 0;
    int z = 0;

    friend constexpr Int3 operator+(Int3 a, Int3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Int3 operator-(Int3 a, Int3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Int3 operator*(Int3 a, int k) { return {a.x * k, a.y * k, a.z * k}; }
    bool operator==(const Int3&) const = default;

    constexpr int& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }
    constexpr int operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
};

inline constexpr int axis_count = 3;

// The cells from `low` up to, but not including, `high`.
struct Bounds {
    Int3 low;
    Int3 high;

    Int3 size() const { return high - low; }
    bool contains(Int3 cell) const {
        return cell.x >= low.x && cell.y >= low.y && cell.z >= low.z && cell.x < high.x &&
               cell.y < high.y && cell.z < high.z;
    }
    bool operator==(const Bounds&) const = default;
};

// The smallest bounds around both.
Bounds around(Bounds a, Bounds b);

// A move that takes cells to cells: quarter turns and mirrorings, then a shift.
struct Placement {
    Int3 from{0, 1, 2}; // The old axis that each new one follows.
    Int3 sign{1, 1, 1};
    Int3 shift;

    // For a point on the grid, or with `steps` to a voxel.
    Int3 point(Int3 old, int steps = 1) const {
        return Int3{old[from.x] * sign.x, old[from.y] * sign.y, old[from.z] * sign.z} +
               shift * steps;
    }
    // A cell is known by its low corner, which along a reversed axis was its high one.
    Int3 cell(Int3 old) const { return point(old) + Int3{sign.x >> 1, sign.y >> 1, sign.z >> 1}; }
    Bounds bounds(Bounds old) const;
    // This move, and then `next`.
    Placement then(const Placement& next) const;
    bool operator==(const Placement&) const = default;
};

// Clockwise for someone who looks along `axis`: for z, from above.
Placement quarter_turns(int axis, int count);
Placement mirroring(int axis);

// "2x3x4".
std::string describe_size(Int3 size);

// A pivot is measured from the model's top left back corner, in this many steps to a voxel.
inline constexpr int pivot_steps = 256;

// "0.5 1 -2.25", in voxels and exact.
std::string describe_pivot(Int3 pivot);
// From voxels to the nearest step. Nothing if that is not a number or is absurdly far away.
std::optional<int> to_pivot_steps(double voxels);
// The reverse of describe_pivot(), from its three words.
std::optional<Int3> parse_pivot(std::span<const std::string_view> words);

// The largest model that is read or made.
inline constexpr int max_side = 2048;
inline constexpr std::int64_t max_cells = std::int64_t{1} << 26;
// How far from a model, in voxels, its pivot or a scene's origin may be.
inline constexpr int max_distance = 1 << 20;

// Throws unless `size`, which is that of `part` of a file, is within the limits above.
void require_sane_size(Int3 size, const Origin& origin, std::string_view part);

// The bits that say which sides of a voxel or slab are open to the air.
namespace face {
inline constexpr std::uint8_t left = 1;    // -x
inline constexpr std::uint8_t right = 2;   // +x
inline constexpr std::uint8_t back = 4;    // -y
inline constexpr std::uint8_t front = 8;   // +y
inline constexpr std::uint8_t top = 16;    // -z
inline constexpr std::uint8_t bottom = 32; // +z
inline constexpr std::uint8_t sides = left | right | back | front;
inline constexpr std::uint8_t all = sides | top | bottom;
} // namespace face

} // namespace mw::voxel
