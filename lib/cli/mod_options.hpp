#pragma once

#include "cli/arguments.hpp"
#include "game/mod_options.hpp"

// The options that describe a mod. They mean the same in every program that has them.
namespace mw::cli {

inline constexpr Option wall_animation_option{
    "--wall-animation", "CODE=PERIOD",
    "Wolfenstein: an object code that animates its wall, or `off` (default: 100=64 to 104=4)",
    Role::setting, Count::any};
inline constexpr Option wolf_limit_option{
    "--wolf-limit", "NAME=N", "Wolfenstein: a limit of an altered engine, such as doors=128",
    Role::setting, Count::any};
inline constexpr Option wolf_code_option{
    "--wolf-code", "KIND=CODES",
    "Wolfenstein: map codes of an altered engine, such as door=102-105", Role::setting, Count::any};

inline constexpr Option ignore_option{"--ignore", "PATTERN",
                                      "Leave out the files and folders that match. Repeatable",
                                      Role::setting, Count::any};
inline constexpr Option as_grp_option{"--as-grp", "",
                                      "Check a folder as the GRP that pack would make of it"};

inline constexpr Option dialect_option{
    "--dialect", "NAME",
    "The CON compiler, if not the target's: 1.3d, 1.5, jfduke, cduke, eduke32, "
    "netduke32, raze"};
inline constexpr Option module_option{"--module", "FILE.con",
                                      "Compiled after the root, as by EDuke32's -mx. Repeatable",
                                      Role::input, Count::any};
inline constexpr Option deh_option{"--deh", "FILE.deh",
                                   "Doom: a DeHackEd patch that is loaded with the mod. Repeatable",
                                   Role::input, Count::any};
inline constexpr Option game_option{
    "--game", "NAME", "The game, such as doom2 or heretic, where the base does not tell"};

ModOptions mod_options(const Arguments& arguments);

} // namespace mw::cli
