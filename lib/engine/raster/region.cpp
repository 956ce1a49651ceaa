#include "engine/raster/region.hpp"

namespace mw::raster {

void trace(ScreenLine edge, const Region& within, Row* rows) {
    const auto [x0, x1, top, bottom] = within;
    for (int x = x0; x < x1; ++x) {
        const double y = std::max(0.0, std::min<double>(edge.at(x), max_frame_side));
        rows[x] = std::min(std::max(static_cast<Row>(y), top[x]), bottom[x]);
    }
}

Row* RowStore::allot(int x0, int x1) {
    constexpr std::size_t chunk_size = 8 * max_frame_side;
    if (next_ == nullptr || end_ - next_ < x1 - x0) {
        if (chunks_in_use_ == chunks_.size())
            chunks_.emplace_back(new Row[chunk_size]);
        Row* chunk = chunks_[chunks_in_use_++].get();
        next_ = chunk + max_frame_side; // So that stepping back by x0 stays inside the chunk.
        end_ = chunk + chunk_size;
    }
    next_ += x1 - x0;
    return next_ - x1;
}

const Row* RowStore::keep(const Row* rows, int x0, int x1) {
    Row* kept = allot(x0, x1);
    std::copy(rows + x0, rows + x1, kept + x0);
    return kept;
}

Region RowStore::keep(const Region& region) {
    return {region.x0, region.x1, keep(region.top, region.x0, region.x1),
            keep(region.bottom, region.x0, region.x1)};
}

void RowStore::clear() {
    chunks_in_use_ = 0;
    next_ = end_ = nullptr;
}

} // namespace mw::raster
