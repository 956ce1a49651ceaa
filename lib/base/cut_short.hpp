#pragma once

#include "base/finding.hpp"

namespace mw {

extern const Rule check_cut_short;

// Says that a check met one of its own bounds, named `limit`, and so skipped something.
Finding cut_short(Origin origin, std::string_view limit, std::string message);

} // namespace mw
