#pragma once

#include "voxel/model.hpp"

#include <map>

namespace mw::test {

// 256 different colours, each of which six bits a channel can hold.
inline Palette voxel_palette() {
    const auto widened = [](int vga) { return std::uint8_t(vga << 2 | vga >> 4); };
    Palette palette;
    for (int i = 0; i < 256; ++i)
        palette[i] = {widened(i % 8 * 9), widened(i / 8 % 8 * 9), widened(i / 64 * 21)};
    return palette;
}

inline voxel::Model solid_block(voxel::Int3 size, std::uint8_t colour = 1) {
    voxel::Model model(size, voxel_palette());
    for (int x = 0; x < size.x; ++x)
        for (int y = 0; y < size.y; ++y)
            for (int z = 0; z < size.z; ++z)
                model.set({x, y, z}, colour);
    return model;
}

// Three arms of different lengths and colours from one corner, which no turn or mirroring leaves
// as they were.
inline voxel::Model three_arms() {
    voxel::Model model({2, 3, 4}, voxel_palette());
    model.pivot = {128, 128, 128};
    model.set({0, 0, 0}, 0);
    model.set({1, 0, 0}, 10);
    for (int y = 1; y < 3; ++y)
        model.set({0, y, 0}, 20);
    for (int z = 1; z < 4; ++z)
        model.set({0, 0, z}, 30);
    return model;
}

// The colour of each visible voxel, in a form that GoogleTest can compare and print.
inline std::map<std::array<int, 3>, int> looks_of(const voxel::Model& model) {
    std::map<std::array<int, 3>, int> looks;
    model.solid.for_each_on_surface([&](voxel::Int3 cell, std::uint8_t) {
        looks[{cell.x, cell.y, cell.z}] = model.colour_at(cell);
    });
    return looks;
}

inline bool same_model(const voxel::Model& a, const voxel::Model& b) {
    return a.solid == b.solid && a.pivot == b.pivot && a.palette == b.palette &&
           looks_of(a) == looks_of(b);
}

} // namespace mw::test
