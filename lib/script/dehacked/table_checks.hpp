#pragma once

#include "script/dehacked/checks.hpp"

namespace mw::script::dehacked {

// The faults that do not depend on which frames are entered.
void check_tables(Sources& sources, const Patched& patched, const Surroundings& surroundings);

} // namespace mw::script::dehacked
