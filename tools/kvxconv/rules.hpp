#pragma once

#include "base/finding.hpp"

// The rules of the other commands, which `check` must know by name to judge a project file.
namespace mw::kvxconv {

extern const Rule colour_merged;
extern const Rule colours_not_matched;
extern const Rule colours_reduced;
extern const Rule models_left_out;
extern const Rule output_clash;
extern const Rule pivot_for_no_model;
extern const Rule pivot_lost;

} // namespace mw::kvxconv
