#pragma once

#include "engine/raster/screen_line.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

namespace mw::raster {

// The longest side of a frame: room for 8K.
inline constexpr int max_frame_side = 8192;

using Row = std::int16_t;

// Pixels that form one run in each column, as every wall, floor and sprite does. Column x, from x0
// up to x1, holds the rows from top[x] up to bottom[x]; top[x] is never past bottom[x].
struct Region {
    int x0 = 0;
    int x1 = 0;
    const Row* top = nullptr;
    const Row* bottom = nullptr;

    bool empty() const { return x0 >= x1; }
    int height(int x) const { return bottom[x] - top[x]; }

    // Without the empty columns at its ends.
    Region trimmed() const {
        Region inner = *this;
        while (!inner.empty() && height(inner.x0) == 0)
            ++inner.x0;
        while (!inner.empty() && height(inner.x1 - 1) == 0)
            --inner.x1;
        return inner;
    }
};

// Sets rows[x] to the row that `edge` passes through, or the nearest that `within` allows. `rows`
// may be one of that region's own edges.
void trace(ScreenLine edge, const Region& within, Row* rows);

// Calls span(y, x0, x1) for each horizontal run of the region's pixels.
template <typename Span>
void for_each_span(const Region& region, Span span) {
    Row opened_at[max_frame_side];
    int top = 0;
    int bottom = 0;
    for (int x = region.x0; x <= region.x1; ++x) {
        const int new_top = x < region.x1 ? region.top[x] : 0;
        const int new_bottom = x < region.x1 ? region.bottom[x] : 0;
        if (new_top == top && new_bottom == bottom)
            continue;
        for (int y = top; y < std::min(bottom, new_top); ++y)
            span(y, opened_at[y], x);
        for (int y = std::max(top, new_bottom); y < bottom; ++y)
            span(y, opened_at[y], x);
        for (int y = new_top; y < std::min(new_bottom, top); ++y)
            opened_at[y] = x;
        for (int y = std::max(new_top, bottom); y < new_bottom; ++y)
            opened_at[y] = x;
        top = new_top;
        bottom = new_bottom;
    }
}

// Storage for the edges of regions that last until the frame is done.
class RowStore {
public:
    // Room for a row in each column from x0 up to x1, indexed by the column.
    Row* allot(int x0, int x1);
    const Row* keep(const Row* rows, int x0, int x1);
    Region keep(const Region& region);
    // Lets the memory be used again.
    void clear();

private:
    std::vector<std::unique_ptr<Row[]>> chunks_;
    std::size_t chunks_in_use_ = 0;
    Row* next_ = nullptr;
    Row* end_ = nullptr;
};

} // namespace mw::raster
