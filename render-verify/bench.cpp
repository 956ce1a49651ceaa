#include "base/text.hpp"
#include "commands.hpp"
#include "options.hpp"
#include "results.hpp"
#include "shots/timing.hpp"

#include <algorithm>

namespace mw::render_verify {
namespace {

using shots::ViewTime;

constexpr std::size_t slowest_shown = 10;

void describe_times(std::vector<ViewTime> times, Report& report) {
    const double longest = times.front().milliseconds;
    const double shortest = times.back().milliseconds;
    double mean = 0;
    for (const ViewTime& time : times)
        mean += time.milliseconds / double(times.size());

    report.lines = {
        fmt::format("{:16}{:>10}{:>10}{:>10}", "", "lowest", "mean", "highest"),
        fmt::format("{:16}{:10.3f}{:10.3f}{:10.3f}", "ms a frame", shortest, mean, longest),
        fmt::format("{:16}{:10.0f}{:10.0f}{:10.0f}", "frames a second", 1000 / longest, 1000 / mean,
                    1000 / shortest),
        "", "slowest views:"};
    Value::List slowest;
    times.resize(std::min(times.size(), slowest_shown));
    for (const ViewTime& time : times) {
        const double x = time.camera.values[0];
        const double y = time.camera.values[1];
        report.lines.push_back(fmt::format("{:10.3f} ms  {} {} at ({}, {})", time.milliseconds,
                                           time.map, time.camera.name, x, y));
        slowest.emplace_back(Value::Object{{"map", time.map},
                                           {"camera", time.camera.name},
                                           {"x", x},
                                           {"y", y},
                                           {"ms", time.milliseconds}});
    }
    const auto spread = [](double low, double middle, double high) {
        return Value::Object{{"min", low}, {"mean", middle}, {"max", high}};
    };
    report.data.push_back({"draw_ms", spread(shortest, mean, longest)});
    report.data.push_back({"fps", spread(1000 / longest, 1000 / mean, 1000 / shortest)});
    report.data.push_back({"slowest", std::move(slowest)});
}

Report bench(const cli::Arguments& arguments) {
    auto [batch, size, times] = time_views(maps_of(arguments), batch_options(arguments));
    Report report = report_of(std::move(batch));
    report.summary =
        fmt::format("timed {} at {}x{}", counted(times.size(), "view"), size.width, size.height);
    report.data = {{"views", times.size()}};
    if (!times.empty())
        describe_times(std::move(times), report);
    return report;
}

} // namespace

cli::Command bench_command() {
    return {.name = "bench",
            .summary = "Time each view, to find what makes a level slow",
            .example = "render-verify bench E1L1.MAP --base DUKE3D.GRP --auto 50 --size 1920x1080",
            .options = with_batch_options({}),
            .run = bench};
}

} // namespace mw::render_verify
