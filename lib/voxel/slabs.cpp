#include "voxel/slabs.hpp"

#include "voxel/shell.hpp"

#include <algorithm>

namespace mw::voxel {
namespace {

std::uint8_t commonest_colour(const Model& model, const CellSet& surface, Int3 corner) {
    constexpr int block_cells = 8;
    std::array<std::uint8_t, block_cells> colours{};
    int count = 0;
    for (int i = 0; i < block_cells; ++i)
        if (const Int3 cell = corner + Int3{i >> 2, i >> 1 & 1, i & 1}; surface.contains(cell))
            colours[count++] = model.colour_at(cell);

    std::uint8_t commonest = 0;
    std::ptrdiff_t most = 0;
    for (int i = 0; i + most < count; ++i) {
        const auto votes = std::count(colours.begin() + i, colours.begin() + count, colours[i]);
        if (votes > most) {
            most = votes;
            commonest = colours[i];
        }
    }
    return commonest;
}

} // namespace

Model model_of(const KvxLevel& level, const Palette& palette) {
    Shell shell(level.size, palette);
    level.for_each_slab(
        [&](Int3 top, const Slab& slab) { shell.add(top, slab.colours, slab.faces); });
    Model model = std::move(shell).finish();
    model.pivot = level.pivot;
    return model;
}

// As in SLAB6, a slab is a whole run of surface voxels, and has every face that any of them has.
KvxLevel level_of(const Model& model) {
    const Int3 size = model.size();
    KvxLevel level{size, model.pivot};
    Bytes& slabs = level.slabs;
    std::vector<std::uint32_t>& starts = level.column_starts;
    starts.reserve(std::size_t(size.x) * size.y + 1);

    std::size_t header = 0;
    Int3 next_in_slab{-1, -1, -1};
    model.solid.for_each_on_surface([&](Int3 cell, std::uint8_t faces) {
        if (cell == next_in_slab) {
            ++slabs[header + 1];
            slabs[header + 2] |= faces;
        } else {
            header = slabs.size();
            starts.resize(std::size_t(cell.x) * size.y + cell.y + 1, header);
            slabs.push_back(cell.z);
            slabs.push_back(1);
            slabs.push_back(faces);
        }
        slabs.push_back(model.colour_at(cell));
        next_in_slab = cell + Int3{0, 0, 1};
    });
    starts.resize(std::size_t(size.x) * size.y + 1, slabs.size());
    return level;
}

Kvx kvx_of(const Model& model) {
    if (model.size().z > max_kvx_height)
        fail("the model is {}, and a KVX may be {} high", describe_size(model.size()),
             max_kvx_height);
    Kvx kvx{{}, model.palette};
    kvx.levels.push_back(level_of(model));
    Model mip;
    while (kvx.levels.size() < kvx_level_count) {
        mip = halved(kvx.levels.size() == 1 ? model : mip);
        kvx.levels.push_back(level_of(mip));
    }
    return kvx;
}

Model halved(const Model& model) {
    CellSet solid = model.solid.halved();
    Model half(solid.size(), model.palette);
    half.solid = std::move(solid);
    half.pivot = {model.pivot.x >> 1, model.pivot.y >> 1, model.pivot.z >> 1};
    const CellSet surface = model.solid.surface();
    half.solid.for_each_on_surface([&](Int3 cell, std::uint8_t) {
        half.colours[half.index_of(cell)] = commonest_colour(model, surface, cell * 2);
    });
    return half;
}

} // namespace mw::voxel
