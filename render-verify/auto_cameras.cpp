#include "auto_cameras.hpp"

#include "base/vec2.hpp"

#include <array>
#include <cmath>

namespace mw::shots {
namespace {

constexpr int prospects_per_camera = 12;
constexpr int fewest_prospects = 64;
constexpr FrameSize trial_size{96, 64};
// Scenery tends to be open and far off. At this worth it wins only once the cameras in the rest
// would crowd each other.
constexpr double worth_of_scenery = 1.0 / 100;

struct Candidate {
    Viewpoint viewpoint;
    double merit;
    double distance = HUGE_VAL; // To the nearest camera so far.
};

Vec2 position_of(const Viewpoint& viewpoint) {
    return {viewpoint.values[0], viewpoint.values[1]};
}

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

std::vector<Candidate> audition(const Subject& subject, int count) {
    std::vector<Candidate> candidates;
    raster::Frame frame(trial_size.width, trial_size.height);
    for (Prospect& prospect :
         subject.prospects(std::max(fewest_prospects, count * prospects_per_camera)))
        if (Findings ignored; subject.draw(frame, prospect.viewpoint, 0, ignored))
            candidates.push_back({std::move(prospect.viewpoint),
                                  (prospect.is_scenery ? worth_of_scenery : 1) * prospect.openness *
                                      std::sqrt(variety_of(frame.image(), subject.palette()))});
    return candidates;
}

std::string unused_name(std::span<const Viewpoint> cameras) {
    for (std::size_t number = cameras.size() + 1;; ++number)
        if (std::string name = fmt::format("c{:02}", number);
            std::ranges::find(cameras, name, &Viewpoint::name) == cameras.end())
            return name;
}

} // namespace

void add_auto_cameras(std::vector<Viewpoint>& cameras, int count, const Subject& subject) {
    if (std::ssize(cameras) >= count)
        return;
    std::vector<Candidate> candidates = audition(subject, count);
    for (std::size_t measured = 0; std::ssize(cameras) < count && !candidates.empty();) {
        for (; measured < cameras.size(); ++measured)
            for (Candidate& candidate : candidates)
                candidate.distance =
                    std::min(candidate.distance, length(position_of(candidate.viewpoint) -
                                                        position_of(cameras[measured])));
        const auto best = std::ranges::max_element(candidates, {}, [&](const Candidate& candidate) {
            return candidate.merit * (cameras.empty() ? 1 : candidate.distance);
        });
        best->viewpoint.name = unused_name(cameras);
        cameras.push_back(std::move(best->viewpoint));
        candidates.erase(best);
    }
}

} // namespace mw::shots
