#pragma once

#include "packs/diff.hpp"
#include "packs/merge/merge.hpp"
#include "report/report.hpp"

// The pages of --report.
namespace mw::wadtex {

// The findings, then each side of each clash of textures or flats.
std::string merge_page(const Report& report, const doom::Merge& merge);

// Old and new, side by side.
std::string diff_page(const Report& report, const doom::PackDiff& diff,
                      const doom::Painter& painter);

} // namespace mw::wadtex
