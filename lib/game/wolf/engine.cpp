#include "game/wolf/engine.hpp"

namespace mw::wolf {

WolfEngine engine_for(const Target& target, const ModOptions& options) {
    WolfEngine engine = stock_wolf_engine(target);
    const auto apply = [&](std::string_view option, std::span<const std::string> values,
                           void (WolfEngine::*set)(std::string_view)) {
        for (const std::string& settings : values) {
            try {
                (engine.*set)(settings);
            } catch (const Error& error) {
                fail_usage(option, "{} {}: {}", option, settings, error.cause());
            }
        }
    };
    apply("--wolf-limit", options.wolf_limits, &WolfEngine::set_limits);
    apply("--wolf-code", options.wolf_codes, &WolfEngine::declare_codes);
    apply("--wall-animation", options.wall_animations, &WolfEngine::set_animations);
    return engine;
}

} // namespace mw::wolf
