#include "engine/buildeng/occluders.hpp"

namespace mw::build {

Occluders::Occluders(std::vector<Occluder> all, int frame_width)
    : all_(std::move(all)),
      band_shift_(static_cast<int>(std::bit_width(unsigned(frame_width - 1) / bands))),
      groups_((all_.size() + group_size - 1) / group_size) {
    // Most sprites are wholly behind solid walls, which is soonest learnt from those.
    std::partition(all_.begin(), all_.end(), std::mem_fn(&Occluder::solid));
    for (std::size_t i = 0; i < all_.size(); ++i)
        for (int band = band_of(all_[i].wall.x0); band <= band_of(all_[i].wall.x1 - 1); ++band)
            groups_[i / group_size][band] |= std::uint64_t{1} << i % group_size;
}

} // namespace mw::build
