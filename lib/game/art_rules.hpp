#pragma once

#include "base/finding.hpp"

namespace mw {

// Those of building ART files and a VSWAP from PNGs.
extern const RuleGroup art_source_rules;

} // namespace mw
