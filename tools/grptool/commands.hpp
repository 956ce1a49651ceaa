#pragma once

#include "cli/command.hpp"

namespace mw::grptool {

cli::Command pack_command();
cli::Command extract_command();
cli::Command list_command();
cli::Command cat_command();
cli::Command diff_command();
cli::Command add_command();
cli::Command remove_command();
cli::Command which_command();
cli::Command grpinfo_command();

cli::Command art_export_command();
cli::Command art_build_command();
cli::Command art_list_command();
cli::Command art_sheet_command();

} // namespace mw::grptool
