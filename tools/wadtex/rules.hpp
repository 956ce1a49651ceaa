#pragma once

#include "base/finding.hpp"

// Each file lists the rules that it defines.
namespace mw::wadtex {

// What `check` looks for.
std::vector<const Rule*> patch_rules();
std::vector<const Rule*> drawing_rules();
std::vector<const Rule*> load_order_rules();
std::vector<const Rule*> table_rules();

// What only the other commands report.
std::vector<const Rule*> source_rules();
std::vector<const Rule*> clash_rules();
std::vector<const Rule*> diff_rules();
std::vector<const Rule*> merge_rules();
std::vector<const Rule*> verify_rules();

} // namespace mw::wadtex
