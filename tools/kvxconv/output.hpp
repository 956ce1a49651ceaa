#pragma once

#include "base/finding.hpp"
#include "cli/arguments.hpp"
#include "voxel/model_file.hpp"

namespace mw::kvxconv {

inline constexpr cli::Option to_option{
    "--to", "FORMAT", "kvx, kv6, magica or slab6 (default: by the output's extension, or kvx)"};

// Writes models in the format and within the limits that the command line chose.
class ModelWriter {
public:
    // `file` is the output if that is one file, and otherwise empty.
    ModelWriter(const cli::Arguments& arguments, const Path& file);

    voxel::Format format() const { return format_; }
    const Target& target() const { return target_; }

    // The findings are about `source`. If one is an error, nothing was written.
    Findings write(const voxel::Model& model, const Origin& source, const Path& path) const;
    // The same for a file that is already in the format, and is written as it is.
    Findings copy(const voxel::ModelFile& file, const Path& path) const;

    // For a model that has a palette of its own where the game's is wanted.
    Findings warn_of_unmatched_colours(const Origin& source) const;

private:
    Bytes encode(const voxel::Model& model, const Origin& source, Findings& findings) const;
    Findings softened_for_default_target(Findings findings) const;

    voxel::Format format_;
    const Target& target_;
    bool target_was_named_;
};

} // namespace mw::kvxconv
