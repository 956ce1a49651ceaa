#include "engine/buildeng/view.hpp"

#include "engine/buildeng/far_level.hpp"
#include "engine/buildeng/linked_rooms.hpp"
#include "engine/buildeng/pass.hpp"

namespace mw::build {
namespace {

ViewReport draw_near_level(raster::Frame& frame, const Scene& scene, const Camera& camera) {
    const Map& map = scene.level.map();
    ViewReport report{.entered = std::vector<bool>(map.sectors.size())};
    for (const Gap& gap :
         draw_pass({frame, scene, map, Eye(scene.lens, camera), report}, camera.sector))
        if (const int pixels = frame.count_unpainted(gap.region); pixels > 0)
            report.unpainted[gap.culprit] += pixels;
    return report;
}

} // namespace

ViewReport draw_view(raster::Frame& frame, const Scene& scene, const Camera& camera) {
    // From beyond a floor or ceiling, what is left open and what is painted can overlap.
    const Map& map = scene.level.map();
    const Vec2 at = to_vec(camera.position);
    if (is_beyond(map, camera.sector, at, camera.z, Side::ceiling) ||
        is_beyond(map, camera.sector, at, camera.z, Side::floor))
        frame.clear();
    else
        frame.clear_lazily();
    ViewReport report = draw_near_level(frame, scene, camera);
    // Like the games, this learns from one frame whether the next needs another level behind it.
    const std::vector<SosView> behind = far_levels(scene.level, camera, report);
    const std::vector<blood::Link> links = links_in_view(scene.level, report);
    if (report.unpainted.empty() || (behind.empty() && links.empty()))
        return report;
    frame.clear();
    draw_far_levels(frame, scene, camera, behind);
    draw_linked_rooms(frame, scene, camera, links);
    return draw_near_level(frame, scene, camera);
}

} // namespace mw::build
