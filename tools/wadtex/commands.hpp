#pragma once

#include "cli/command.hpp"
#include "cli/mod_options.hpp"
#include "game/doom/open_mods.hpp"

namespace mw::wadtex {

inline constexpr cli::Option pack_argument{"PACK", "", "A WAD, a PK3 or a folder", cli::Role::input,
                                           cli::Count::one};
inline constexpr cli::Option packs_argument{"PACK", "",
                                            "WADs, PK3s or folders, in the order they are loaded",
                                            cli::Role::input, cli::Count::some};

cli::Command merge_command();
cli::Command check_command();
cli::Command export_command();
cli::Command build_command();
cli::Command prune_command();
cli::Command list_command();
cli::Command diff_command();
cli::Command sheet_command();

} // namespace mw::wadtex
