#pragma once

#include "cli/command.hpp"

namespace mw::cli {

// `modwright check`, which `grptool check` is too.
Command check_command(std::string_view example);

} // namespace mw::cli
