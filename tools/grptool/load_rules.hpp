#pragma once

#include "archive/load_order.hpp"
#include "base/finding.hpp"
#include "target/target.hpp"

namespace mw::grptool {

extern const Rule add_on_loses;

// A finding if `meant`, which was given last, is not the copy that the target loads from `mounted`.
Findings check_winner(const ArchivedFile& meant, const LoadOrder& mounted, const Target& target);

} // namespace mw::grptool
