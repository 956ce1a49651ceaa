#pragma once

#include "cli/command.hpp"

namespace mw::conc {

cli::Command check_command();
cli::Command build_command();
cli::Command voxels_command();
cli::Command weapon_command();

} // namespace mw::conc
