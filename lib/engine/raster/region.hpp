#pragma once

#include "engine/raster/screen_line.hpp"
#include "image/transpose.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <memory>
#include <vector>

namespace mw::raster {

// The longest side of a frame: room for 8K.
inline constexpr int max_frame_side = 8192;

// Kernels take a whole vector at a time, so this many bytes must exist after any pixels or rows
// that they are given. Those keep their values. A Frame and a RowArena leave such room.
inline constexpr int slack = 64;

using Row = std::int16_t;
using Pixels = ByteLines<std::uint8_t>;

// Pixels that form one run in each column, as every wall, floor and sprite does. Column x, from x0
// up to x1, holds the rows from top[x] up to bottom[x]; top[x] is never past bottom[x].
struct Region {
    int x0 = 0;
    int x1 = 0;
    const Row* top = nullptr;
    const Row* bottom = nullptr;

    bool empty() const { return x0 >= x1; }
    int height(int x) const { return bottom[x] - top[x]; }
    int area() const {
        int pixels = 0;
        for (int x = x0; x < x1; ++x)
            pixels += height(x);
        return pixels;
    }

    // The first row that the columns from `first` up to `last` hold, and the one after their last.
    std::pair<Row, Row> rows_reached(int first, int last) const {
        Row highest = max_frame_side;
        Row lowest = 0;
        for (int x = first; x < last; ++x) {
            const Row if_empty = top[x] < bottom[x] ? 0 : max_frame_side;
            highest = std::min<Row>(highest, top[x] + if_empty);
            lowest = std::max<Row>(lowest, bottom[x] - if_empty);
        }
        return {highest, lowest};
    }

    // Without the empty columns at its ends.
    Region trimmed() const {
        constexpr int group = 8;
        const auto is_empty_group = [this](int x) {
            return std::memcmp(top + x, bottom + x, group * sizeof(Row)) == 0;
        };
        Region inner = *this;
        while (inner.x1 - inner.x0 >= group && is_empty_group(inner.x0))
            inner.x0 += group;
        while (!inner.empty() && height(inner.x0) == 0)
            ++inner.x0;
        while (inner.x1 - inner.x0 >= group && is_empty_group(inner.x1 - group))
            inner.x1 -= group;
        while (!inner.empty() && height(inner.x1 - 1) == 0)
            --inner.x1;
        return inner;
    }
};

// Sets rows[x] to the row that `edge` passes through, or the nearest that `within` allows. `rows`
// may be one of that region's own edges.
void trace(ScreenLine edge, const Region& within, Row* rows);

// `rows` is the frame as [y][x].
void fill(Pixels rows, const Region& region, std::uint8_t colour);
int count(Pixels rows, const Region& region, std::uint8_t colour);

// Row y, from x0 up to x1.
struct RowRun {
    Row y;
    Row x0;
    Row x1;
};

// The region's pixels as horizontal runs.
std::vector<RowRun> rows_of(const Region& region);

// Storage for the edges of regions that last until the frame is done.
class RowArena {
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
