#include "doom/picture.hpp"

#include "base/byte_writer.hpp"
#include "image/transpose.hpp"

#include <algorithm>
#include <bit>

namespace mw::doom {
namespace {

constexpr std::size_t picture_header_size = 8;
constexpr int end_of_column = 255;
constexpr int last_start_row = 254;
constexpr int longest_post = 254;
constexpr int longest_vanilla_post = 128;

// Writes one column's posts.
class PostWriter {
public:
    explicit PostWriter(ByteWriter& out) : out_(out) {}

    void write_run(int row, ByteView pixels) {
        while (!pixels.empty()) {
            // Vanilla draws a post's rows modulo 128, so id's tools broke longer ones at that row.
            const bool breaks = row < longest_vanilla_post && pixels.size() > longest_vanilla_post;
            const std::size_t length = breaks ? longest_vanilla_post - row
                                              : std::min<std::size_t>(pixels.size(), longest_post);
            write_post(step_to(row), pixels.first(length));
            row += length;
            pixels = pixels.subspan(length);
        }
    }

private:
    // The start byte that means `row`. Empty posts serve as stepping stones to a distant one.
    int step_to(int row) {
        if (row > last_start_row && previous_ < last_start_row && row - previous_ > previous_) {
            write_post(last_start_row, {});
            previous_ = last_start_row;
        }
        for (; row > last_start_row && row - previous_ > last_start_row;
             previous_ += last_start_row)
            write_post(last_start_row, {});
        const int start = row > last_start_row ? row - previous_ : row;
        previous_ = row;
        return start;
    }

    // The pads repeat the end pixels, since vanilla can sample one row past either end.
    void write_post(int start, ByteView pixels) {
        out_.u8(start);
        out_.u8(pixels.size());
        out_.u8(pixels.empty() ? 0 : pixels.front());
        out_.append(pixels);
        out_.u8(pixels.empty() ? 0 : pixels.back());
    }

    ByteWriter& out_;
    int previous_ = -1;
};

// The place of the first `value` from `start` on, or the end.
std::size_t find_from(ByteView bytes, std::size_t start, char value) {
    return std::min(text_of(bytes).find(value, start), bytes.size());
}

Bytes transposed(ByteView from, int lines, int length) {
    Bytes to(from.size());
    transpose({from.data(), length}, {to.data(), lines}, lines, length);
    return to;
}

} // namespace

Picture::Picture(int columns, int rows) : width(columns), height(rows) {
    const std::int64_t count = std::int64_t{columns} * rows;
    if (columns < 0 || rows < 0 || count > max_picture_pixels)
        fail("a picture of {}x{} is past the limit of {} pixels", columns, rows,
             max_picture_pixels);
    pixels.resize(count);
    opaque.resize(count);
}

bool Picture::has_holes() const {
    return find_from(opaque, 0, 0) < opaque.size();
}

void Picture::paint(int x, int y, ByteView run) {
    const int first = std::max(y, 0);
    const int end = std::min<std::int64_t>(y + std::ssize(run), height);
    if (x < 0 || x >= width || first >= end)
        return;
    const std::size_t at = std::size_t(x) * height + first;
    std::copy_n(run.begin() + (first - y), end - first, &pixels[at]);
    std::fill_n(&opaque[at], end - first, 1);
}

PackedPicture::PackedPicture(ByteReader in, bool tall) : in_(in), tall_(tall) {
    in.read_into(std::tie(width_, height_, left_, top_));
    if (width_ <= 0 || height_ <= 0 || std::int64_t{width_} * height_ > max_picture_pixels)
        in.fail("not a Doom picture: it claims a size of {}x{}", width_, height_);
    positions_ = in.take(width_ * sizeof(std::uint32_t));
}

std::uint32_t PackedPicture::column_position(int x) const {
    return ByteReader(positions_.subspan(x * sizeof(std::uint32_t))).u32();
}

void PackedPicture::read_column(int x, std::vector<Post>& posts) const {
    posts.clear();
    ByteReader column = in_;
    column.skip(column_position(x));
    int row = -1;
    for (int start = column.u8(); start != end_of_column; start = column.u8()) {
        row = tall_ && start <= row ? row + start : start;
        const std::size_t length = column.u8();
        Post& post = posts.emplace_back();
        post.row = row;
        post.pixels = column.take(length + 2).subspan(1, length);
        if (std::ssize(posts) > height_ + end_of_column)
            column.fail("damaged: column {} has more posts than rows", x);
    }
}

Picture read_picture(ByteReader in, bool tall) {
    const PackedPicture packed(in, tall);
    Picture picture(packed.width(), packed.height());
    picture.left = packed.left();
    picture.top = packed.top();
    std::vector<Post> posts;
    for (int x = 0; x < picture.width; ++x) {
        packed.read_column(x, posts);
        for (const Post& post : posts)
            picture.paint(x, post.row, post.pixels);
    }
    return picture;
}

Bytes write_picture(const Picture& picture) {
    constexpr std::size_t usual_column_overhead = 9;
    ByteWriter out;
    out.reserve(picture_header_size + picture.width * usual_column_overhead +
                picture.pixels.size());
    for (const int field : {picture.width, picture.height, picture.left, picture.top}) {
        if (field < INT16_MIN || field > INT16_MAX)
            fail("a size or offset of {} does not fit a Doom picture", field);
        out.i16(field);
    }
    out.append(Bytes(picture.width * sizeof(std::uint32_t)));

    const std::size_t height = picture.height;
    for (int x = 0; x < picture.width; ++x) {
        out.overwrite<std::uint32_t>(picture_header_size + x * sizeof(std::uint32_t), out.size());
        const ByteView pixels = ByteView(picture.pixels).subspan(x * height, height);
        const ByteView opaque = ByteView(picture.opaque).subspan(x * height, height);
        PostWriter posts(out);
        for (std::size_t row = find_from(opaque, 0, 1); row < height;) {
            const std::size_t end = find_from(opaque, row, 0);
            posts.write_run(row, pixels.subspan(row, end - row));
            row = find_from(opaque, end, 1);
        }
        out.u8(end_of_column);
    }
    return out.finish();
}

int flat_width(std::size_t bytes) {
    if (bytes < flat_side || bytes > max_picture_pixels)
        return 0;
    const bool square = std::has_single_bit(bytes) && std::countr_zero(bytes) % 2 == 0;
    return square ? 1 << std::countr_zero(bytes) / 2 : flat_side;
}

Picture read_flat(ByteReader in) {
    const std::size_t size = in.size();
    Picture flat;
    flat.width = flat_width(size);
    if (flat.width == 0)
        in.fail("not a flat: it has {} bytes where {} are usual", size, flat_bytes);
    flat.height = size / flat.width;
    flat.pixels = transposed(in.take(flat.width * flat.height), flat.height, flat.width);
    flat.opaque.assign(flat.pixels.size(), 1);
    return flat;
}

bool is_flat_shape(int width, int height) {
    constexpr int smallest_side = 8;
    if (width == flat_side && (height == flat_side + 1 || height == 2 * flat_side))
        return true;
    return width == height && width >= smallest_side && std::has_single_bit(unsigned(width));
}

Picture picture_of(const MatchedImage& rows) {
    Picture picture;
    picture.width = rows.image.width;
    picture.height = rows.image.height;
    picture.pixels = to_columns(rows.image);
    if (find_from(rows.opaque, 0, 0) == rows.opaque.size()) {
        picture.opaque = rows.opaque;
        return picture;
    }
    picture.opaque = transposed(rows.opaque, picture.height, picture.width);
    std::ranges::transform(picture.pixels, picture.opaque, picture.pixels.begin(),
                           std::multiplies());
    return picture;
}

MatchedImage rows_of(const Picture& picture) {
    return {from_columns(picture.pixels, picture.width, picture.height),
            picture.has_holes() ? transposed(picture.opaque, picture.width, picture.height)
                                : picture.opaque};
}

} // namespace mw::doom
