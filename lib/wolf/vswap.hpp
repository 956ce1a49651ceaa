#pragma once

#include "base/byte_reader.hpp"

#include <array>

// VSWAP: a page count, the first sprite page and the first sound page; an offset for each page, 0
// if it is absent; then a length for each. Walls come first, and the last of them are the doors'.
namespace mw::wolf {

inline constexpr int art_side = 64;
inline constexpr std::size_t wall_bytes = art_side * art_side; // Column by column.

class Vswap {
public:
    // Throws if the directory is damaged.
    explicit Vswap(Blob file);

    const Blob& file() const { return file_; }
    int page_count() const { return static_cast<int>(pages_.size()); }
    int first_sprite() const { return first_sprite_; }
    int first_sound() const { return first_sound_; }
    // Empty if it is absent, or there is no such page.
    ByteView page(int number) const;
    // The page of a sprite as version 1.4 numbers them, which is -1 if the file has none so high.
    int sprite_page(int sprite) const;

    // The file with other pages before its sprites. An empty one is absent. Sprites and sounds
    // are carried over as they lie, padding included.
    Bytes with_walls(std::span<const ByteView> walls) const;

private:
    struct Extent {
        std::uint32_t offset = 0;
        std::uint16_t length = 0;
    };

    Blob file_;
    std::vector<Extent> pages_;
    int first_sprite_ = 0;
    int first_sound_ = 0;
};

struct SpriteRun {
    int top;
    ByteView pixels;
};

// The opaque runs of each column. They borrow the page.
using Sprite = std::array<std::vector<SpriteRun>, art_side>;

// A first and a last column, and an offset for each. That leads to runs of three words, ended by a
// zero: twice the end row, a signed base that a row is added to for its pixel, twice the start row.
Sprite read_sprite(ByteReader page);

} // namespace mw::wolf
