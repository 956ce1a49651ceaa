#include "shots/sweep/smears.hpp"

#include "shots/view_findings.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace mw::shots {
namespace {

// Less than this in the best of all views is a crack between two walls.
constexpr double least_smear_percent = 0.5;

struct Smear {
    std::vector<Object> culprits;
    double percent = 0;
};

Smear smear_in(const MapRenderer& renderer, raster::Frame& frame, const Camera& camera) {
    Findings findings;
    renderer.draw(frame, camera, 0, findings);
    const auto found = std::ranges::find(findings, &unpainted_pixels, &Finding::rule);
    if (found == findings.end() || *found->amount < least_smear_percent)
        return {};
    std::erase_if(found->objects, [](const Object& one) { return one.kind == "camera"; });
    return {std::move(found->objects), *found->amount};
}

} // namespace

MapSweep sweep_by_drawing(const MapRenderer& renderer, const Origin& origin, FrameSize size,
                          int threads) {
    const std::vector<Camera> views = views_all_round(renderer);
    std::vector<Smear> smears(views.size());
    for_each_in_frames(views.size(), renderer.glance_size(size), threads,
                       [&](std::size_t view, raster::Frame& frame) {
                           smears[view] = smear_in(renderer, frame, views[view]);
                       });
    std::vector<std::size_t> worst_first(views.size());
    std::iota(worst_first.begin(), worst_first.end(), 0);
    std::ranges::stable_sort(worst_first, std::greater(),
                             [&](std::size_t view) { return smears[view].percent; });

    MapSweep sweep{.views = views.size()};
    std::set<std::string> reported;
    const auto is_reported = [&](const Object& culprit) {
        return reported.contains(culprit.text());
    };
    const auto is_news = [&](const Smear& smear) {
        return !smear.culprits.empty() && !is_reported(smear.culprits[0]);
    };
    raster::Frame frame(size.width, size.height);
    for (const std::size_t view : worst_first) {
        Smear smear = is_news(smears[view]) ? smear_in(renderer, frame, views[view]) : Smear();
        if (!is_news(smear))
            continue;
        std::erase_if(smear.culprits, is_reported);
        for (const Object& culprit : smear.culprits)
            reported.insert(culprit.text());
        const std::vector<double>& at = views[view].values;
        sweep.findings.push_back(smear_seen_from(origin, {at[0], at[1], at[2], at[3]},
                                                 std::move(smear.culprits), smear.percent));
    }
    return sweep;
}

} // namespace mw::shots
