#pragma once

#include "cli/command.hpp"

namespace mw::wadtex {

cli::Command merge_command();
cli::Command check_command();
cli::Command export_command();
cli::Command build_command();
cli::Command prune_command();
cli::Command list_command();
cli::Command diff_command();
cli::Command sheet_command();

} // namespace mw::wadtex
