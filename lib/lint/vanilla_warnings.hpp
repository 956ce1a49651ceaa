#pragma once

#include "base/finding.hpp"

namespace mw::lint {

// Only ports read COMPLVL, and mods that need a limit-removing one say `vanilla` too. So of what a
// check finds `in_vanilla`, the errors that a port does not have join its `findings` as warnings.
void add_vanilla_warnings(Findings& findings, Findings in_vanilla);

} // namespace mw::lint
