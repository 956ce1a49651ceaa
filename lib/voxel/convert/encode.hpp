#pragma once

#include "base/finding.hpp"
#include "target/target.hpp"
#include "voxel/model_file.hpp"

#include <optional>

// From a model to a file's bytes, within what the format and the target can hold.
namespace mw::voxel {

struct OutputFormat {
    Format format = Format::kvx;
    const Target* target;          // Whose limits a KVX must keep to.
    bool target_was_named = false; // If not, what another engine could load only warns.
};

struct EncodedModel {
    std::optional<Blob> file; // None if a finding is an error.
    Findings findings;        // About the source.
};

EncodedModel encode(const Model& model, const Origin& source, const OutputFormat& output);
// For a file that is in the format already, and stays as it is.
EncodedModel copy_of(const ModelFile& file, const OutputFormat& output);

// What to say of a model that was encoded without the game's palette. It may have had true colours
// that were reduced, and a palette that cannot be the game's.
Findings check_own_colours(const Origin& source, const OutputFormat& output, bool were_reduced,
                           bool may_be_the_games);

} // namespace mw::voxel
