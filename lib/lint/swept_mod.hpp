#pragma once

#include "lint/whole_mod.hpp"

namespace mw::lint {

// Adds what a sweep finds in the maps that `check` has been through. A smear on a wall that a
// finding already names is not reported again: that finding gets the view.
void add_sweep(ModCheck& check, const OpenInputs& inputs, int threads,
               const StartProgress& start_progress = no_progress);

} // namespace mw::lint
