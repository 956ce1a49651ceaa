#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace mw::raster {

// Finds the things that reach into some of a frame's columns. A large map has hundreds of walls and
// of sprites in view, and few of the pairs meet.
class ColumnIndex {
public:
    explicit ColumnIndex(int frame_width)
        : band_shift_(static_cast<int>(std::bit_width(unsigned(frame_width - 1) / bands))) {}

    // Adds a thing that covers the columns from x0 up to x1. Things are numbered from 0.
    void add(int x0, int x1) {
        if (count_ % group_size == 0)
            groups_.emplace_back();
        for (int band = band_of(x0); band <= band_of(x1 - 1); ++band)
            groups_.back()[band] |= std::uint64_t{1} << count_ % group_size;
        ++count_;
    }

    // Calls `visit`, until it returns false, with the number of each thing that may be in the
    // columns from x0 up to x1, from the lowest.
    template <typename Visit>
    void for_each_near(int x0, int x1, Visit visit) const {
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            std::uint64_t near = 0;
            for (int band = band_of(x0); band <= band_of(x1 - 1); ++band)
                near |= groups_[group][band];
            for (; near != 0; near &= near - 1)
                if (!visit(group * group_size + std::countr_zero(near)))
                    return;
        }
    }

private:
    static constexpr int bands = 64;
    static constexpr int group_size = 64;

    int band_of(int x) const { return x >> band_shift_; }

    int band_shift_;
    std::size_t count_ = 0;
    // For each group of things and each band of columns, a bit for those that reach into it.
    std::vector<std::array<std::uint64_t, bands>> groups_;
};

} // namespace mw::raster
