#pragma once

#include "wolf/compression.hpp"

// MAPHEAD is the RLEW tag, then the offset of each map's header in GAMEMAPS or MAPTEMP. A header is
// three offsets and three lengths of planes, a width, a height and a name of 16 bytes.
namespace mw::wolf {

// A square of the grid, or a step between two. y grows southward.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    bool operator==(const Cell&) const = default;
};

inline constexpr Cell east{1, 0};
inline constexpr Cell north{0, -1};
inline constexpr Cell west{-1, 0};
inline constexpr Cell south{0, 1};
inline constexpr Cell compass[] = {east, north, west, south};

struct Map {
    std::string name;
    int width = 0;
    int height = 0;
    Words walls; // Plane 0, row by row: walls, doors and floors.
    Words objects;

    bool contains(Cell c) const { return c.x >= 0 && c.y >= 0 && c.x < width && c.y < height; }
    int index_of(Cell cell) const { return cell.y * width + cell.x; }
    Cell cell_at(int index) const { return {index % width, index / width}; }
    int cell_count() const { return width * height; }
    // In the order of the planes.
    std::vector<Cell> cells() const;
};

struct MapSlot {
    int index; // From 0. People count maps from 1.
    std::int32_t offset;
};

struct MapHead {
    std::uint16_t rlew_tag = 0;
    std::vector<MapSlot> slots; // Those that hold a map.
};

enum class Packing {
    rlew,    // MAPTEMP
    carmack, // GAMEMAPS: both layers.
};

// A slot past the hundredth counts only if it leads to a further map in `maps`.
MapHead read_map_head(ByteReader in, ByteView maps = {});
Map read_map(ByteReader maps, MapSlot slot, std::uint16_t rlew_tag, Packing packing);

} // namespace mw::wolf
