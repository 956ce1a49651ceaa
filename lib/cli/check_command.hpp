#pragma once

#include "cli/command.hpp"

namespace mw::cli {

inline constexpr Option mod_argument{
    "MOD", "", "A WAD, PK3, ZIP, GRP or folder, of any game (default: the project's)", Role::input,
    Count::any};

// Those of `check`, other than its mod, for the commands that run it.
std::vector<Option> check_options();

// `modwright check`, which `grptool check` is too.
Command check_command(std::string_view example);

} // namespace mw::cli
