#pragma once

#include "base/finding.hpp"
#include "target/target.hpp"
#include "voxel/model_file.hpp"

namespace mw::voxel {

extern const Rule model_too_large;
extern const Rule palette_not_the_games;

// Those of check_model().
extern const RuleGroup model_rules;

// Each gives nothing if all is well.
Findings check_size(const Origin& origin, Int3 size, const Target& target);
Findings check_slices(const Origin& origin, const Kvx& kvx, const Target& target);

// Every check. The palette is compared only if `game_palette` is not null.
Findings check_model(const ModelFile& file, const Target& target, const Palette* game_palette);

} // namespace mw::voxel
