#pragma once

#include "base/finding.hpp"

// The faults that are not particular to one language.
namespace mw::script {

extern const Rule missing_include;
extern const Rule include_cycle;
extern const Rule script_too_large;
extern const Rule missing_file;
extern const Rule file_name_case;
extern const Rule byte_order_mark;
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

// All of the above.
std::vector<const Rule*> shared_rules();

} // namespace mw::script
