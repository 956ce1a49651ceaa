#pragma once

#include "archive/load_order.hpp"
#include "base/finding.hpp"
#include "target/target.hpp"

namespace mw {

extern const Rule archive_not_mounted;

// `given` in the order that the port itself would give it, which need not be "later wins". The
// first GRP is taken to be the game's own. An archive that the port refuses is left out, with a
// finding.
LoadOrder as_mounted(const LoadOrder& given, const Target& target, Findings& findings);

} // namespace mw
