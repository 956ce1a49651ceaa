#include "options.hpp"

#include "cli/progress.hpp"

namespace mw::grptool {

build::PackSources pack_sources(const cli::Arguments& arguments) {
    const std::span<const std::string> paths = arguments.texts(sources_argument);
    return {{paths.begin(), paths.end()}, arguments.has(follow_links_option)};
}

NumberRange tile_range(const cli::Arguments& arguments) {
    if (!arguments.has(tiles_option))
        return {0, INT32_MAX};
    const std::string text = arguments.text(tiles_option);
    if (const std::optional<NumberRange> range = parse_range(text))
        return *range;
    fail_usage(tiles_option.name, "--tiles takes a number or a range such as 256-511, not {}",
               text);
}

OutputFolder output_folder(const cli::Arguments& arguments, const cli::Option& option) {
    return {arguments.path(option), arguments.has(cli::force_option), arguments.jobs(),
            [](std::size_t files) { return cli::progress_bar(files, "files"); }};
}

} // namespace mw::grptool
