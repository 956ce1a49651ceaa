#pragma once

#include "archive/archive.hpp"
#include "base/finding.hpp"
#include "base/progress.hpp"
#include "target/target.hpp"
#include "voxel/colours.hpp"

#include <functional>
#include <span>
#include <vector>

namespace mw::voxel {

// The models in some files, folders and archives. None has been read.
struct ModelSet {
    std::vector<Archive> packs; // The folders and archives that were named.
    std::vector<ArchivedFile> models;
    std::vector<Error> damage; // Of the archives that could not be opened.

    // Anything but one model named by itself.
    bool is_batch() const { return !packs.empty() || models.size() + damage.size() > 1; }
};

// Throws if a folder or an archive has none.
ModelSet find_models(std::span<const Path> paths);

struct Workers {
    int threads = 1;
    StartProgress start_progress = no_progress;
};

// Runs `work` on each model's number, and gathers the findings in order. A damaged model or archive
// gives a finding, unless `damage_is_fatal`. Other errors end the run.
Findings for_each_model(const ModelSet& set, const Workers& workers,
                        const std::function<Findings(std::size_t)>& work, bool damage_is_fatal);

// check_model() on each. The palette is compared only if `game_palette` is not null.
Findings check_models(const ModelSet& set, const Target& target, const Palette* game_palette,
                      const Workers& workers = {});

} // namespace mw::voxel
