#pragma once

#include "game/voxels/model_set.hpp"
#include "voxel/convert/conversion.hpp"

namespace mw::voxel {

struct ModelDestination {
    Path path;
    bool is_folder = false; // Then each model keeps its name and its folders.
    bool force = false;
};

struct ConvertedModels {
    std::size_t written = 0;
    Findings findings;
};

// Converts and writes each model. In a batch, one that is damaged or whose output must not be
// replaced gives a finding, and the rest go on; by itself, it throws.
ConvertedModels convert_models(const ModelSet& set, const ModelDestination& destination,
                               const ConvertOptions& options, const Workers& workers = {});

} // namespace mw::voxel
