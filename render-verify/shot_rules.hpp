#pragma once

#include "base/finding.hpp"

// Each file lists the rules that it defines.
namespace mw::shots {

std::vector<const Rule*> shot_rules();
std::vector<const Rule*> verdict_rules();
std::vector<const Rule*> build_view_rules();
std::vector<const Rule*> doom_view_rules();
std::vector<const Rule*> wolf_view_rules();

} // namespace mw::shots
