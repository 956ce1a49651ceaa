#include "shots/renderer.hpp"

#include "base/parallel.hpp"

#include <algorithm>

namespace mw::shots {

FrameSize narrowed(FrameSize size, int width) {
    return size.width <= width ? size
                               : FrameSize{width, std::max(1, size.height * width / size.width)};
}

FrameSize MapRenderer::glance_size(FrameSize shot) const {
    return narrowed(shot, 160);
}

void MapRenderer::glance(raster::Frame& frame, const Camera& camera) const {
    Findings ignored;
    draw(frame, camera, 0, ignored);
}

std::vector<Camera> views_all_round(const MapRenderer& renderer) {
    constexpr int views_each = 4;
    const std::vector<Camera> standpoints = renderer.standpoints();
    std::vector<Camera> views;
    views.reserve(standpoints.size() * views_each);
    for (std::size_t place = 0; place < standpoints.size(); ++place)
        for (int view = 0; view < views_each; ++view)
            views.push_back(renderer.facing(
                standpoints[place], unit_vector((view + double(place % 2) / 2) / views_each)));
    return views;
}

void for_each_in_frames(std::size_t count, FrameSize size, int threads,
                        const std::function<void(std::size_t, raster::Frame&)>& work) {
    constexpr std::size_t chunk = 256;
    parallel_for((count + chunk - 1) / chunk, threads, [&](std::size_t part) {
        raster::Frame frame(size.width, size.height);
        for (std::size_t index = part * chunk; index < std::min(count, (part + 1) * chunk); ++index)
            work(index, frame);
    });
}

} // namespace mw::shots
