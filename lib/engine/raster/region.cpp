#include "engine/raster/region.hpp"

#include "engine/raster/kernels.hpp"

namespace mw::raster {

void trace(ScreenLine edge, const Region& within, Row* rows) {
    const auto finite = [](double value) {
        constexpr double far_outside = 1e9;
        return static_cast<float>(
            std::abs(value) < far_outside ? value : std::copysign(far_outside, value));
    };
    const int x = within.x0;
    kernels::trace(rows + x, within.x1 - x, {finite(edge.at(x)), finite(edge.step)}, within.top + x,
                   within.bottom + x);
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
