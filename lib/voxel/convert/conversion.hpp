#pragma once

#include "voxel/convert/edits.hpp"
#include "voxel/convert/encode.hpp"

#include <optional>
#include <vector>

namespace mw::voxel {

struct ConvertOptions {
    OutputFormat output;
    Edits edits;
    std::optional<GameColours> game;
    bool keep_indices = false;     // Takes the palette of `game`, and matches nothing.
    bool rebuild = false;          // Encodes even what could be copied.
    bool split = false;            // Each model of a MagicaVoxel file becomes a file.
    std::optional<int> only_model; // The one of them to take, from 1.
};

// The number, from 1, of each model that becomes a file of its own; or just 0, for the one output.
std::vector<int> parts_of(const ModelFile& file, const ConvertOptions& options);

// `name` is the one that a pivot table knows the model by. Throws if the edits leave nothing, or
// the model that was asked for is not there.
EncodedModel convert_model(const ModelFile& file, std::string_view name,
                           const ConvertOptions& options, int part = 0);

// A finding if the file has models that ModelFile::model() leaves out.
Findings check_all_models_taken(const ModelFile& file);

} // namespace mw::voxel
