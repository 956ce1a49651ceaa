#pragma once

#include "cli/command.hpp"

namespace mw::render_verify {

cli::Command shoot_command();
cli::Command check_command();
cli::Command diff_command();
cli::Command sweep_command();
cli::Command plan_command();
cli::Command bench_command();

} // namespace mw::render_verify
