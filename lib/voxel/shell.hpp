#pragma once

#include "voxel/model.hpp"

namespace mw::voxel {

// Rebuilds a solid from a format that stores only its surface. What was hidden takes the colour of
// the voxel above it.
class Shell {
public:
    Shell(Int3 size, const Palette& palette) : model_(size, palette), stored_(size) {}

    // Adds an upright run of voxels. Runs come column by column, from the top down.
    void add(Int3 top, ByteView colours, std::uint8_t faces);

    // The face bits say which gaps are solid, and so tell a sealed hollow from a filled one. If
    // they would leave a colourless cell in view they are wrong, and whatever is shut in is solid.
    Model finish() &&;

private:
    Model model_;
    CellSet stored_;
    Int3 below_last_{-1, -1, 0};
};

} // namespace mw::voxel
