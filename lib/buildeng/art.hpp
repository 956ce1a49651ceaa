#pragma once

#include "base/byte_reader.hpp"

// ART, a run of Build's tiles: optionally BUILDART; then version 1, a count that nothing reads, the
// first and the last tile number; 16-bit widths, 16-bit heights and 32-bit attributes for every
// slot; then each tile's pixels, column by column.
namespace mw::build {

// See-through on sprites and masked surfaces.
inline constexpr std::uint8_t hole_index = 255;

enum class AnimationMode { none, oscillate, forward, backward };

// A tile's attribute word, "picanm". Every bit has a field, so nothing is lost in a round trip.
struct TileAttributes {
    int frames = 0; // Beyond the first: 0 to 63.
    AnimationMode mode = AnimationMode::none;
    int xoffset = 0;
    int yoffset = 0;
    int speed = 0;     // A frame lasts 2^speed ticks of the 120 Hz clock: 0 to 15.
    int game_bits = 0; // 0 to 15.

    static TileAttributes unpack(std::uint32_t word);
    std::uint32_t pack() const;
    // What to add to the tile's number when the clock reads `clock`.
    int frame_at(std::uint32_t clock) const;
    bool operator==(const TileAttributes&) const = default;
};

struct Tile {
    int width = 0;
    int height = 0;
    TileAttributes attributes;
    ByteView pixels; // Borrowed: (x, y) is at x * height + y.

    bool empty() const { return pixels.empty(); }
};

struct ArtFile {
    bool buildart = false;
    std::int32_t stored_count = 0;
    std::int32_t first_tile = 0;
    std::vector<Tile> tiles;
    ByteView trailer; // Whatever followed the last pixel.
};

// The result points into the bytes that were read.
ArtFile read_art(ByteReader in);
Bytes write_art(const ArtFile& art);

} // namespace mw::build
