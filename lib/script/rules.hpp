#pragma once

#include "text/rules.hpp"

// The faults that are not particular to one language.
namespace mw::script {

extern const Rule syntax_error;
extern const Rule unknown_keyword;
extern const Rule keyword_of_other_port;
extern const Rule undefined_name;
extern const Rule number_out_of_range;
extern const Rule unclosed_block;
extern const Rule tile_bound_twice;
extern const Rule voxel_without_tile;
extern const Rule too_many_voxels;
extern const Rule reversed_range;
extern const Rule script_not_loaded;

extern const RuleGroup shared_rules;

} // namespace mw::script
