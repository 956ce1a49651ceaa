#pragma once

#include "voxel/kvx.hpp"
#include "voxel/model.hpp"

// Between a solid and the slabs of a KVX.
namespace mw::voxel {

// A slab's top is a byte.
inline constexpr int max_kvx_height = 255;

Model model_of(const KvxLevel& level, const Palette& palette);

// Its surface voxels, with their face bits. It must be no taller than max_kvx_height.
KvxLevel level_of(const Model& model);
// The same in all five mip levels. Throws if it is too tall.
Kvx kvx_of(const Model& model);

// The next mip level. A cell is solid if any of its eight is, so thin parts never vanish. It takes
// their commonest visible colour rather than a blend, which pal swaps would not recolour.
// Hidden cells get no colour.
Model halved(const Model& model);

} // namespace mw::voxel
