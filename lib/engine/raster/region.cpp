#include "engine/raster/region.hpp"

namespace mw::raster {

std::vector<RowRun> rows_of(const Region& region) {
    const auto [x0, x1, tops, bottoms] = region;
    if (region.empty())
        return {};
    // A row ends only where an edge moves in, or at the last column.
    int most = region.height(x1 - 1);
    for (int x = x0 + 1; x < x1; ++x)
        most +=
            std::max<Row>(tops[x] - tops[x - 1], 0) + std::max<Row>(bottoms[x - 1] - bottoms[x], 0);
    std::vector<RowRun> found(most);
    RowRun* next = found.data();

    Row opened_at[max_frame_side];
    int top = 0;
    int bottom = 0;
    for (int x = x0; x < x1; ++x) {
        const int new_top = tops[x];
        const int new_bottom = bottoms[x];
        if (new_top == top && new_bottom == bottom)
            continue;
        for (; top < new_top && top < bottom; ++top)
            *next++ = {Row(top), opened_at[top], Row(x)};
        for (; bottom > new_bottom && top < bottom; --bottom)
            *next++ = {Row(bottom - 1), opened_at[bottom - 1], Row(x)};
        if (top == bottom)
            top = bottom = new_top;
        while (top > new_top)
            opened_at[--top] = x;
        while (bottom < new_bottom)
            opened_at[bottom++] = x;
    }
    for (; top < bottom; ++top)
        *next++ = {Row(top), opened_at[top], Row(x1)};
    found.resize(next - found.data());
    return found;
}

Row* RowArena::allot(int x0, int x1) {
    constexpr std::size_t chunk_size = 8 * max_frame_side;
    if (next_ == nullptr || end_ - next_ < x1 - x0) {
        if (chunks_in_use_ == chunks_.size())
            chunks_.emplace_back(new Row[chunk_size + slack]);
        Row* chunk = chunks_[chunks_in_use_++].get();
        next_ = chunk + max_frame_side; // So that stepping back by x0 stays inside the chunk.
        end_ = chunk + chunk_size;
    }
    next_ += x1 - x0;
    return next_ - x1;
}

const Row* RowArena::keep(const Row* rows, int x0, int x1) {
    Row* kept = allot(x0, x1);
    std::copy(rows + x0, rows + x1, kept + x0);
    return kept;
}

Region RowArena::keep(const Region& region) {
    return {region.x0, region.x1, keep(region.top, region.x0, region.x1),
            keep(region.bottom, region.x0, region.x1)};
}

void RowArena::clear() {
    chunks_in_use_ = 0;
    next_ = end_ = nullptr;
}

} // namespace mw::raster
