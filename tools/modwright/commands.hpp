#pragma once

#include "cli/command.hpp"

namespace mw::modwright {

cli::Command program();

cli::Command init_command();
cli::Command review_command();
cli::Command stub_command();
cli::Command explain_command();

} // namespace mw::modwright
