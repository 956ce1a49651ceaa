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
    const auto apply = [&](const Option& option, void (WolfEngine::*set)(std::string_view)) {
        for (const std::string& settings : arguments.texts(option)) {
            try {
                (engine.*set)(settings);
            } catch (const Error& error) {
                // By the option's name, the error is traced to its line of the project file.
                fail("{} {}: {}", option.name, settings, error.cause());
            }
        }
    };
    apply(wolf_limit_option, &WolfEngine::set_limits);
    apply(wall_animation_option, &WolfEngine::set_animations);
    return engine;
}

} // namespace mw::cli
