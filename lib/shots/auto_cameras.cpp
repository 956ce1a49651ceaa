#include "shots/auto_cameras.hpp"

#include "base/name.hpp"
#include "base/vec2.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace mw::shots {
namespace {

constexpr int candidates_per_camera = 12;
constexpr int fewest_candidates = 64;
constexpr FrameSize trial_size{96, 64};
// Scenery tends to be open and far off. At this worth it wins only once the cameras in the rest
// would crowd each other.
constexpr double worth_of_scenery = 1.0 / 100;

struct ScoredCamera {
    Camera camera;
    double score;
    double distance = HUGE_VAL; // To the nearest camera so far.
};

// How many clearly different colours the picture would need if it used them evenly: 1 for darkness
// or a bare wall.
double variety_of(const IndexedImage& image, const Palette& palette) {
    constexpr int levels = 12;
    const auto level = [](int channel) { return channel * levels / 256; };
    std::array<double, levels * levels * levels> uses{};
    for (const std::uint8_t index : image.pixels) {
        const Rgb colour = palette[index];
        ++uses[(level(colour.r) * levels + level(colour.g)) * levels + level(colour.b)];
    }
    double coincidences = 0;
    for (const double count : uses)
        coincidences += count * count;
    return double(image.pixels.size()) * double(image.pixels.size()) / coincidences;
}

std::vector<ScoredCamera> score_candidates(const MapRenderer& renderer, int count) {
    std::vector<ScoredCamera> scored;
    raster::Frame frame(trial_size.width, trial_size.height);
    for (CameraCandidate& candidate :
         renderer.candidates(std::max(fewest_candidates, count * candidates_per_camera)))
        if (Findings ignored; renderer.draw(frame, candidate.camera, 0, ignored))
            scored.push_back({std::move(candidate.camera),
                              (candidate.is_scenery ? worth_of_scenery : 1) * candidate.openness *
                                  std::sqrt(variety_of(frame.image(), renderer.palette()))});
    return scored;
}

void add_scattered(std::vector<Camera>& cameras, int count, const MapRenderer& renderer) {
    if (std::ssize(cameras) >= count)
        return;
    std::vector<ScoredCamera> candidates = score_candidates(renderer, count);
    for (const Camera& camera : cameras) // An earlier run chose from the same ones.
        std::erase_if(candidates, [&](const ScoredCamera& candidate) {
            return candidate.camera.values == camera.values;
        });
    for (std::size_t measured = 0; std::ssize(cameras) < count && !candidates.empty();) {
        for (; measured < cameras.size(); ++measured)
            for (ScoredCamera& candidate : candidates)
                candidate.distance =
                    std::min(candidate.distance, length(position_of(candidate.camera) -
                                                        position_of(cameras[measured])));
        const auto best =
            std::ranges::max_element(candidates, {}, [&](const ScoredCamera& candidate) {
                return candidate.score * (cameras.empty() ? 1 : candidate.distance);
            });
        cameras.push_back(std::move(best->camera));
        candidates.erase(best);
    }
}

void name_the_rest(std::span<Camera> cameras, std::size_t first) {
    std::set<Name> taken;
    for (const Camera& camera : cameras.first(first))
        taken.emplace(camera.name);
    std::size_t number = first;
    for (Camera& camera : cameras.subspan(first))
        do
            camera.name = fmt::format("c{:02}", ++number);
        while (taken.contains(Name(camera.name)));
}

} // namespace

Coverage add_auto_cameras(std::vector<Camera>& cameras, int count, const MapRenderer& renderer,
                          const SurveyOptions& options) {
    const std::size_t kept = cameras.size();
    Survey survey(renderer, options);
    for (const Camera& camera : cameras)
        survey.take(camera);
    if (count == all_views) {
        std::ranges::move(survey.take_the_rest(), back_inserter(cameras));
    } else if (std::ssize(cameras) < count) {
        std::ranges::move(survey.take_best(count - kept), back_inserter(cameras));
        const std::size_t surveyed = cameras.size();
        add_scattered(cameras, count, renderer);
        for (const Camera& camera : std::span(cameras).subspan(surveyed))
            survey.take(camera);
    }
    name_the_rest(cameras, kept);
    return survey.coverage();
}

} // namespace mw::shots
