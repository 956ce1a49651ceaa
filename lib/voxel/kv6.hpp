#pragma once

#include "voxel/colours.hpp"

// KV6, from SLAB6 and Voxlap: "Kvxl", three sizes, the pivot as three floats, a count and the
// surface voxels, how many of them each x slice and each column has, and optionally "SPal" and a
// VGA palette. A voxel is blue, green, red, a brightness, a 16-bit z, face bits and a normal.
//
// A game's palette has some colours twice, and one of the two may glow or be swapped by a pal. So
// we write a voxel of a colour's nth repeat n steps brighter than the neutral 128.
namespace mw::voxel {

inline constexpr std::string_view kv6_magic = "Kvxl";

struct Kv6 {
    Model model;
    bool has_palette = false;  // The file's own held every colour, and is the model's.
    bool exact_colours = true; // No colour had to be changed to fit into a palette.
};

// Without a palette of the file's own, its colours are indexed as by index_colours().
Kv6 read_kv6(ByteReader in, const GameColours* game = nullptr);
Bytes write_kv6(const Model& model);

} // namespace mw::voxel
