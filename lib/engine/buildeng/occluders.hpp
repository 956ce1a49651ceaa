#pragma once

#include "engine/buildeng/survey.hpp"

#include <bit>

namespace mw::build {

// A view's occluders, indexed by bands of the frame's columns. A large map has hundreds of them and
// of sprites, and few of the pairs meet.
class Occluders {
public:
    Occluders(std::vector<Occluder> all, int frame_width);

    // Calls `visit`, until it returns false, for each one that may be in the columns from x0 up to
    // x1.
    template <typename Visit>
    void for_each_near(int x0, int x1, Visit visit) const {
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            std::uint64_t near = 0;
            for (int band = band_of(x0); band <= band_of(x1 - 1); ++band)
                near |= groups_[group][band];
            for (; near != 0; near &= near - 1)
                if (!visit(all_[group * group_size + std::countr_zero(near)]))
                    return;
        }
    }

private:
    static constexpr int bands = 64;
    static constexpr int group_size = 64;

    int band_of(int x) const { return x >> band_shift_; }

    std::vector<Occluder> all_;
    int band_shift_;
    // For each group of occluders and each band, a bit for those that reach into it.
    std::vector<std::array<std::uint64_t, bands>> groups_;
};

} // namespace mw::build
