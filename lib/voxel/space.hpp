#pragma once

#include <cstdint>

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
};

// A pivot is measured from the model's top left back corner, in this many steps to a voxel.
inline constexpr int pivot_steps = 256;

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
