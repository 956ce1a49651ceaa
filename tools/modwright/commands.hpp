#pragma once

#include "cli/command.hpp"

namespace mw::modwright {

cli::Command explain_command();

} // namespace mw::modwright
