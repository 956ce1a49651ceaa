#pragma once

#include "image/colour_match.hpp"
#include "voxel/cell_set.hpp"

namespace mw::voxel {

// What every format is read into and written from: a solid whose cells each have a palette index.
struct Model {
    CellSet solid;
    Bytes colours; // For every cell of the box, z fastest. Meaningless in the air.
    Int3 pivot;    // In pivot_steps.
    Palette palette;

    // All air, with the pivot at its centre.
    explicit Model(Int3 size = {}, const Palette& own_palette = {});

    Int3 size() const { return solid.size(); }
    Int3 centre() const { return size() * (pivot_steps / 2); }

    std::size_t index_of(Int3 cell) const {
        return (std::size_t(cell.x) * size().y + cell.y) * size().z + cell.z;
    }
    std::uint8_t colour_at(Int3 cell) const { return colours[index_of(cell)]; }
    void set(Int3 cell, std::uint8_t colour) {
        solid.insert(cell);
        colours[index_of(cell)] = colour;
    }
};

// Build shows nothing for this index, and neither kind of VOX can store it.
inline constexpr std::uint8_t air_index = 255;

IndexSet used_colours(const Model& model);
// Those of them that are on the surface.
IndexSet visible_colours(const Model& model);

// The model turned or mirrored within a box that fits it. The pivot moves with the voxels.
Model placed(const Model& model, const Placement& placement);
// What lies within `bounds`, which may reach outside the model. The pivot stays on its voxel.
Model cropped(const Model& model, Bounds bounds);

// A picture made `depth` voxels thick, facing the front. `opaque` has a 1 or 0 for each pixel.
Model extruded(const IndexedImage& image, ByteView opaque, const Palette& palette, int depth);

} // namespace mw::voxel
