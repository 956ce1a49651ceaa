#pragma once

#include "cli/arguments.hpp"
#include "target/wolf_engine.hpp"

// How every tool learns what a Wolfenstein mod changed in its engine.
namespace mw::cli {

inline constexpr Option wall_animation_option{
    "--wall-animation", "CODE=PERIOD",
    "Wolfenstein: an object code that animates its wall, or `off` (default: 100=64 to 104=4)",
    Role::setting, Count::any};
inline constexpr Option wolf_limit_option{
    "--wolf-limit", "NAME=N", "Wolfenstein: a limit of an altered engine, such as doors=128",
    Role::setting, Count::any};

inline WolfEngine wolf_engine(const Arguments& arguments, const Target& target) {
    WolfEngine engine = stock_wolf_engine(target);
    for (const std::string& settings : arguments.texts(wolf_limit_option))
        engine.set_limits(settings);
    for (const std::string& settings : arguments.texts(wall_animation_option))
        engine.set_animations(settings);
    return engine;
}

} // namespace mw::cli
