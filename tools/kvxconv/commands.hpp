#pragma once

#include "cli/command.hpp"

namespace mw::kvxconv {

cli::Command convert_command();
cli::Command from_tile_command();
cli::Command info_command();
cli::Command check_command();
cli::Command preview_command();

} // namespace mw::kvxconv
