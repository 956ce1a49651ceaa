#include "shots/timing.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace mw::shots {
namespace {

constexpr int draws_per_view = 5;

// The best of several draws, since anything slower measures the machine's other work.
std::optional<double> time_view(raster::Frame& frame, const MapRenderer& renderer,
                                const Camera& camera, std::uint32_t clock, Findings& findings) {
    std::chrono::duration<double, std::milli> best(HUGE_VAL);
    for (int draw = 0; draw < draws_per_view; ++draw) {
        Findings repeated;
        const auto start = std::chrono::steady_clock::now();
        if (!renderer.draw(frame, camera, clock, draw == 0 ? findings : repeated))
            return std::nullopt;
        frame.finish();
        best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
    }
    return best.count();
}

} // namespace

TimingResult time_views(const MapList& list, BatchOptions options) {
    options.jobs = 1; // So that views do not slow each other down.
    const Batch batch(list, std::move(options));
    TimingResult result{.size = batch.size()};
    raster::Frame frame(result.size.width, result.size.height);
    result.batch = batch.for_each_map([&](const MapJob& job, Findings& findings) {
        for (const Camera& camera : job.cameras)
            if (const auto time =
                    time_view(frame, job.renderer, camera, batch.options().clock, findings))
                result.times.push_back({job.source.name, camera, *time});
    });
    std::ranges::stable_sort(result.times, std::greater(), &ViewTime::milliseconds);
    return result;
}

} // namespace mw::shots
