#include "voxel/shell.hpp"

#include <algorithm>

namespace mw::voxel {

void Shell::add(Int3 top, ByteView colours, std::uint8_t faces) {
    const int height = static_cast<int>(colours.size());
    std::uint8_t* to = &model_.colours[model_.index_of(top)];
    std::ranges::copy(colours, to);
    stored_.insert_run(top, height);
    model_.solid.insert_run(top, height);

    const int gap = top.z - below_last_.z;
    if (gap > 0 && top.x == below_last_.x && top.y == below_last_.y) {
        // Coloured even if it is said to be air, since finish() may find otherwise.
        std::fill(to - gap, to, *(to - gap - 1));
        if ((faces & face::top) == 0)
            model_.solid.insert_run(below_last_, gap);
    }
    below_last_ = top + Int3{0, 0, height};
}

Model Shell::finish() && {
    if (!stored_.includes(model_.solid.surface()))
        model_.solid = stored_.filled();
    return std::move(model_);
}

} // namespace mw::voxel
