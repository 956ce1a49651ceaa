#pragma once

#include "base/finding.hpp"

// What can be lost or refused when a model is converted.
namespace mw::voxel {

extern const Rule colour_merged;
extern const Rule colours_not_matched;
extern const Rule colours_reduced;
extern const Rule models_left_out;
extern const Rule output_clash;
extern const Rule pivot_for_no_model;
extern const Rule pivot_lost;

extern const RuleGroup conversion_rules;

} // namespace mw::voxel
