#include "engine/buildeng/view.hpp"

#include "engine/buildeng/far_level.hpp"
#include "engine/buildeng/pass.hpp"

namespace mw::build {
namespace {

Sight draw_near_level(raster::Frame& frame, const Stage& stage, const Camera& camera) {
    const Map& map = stage.level.map();
    Sight sight{.entered = std::vector<bool>(map.sectors.size())};
    for (const Gap& gap :
         draw_pass({frame, stage, map, Eye(stage.lens, camera), sight}, camera.sector))
        if (const int pixels = frame.count_unpainted(gap.region); pixels > 0)
            sight.unpainted[gap.culprit] += pixels;
    return sight;
}

} // namespace

Sight draw_view(raster::Frame& frame, const Stage& stage, const Camera& camera) {
    frame.clear_lazily();
    Sight sight = draw_near_level(frame, stage, camera);
    // Like the games, this learns from one frame whether the next needs another level behind it.
    const std::vector<FarLevel> behind = far_levels(stage.level, camera, sight.entered);
    if (sight.unpainted.empty() || behind.empty())
        return sight;
    frame.clear();
    for (const FarLevel far : behind)
        draw_far_level(frame, stage, camera, far);
    return draw_near_level(frame, stage, camera);
}

} // namespace mw::build
