#include "options.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "cli/progress.hpp"
#include "shots/load/find_maps.hpp"

#include <algorithm>

namespace mw::render_verify {
namespace {

constexpr int most_auto_cameras = 1000;

// Two whole numbers around one of `separators`, as in 640x480 and 2/4.
std::optional<std::pair<int, int>> number_pair(const std::string& text,
                                               std::string_view separators) {
    const std::size_t split = text.find_first_of(separators);
    if (split == std::string::npos)
        return std::nullopt;
    const auto first = parse_number<int>(trim(std::string_view(text).substr(0, split)));
    const auto second = parse_number<int>(trim(std::string_view(text).substr(split + 1)));
    if (!first || !second || std::min(*first, *second) < 1)
        return std::nullopt;
    return std::pair(*first, *second);
}

int auto_count_from(const cli::Arguments& arguments) {
    if (equal_ignoring_case(arguments.text(auto_option), "all"))
        return shots::all_views;
    return arguments.integer(auto_option, 1, most_auto_cameras).value_or(0);
}

shots::Shard shard_from(const cli::Arguments& arguments) {
    if (!arguments.has(shard_option))
        return {};
    const auto shard = number_pair(arguments.text(shard_option), "/");
    if (!shard || shard->first > shard->second)
        fail_usage(shard_option.name, "--shard takes I/N with I from 1 to N, such as 2/4; not {}",
                   arguments.text(shard_option));
    return {shard->first - 1, shard->second};
}

} // namespace

std::optional<shots::FrameSize> size_from(const cli::Arguments& arguments) {
    if (!arguments.has(size_option))
        return std::nullopt;
    const auto size = number_pair(arguments.text(size_option), "xX");
    if (!size || std::max(size->first, size->second) > raster::max_frame_side)
        fail_usage(size_option.name,
                   "--size takes a width and a height of up to {}, such as 1920x1080; not {}",
                   raster::max_frame_side, arguments.text(size_option));
    return shots::FrameSize{size->first, size->second};
}

shots::MapList maps_of(const cli::Arguments& arguments, const Option& input) {
    return shots::find_maps(arguments.path(input), cli::mod_options(arguments),
                            !arguments.has(no_sprites_option));
}

shots::BatchOptions batch_options(const cli::Arguments& arguments) {
    return {.map = arguments.text(map_option),
            .cameras = {arguments.path(cameras_option), arguments.has(starts_option),
                        auto_count_from(arguments)},
            .size = size_from(arguments),
            .clock = std::uint32_t(arguments.integer(frame_option, 0, INT32_MAX).value_or(0)),
            .shard = shard_from(arguments),
            .jobs = arguments.jobs(),
            .force = arguments.has(cli::force_option),
            .progress = cli::progress_bar};
}

} // namespace mw::render_verify
