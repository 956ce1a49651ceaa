#include "shots/shoot.hpp"

#include "base/text.hpp"
#include "commands.hpp"
#include "options.hpp"
#include "results.hpp"

#include <cmath>

namespace mw::render_verify {
namespace {

constexpr Option shots_output = cli::output_option("DIR", "The folder for the shots");
constexpr Option frames_option{"--frames", "A-B",
                               "Write animated PNGs, of the animation counter running from A to B"};

std::optional<NumberRange> frames_from(const cli::Arguments& arguments) {
    constexpr int most_frames = 10'000;
    if (!arguments.has(frames_option))
        return std::nullopt;
    const std::string text = arguments.text(frames_option);
    const std::optional<NumberRange> range = parse_range(text);
    if (!range || range->last - range->first >= most_frames)
        fail_usage(
            frames_option.name,
            "--frames takes a first and a last count, such as 0-191, at most {} in all; not {}",
            most_frames, text);
    return range;
}

Report shoot(const cli::Arguments& arguments) {
    ResultPage page(arguments);
    const shots::ShootOptions options{arguments.path(shots_output), frames_from(arguments),
                                      page.show()};
    shots::BatchOptions views = batch_options(arguments);
    views.cameras.wants_coverage = true;
    auto [batch, maps, taken, coverage] = shots::shoot(maps_of(arguments), views, options);
    Report report = report_of(std::move(batch));
    report.summary = fmt::format("wrote {} of {} to {}", counted(taken, "shot"),
                                 counted(maps, "map"), options.output.string());
    report.data = {{"maps", maps}, {"shots", taken}};
    if (coverage) {
        report.summary += fmt::format(", showing {:.1f}% of what a player can see",
                                      std::floor(*coverage * 1000) / 10);
        report.data.push_back({"coverage", *coverage});
    }
    page.write(report);
    return report;
}

} // namespace

cli::Command shoot_command() {
    return {
        .name = "shoot",
        .summary = "Write a screenshot from each camera of each map",
        .example =
            "render-verify shoot MYMOD.GRP --base DUKE3D.GRP --auto 8 --size 1920x1080 -o shots",
        .options = with_batch_options({shots_output, frames_option, cli::report_option}),
        .run = shoot};
}

} // namespace mw::render_verify
