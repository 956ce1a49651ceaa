#pragma once

#include "game/buildeng/actors.hpp"
#include "languages.hpp"

namespace mw::conc {

inline constexpr cli::Option dialect_option{
    "--dialect", "NAME",
    "The CON compiler, if not the target's: 1.3d, 1.5, jfduke, cduke, eduke32"};
inline constexpr cli::Option module_option{
    "--module", "FILE.con", "Compiled after the root, as by EDuke32's -mx. Repeatable",
    cli::Role::input, cli::Count::any};
inline constexpr cli::Option files_option{"--files", "",
                                          "Also look for the levels, tunes and sounds a CON names"};

// The root and its modules, for the dialect that the options and the root's name select.
build::GameScript compile_root(const Root& root);

Reading read_con_root(Root root);

} // namespace mw::conc
