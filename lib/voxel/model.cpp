#include "voxel/model.hpp"

namespace mw::voxel {
namespace {

IndexSet colours_of(const Model& model, const CellSet& cells) {
    std::array<bool, 256> seen{}; // Far quicker to set than the bits of an IndexSet.
    cells.for_each([&](Int3 cell) { seen[model.colour_at(cell)] = true; });
    IndexSet colours;
    for (std::size_t index = 0; index < seen.size(); ++index)
        colours[index] = seen[index];
    return colours;
}

// What falls within `window` once the model has been placed.
Model seen_through(Bounds window, const Model& model, const Placement& placement) {
    const Placement move = placement.then({.shift = Int3{} - window.low});
    const Bounds box{{}, window.size()};
    Model result(box.high, model.palette);
    result.pivot = move.point(model.pivot, pivot_steps);
    model.solid.for_each([&](Int3 cell) {
        if (const Int3 to = move.cell(cell); box.contains(to))
            result.set(to, model.colour_at(cell));
    });
    return result;
}

} // namespace

Model::Model(Int3 size, const Palette& own_palette)
    : solid(size), colours(std::size_t(size.x) * size.y * size.z), pivot(centre()),
      palette(own_palette) {}

IndexSet used_colours(const Model& model) {
    return colours_of(model, model.solid);
}

IndexSet visible_colours(const Model& model) {
    return colours_of(model, model.solid.surface());
}

Model placed(const Model& model, const Placement& placement) {
    return seen_through(placement.bounds({{}, model.size()}), model, placement);
}

Model cropped(const Model& model, Bounds bounds) {
    return seen_through(bounds, model, {});
}

Model extruded(const IndexedImage& image, ByteView opaque, const Palette& palette, int depth) {
    Model model({image.width, depth, image.height}, palette);
    for (int x = 0; x < image.width; ++x)
        for (int y = 0; y < depth; ++y)
            for (int z = 0; z < image.height; ++z)
                if (opaque[std::size_t(z) * image.width + x] != 0)
                    model.set({x, y, z}, image.at(x, z));
    return model;
}

} // namespace mw::voxel
