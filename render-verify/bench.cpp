#include "base/text.hpp"
#include "batch.hpp"
#include "commands.hpp"
#include "options.hpp"

#include <chrono>
#include <cmath>

namespace mw::shots {
namespace {

constexpr int draws_per_view = 5;
constexpr std::size_t slowest_shown = 10;

struct ViewTime {
    std::string map;
    Viewpoint camera;
    double milliseconds;
};

// The best of several draws, since anything slower measures the machine's other work.
std::optional<double> time_view(raster::Frame& frame, const Subject& subject,
                                const Viewpoint& camera, std::uint32_t clock, Findings& findings) {
    std::chrono::duration<double, std::milli> best(HUGE_VAL);
    for (int draw = 0; draw < draws_per_view; ++draw) {
        Findings repeated;
        const auto start = std::chrono::steady_clock::now();
        if (!subject.draw(frame, camera, clock, draw == 0 ? findings : repeated))
            return std::nullopt;
        frame.finish();
        best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
    }
    return best.count();
}

void describe_times(std::vector<ViewTime> times, Report& report) {
    std::ranges::stable_sort(times, std::greater(), &ViewTime::milliseconds);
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
    const Batch batch(arguments, {});
    raster::Frame frame(batch.size().width, batch.size().height);
    std::vector<ViewTime> times;
    // On one thread, so that views do not slow each other down.
    Report report = batch.for_each_map(1, [&](const MapJob& job, Findings& findings) {
        for (const Viewpoint& camera : job.cameras)
            if (const auto time = time_view(frame, job.subject, camera, batch.clock(), findings))
                times.push_back({job.source.name, camera, *time});
    });
    report.summary = fmt::format("timed {} at {}x{}", counted(times.size(), "view"), frame.width(),
                                 frame.height());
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
            .options = batch_options({}),
            .run = bench};
}

} // namespace mw::shots
