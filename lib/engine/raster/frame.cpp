#include "engine/raster/frame.hpp"

#include <cstring>
#include <utility>

namespace mw::raster {
namespace {

constexpr int cache_line = 64;
constexpr int block_width = cache_line;
constexpr int block_height = 16;

int blocks_in(int pixels, int block_side) {
    return (pixels + block_side - 1) / block_side;
}

// An odd number of cache lines, so that the lines of a block do not compete for one cache set.
std::ptrdiff_t stride_for(int pixels) {
    return (blocks_in(pixels, cache_line) | 1) * cache_line;
}

} // namespace

Frame::Frame(int width, int height)
    : width_(width), height_(height), blocks_across_(blocks_in(width, block_width)),
      blocks_down_(blocks_in(height, block_height)) {
    if (std::min(width, height) < 1 || std::max(width, height) > max_frame_side)
        fail("a frame is 1 to {} pixels a side, not {}x{}", max_frame_side, width, height);
    zeros_.resize(width + slack);
    heights_.resize(width + slack, height);
    layouts_.resize(blocks_across_ * blocks_down_, Layout::blank);
    const std::size_t column_bytes = stride_for(height) * blocks_across_ * block_width;
    const std::size_t row_bytes = stride_for(width) * blocks_down_ * block_height;
    memory_.reset(new std::uint8_t[column_bytes + row_bytes + cache_line + slack]);
    std::uint8_t* aligned =
        memory_.get() + cache_line - reinterpret_cast<std::uintptr_t>(memory_.get()) % cache_line;
    columns_ = {aligned, stride_for(height)};
    rows_ = {aligned + column_bytes, stride_for(width)};
}

void Frame::clear() {
    std::ranges::fill(layouts_, Layout::blank);
    scratch_.clear();
    lazy_ = false;
    if (owners_ != nullptr)
        owners_->clear();
}

void Frame::clear_lazily() {
    clear();
    lazy_ = true;
}

void Frame::leave(const Region& region) {
    if (lazy_)
        fill(rows(region), region, unpainted);
}

Pixels Frame::columns(const Region& region) {
    return owners_ != nullptr ? arrange_for_owners(Layout::columns, region)
                              : arrange(Layout::columns, region);
}

Pixels Frame::rows(const Region& region) {
    return owners_ != nullptr ? arrange_for_owners(Layout::rows, region)
                              : arrange(Layout::rows, region);
}

Pixels Frame::finish() {
    for (int block_x = 0; block_x < blocks_across_; ++block_x)
        arrange(Layout::rows, block_x, 0, blocks_down_);
    return rows_;
}

IndexedImage Frame::image() {
    const Pixels finished = finish();
    IndexedImage image;
    image.width = width_;
    image.height = height_;
    image.pixels.reserve(std::size_t(width_) * height_);
    for (int y = 0; y < height_; ++y)
        image.pixels.insert(image.pixels.end(), finished[y], finished[y] + width_);
    return image;
}

int Frame::count_unpainted(const Region& region) {
    return count(rows(region), region, unpainted);
}

Pixels Frame::pixels(Layout layout) const {
    return layout == Layout::columns ? columns_ : rows_;
}

Pixels Frame::arrange_for_owners(Layout layout, const Region& region) {
    owners_->settle();
    const Pixels arranged = arrange(layout, region);
    owners_->watch(region, arranged, layout == Layout::rows);
    return arranged;
}

Pixels Frame::arrange(Layout layout, const Region& region) {
    for (int x = region.x0; x < region.x1;) {
        const int block_x = x / block_width;
        const int end = std::min(region.x1, (block_x + 1) * block_width);
        const auto [top, bottom] = region.rows_reached(std::exchange(x, end), end);
        if (top < bottom)
            arrange(layout, block_x, top / block_height, blocks_in(bottom, block_height));
    }
    return pixels(layout);
}

void Frame::arrange(Layout layout, int block_x, int first_block_y, int last_block_y) {
    Layout* const layouts = &layouts_[block_x * blocks_down_];
    for (int block_y = first_block_y; block_y < last_block_y;) {
        const Layout current = layouts[block_y];
        const int y = block_y * block_height;
        while (block_y < last_block_y && layouts[block_y] == current)
            layouts[block_y++] = layout;
        if (current == layout || (current == Layout::blank && lazy_))
            continue;

        const int tall = block_y * block_height - y;
        std::uint8_t* const in_columns = columns_[block_x * block_width] + y;
        std::uint8_t* const in_rows = rows_[y] + block_x * block_width;
        if (current == Layout::columns)
            transpose({in_columns, columns_.stride}, {in_rows, rows_.stride}, block_width, tall);
        else if (current == Layout::rows)
            transpose({in_rows, rows_.stride}, {in_columns, columns_.stride}, tall, block_width);
        else if (layout == Layout::columns)
            for (int i = 0; i < block_width; ++i)
                std::memset(in_columns + i * columns_.stride, unpainted, tall);
        else
            for (int i = 0; i < tall; ++i)
                std::memset(in_rows + i * rows_.stride, unpainted, block_width);
    }
}

} // namespace mw::raster
