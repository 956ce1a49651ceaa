#pragma once

#include "base/byte_reader.hpp"
#include "image/colour_match.hpp"

// Doom's pictures. A patch or sprite has a width, a height, a left and a top offset, then a
// position for each column. A column is a run of posts ended by 255, and a post is a start row, a
// length, a pad byte, the pixels and another pad byte. A flat is bare pixels, row by row.
namespace mw::doom {

inline constexpr int flat_side = 64;
inline constexpr std::size_t flat_bytes = flat_side * flat_side;
inline constexpr std::int64_t max_picture_pixels = 8192 * 8192;

// Any picture, unpacked: a patch, a sprite, a flat or a composed texture.
struct Picture {
    int width = 0;
    int height = 0;
    int left = 0;
    int top = 0;
    Bytes pixels; // Column by column; 0 in a hole.
    Bytes opaque; // 1 or 0 for each pixel.

    Picture() = default;
    // All holes. Throws past max_picture_pixels.
    Picture(int columns, int rows);

    bool empty() const { return pixels.empty(); }
    bool has_holes() const;
    // Paints `run` down column x from row y, as far as it lies inside.
    void paint(int x, int y, ByteView run);
    bool operator==(const Picture&) const = default;
};

struct Post {
    int row;
    ByteView pixels;
};

// A patch or sprite that is read where it lies.
class PackedPicture {
public:
    // Throws if the header is not a picture's. Without `tall`, posts are read as vanilla does.
    explicit PackedPicture(ByteReader in, bool tall = true);

    int width() const { return width_; }
    int height() const { return height_; }
    int left() const { return left_; }
    int top() const { return top_; }
    std::uint32_t column_position(int x) const;
    // Replaces `posts` with those of a column. Throws if it is damaged.
    void read_column(int x, std::vector<Post>& posts) const;

private:
    ByteReader in_;
    ByteView positions_;
    bool tall_;
    std::int16_t width_ = 0;
    std::int16_t height_ = 0;
    std::int16_t left_ = 0;
    std::int16_t top_ = 0;
};

Picture read_picture(ByteReader in, bool tall = true);
// Rows past 254 take the "DeePsea" form, in which a post's start counts from the one before.
Bytes write_picture(const Picture& picture);

// A square, if the bytes make one whose side is a power of two; otherwise 64 wide, as Heretic's and
// Hexen's longer flats are. Throws if there is not even one row.
Picture read_flat(ByteReader in);
// The width that read_flat() gives a lump of that size; 0 if it is no flat.
int flat_width(std::size_t bytes);
// Whether the engines would tell that shape from the number of bytes.
bool is_flat_shape(int width, int height);

// Between the columns here and the rows of images. Offsets are left to the caller.
Picture picture_of(const MatchedImage& rows);
MatchedImage rows_of(const Picture& picture);

} // namespace mw::doom
