#include "engine/raster/frame.hpp"

#include <cstring>

namespace mw::raster {
namespace {

constexpr int block = 16;
constexpr int cache_line = 64;

int blocks_in(int pixels) {
    return (pixels + block - 1) / block;
}

// An odd number of cache lines, so that the lines of a block do not compete for one cache set.
std::ptrdiff_t stride_for(int pixels) {
    return ((pixels + cache_line - 1) / cache_line | 1) * cache_line;
}

} // namespace

Frame::Frame(int width, int height)
    : width_(width), height_(height), blocks_across_(blocks_in(width)),
      blocks_down_(blocks_in(height)) {
    if (std::min(width, height) < 1 || std::max(width, height) > max_frame_side)
        fail("a frame is 1 to {} pixels a side, not {}x{}", max_frame_side, width, height);
    layouts_.resize(blocks_across_ * blocks_down_, Layout::blank);
    const std::size_t column_bytes = stride_for(height) * blocks_across_ * block;
    const std::size_t row_bytes = stride_for(width) * blocks_down_ * block;
    memory_.reset(new std::uint8_t[column_bytes + row_bytes + cache_line]);
    std::uint8_t* aligned =
        memory_.get() + cache_line - reinterpret_cast<std::uintptr_t>(memory_.get()) % cache_line;
    columns_ = {aligned, stride_for(height)};
    rows_ = {aligned + column_bytes, stride_for(width)};
}

void Frame::clear() {
    std::ranges::fill(layouts_, Layout::blank);
    scratch_.clear();
}

Pixels Frame::columns(const Region& region) {
    return arrange(Layout::columns, region);
}

Pixels Frame::rows(const Region& region) {
    return arrange(Layout::rows, region);
}

Pixels Frame::finish() {
    // In bands, so that a row's cache line is still near when the next blocks complete it.
    constexpr int band = 16;
    for (int top = 0; top < blocks_down_; top += band)
        for (int block_x = 0; block_x < blocks_across_; ++block_x)
            arrange(Layout::rows, block_x, top, std::min(top + band, blocks_down_));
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
    const Pixels by_row = rows(region);
    int count = 0;
    for_each_span(region, [&](int y, int x0, int x1) {
        const std::uint8_t* const row = by_row[y];
        std::uint16_t in_row = 0; // Narrow, so that more pixels fit in a vector.
        for (int x = x0; x < x1; ++x)
            in_row += row[x] == unpainted ? 1 : 0;
        count += in_row;
    });
    return count;
}

Pixels Frame::pixels(Layout layout) const {
    return layout == Layout::columns ? columns_ : rows_;
}

Pixels Frame::arrange(Layout layout, const Region& region) {
    for (int x = region.x0; x < region.x1;) {
        const int block_x = x / block;
        Row top = max_frame_side;
        Row bottom = 0;
        for (const int end = std::min(region.x1, (block_x + 1) * block); x < end; ++x) {
            const Row upper = region.top[x];
            const Row lower = region.bottom[x];
            const Row if_empty = upper < lower ? 0 : max_frame_side;
            top = std::min<Row>(top, upper + if_empty);
            bottom = std::max<Row>(bottom, lower - if_empty);
        }
        if (top < bottom)
            arrange(layout, block_x, top / block, blocks_in(bottom));
    }
    return pixels(layout);
}

void Frame::arrange(Layout layout, int block_x, int first_block_y, int last_block_y) {
    Layout* const layouts = &layouts_[block_x * blocks_down_];
    for (int block_y = first_block_y; block_y < last_block_y;) {
        const Layout current = layouts[block_y];
        const int y = block_y * block;
        while (block_y < last_block_y && layouts[block_y] == current)
            layouts[block_y++] = layout;
        if (current == layout)
            continue;

        const int tall = block_y * block - y;
        std::uint8_t* const in_columns = columns_[block_x * block] + y;
        std::uint8_t* const in_rows = rows_[y] + block_x * block;
        if (current == Layout::columns)
            transpose({in_columns, columns_.stride}, {in_rows, rows_.stride}, block, tall);
        else if (current == Layout::rows)
            transpose({in_rows, rows_.stride}, {in_columns, columns_.stride}, tall, block);
        else if (layout == Layout::columns)
            for (int i = 0; i < block; ++i)
                std::memset(in_columns + i * columns_.stride, unpainted, tall);
        else
            for (int i = 0; i < tall; ++i)
                std::memset(in_rows + i * rows_.stride, unpainted, block);
    }
}

} // namespace mw::raster
