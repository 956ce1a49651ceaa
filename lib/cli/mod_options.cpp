#include "cli/mod_options.hpp"

namespace mw::cli {

ModOptions mod_options(const Arguments& arguments) {
    const auto list = [&](const Option& option) {
        const std::span<const std::string> texts = arguments.texts(option);
        return std::vector(texts.begin(), texts.end());
    };
    return {.base = arguments.paths(base_option),
            .target = arguments.requested_target(),
            .palette = arguments.path(palette_option),
            .script = arguments.text(root_con_option),
            .def = arguments.text(root_def_option),
            .dialect = arguments.text(dialect_option),
            .modules = arguments.paths(module_option),
            .patches = arguments.paths(deh_option),
            .game = arguments.text(game_option),
            .ignore = list(ignore_option),
            .as_grp = arguments.has(as_grp_option),
            .wolf_limits = list(wolf_limit_option),
            .wolf_codes = list(wolf_code_option),
            .wall_animations = list(wall_animation_option),
            .jobs = arguments.jobs()};
}

} // namespace mw::cli
