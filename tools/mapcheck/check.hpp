#pragma once

#include "cli/command.hpp"

namespace mw::mapcheck {

cli::Command check_command();

} // namespace mw::mapcheck
