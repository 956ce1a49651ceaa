#include "engine/buildeng/far_level.hpp"

#include "engine/buildeng/pass.hpp"

namespace mw::build {
namespace {

bool lets_next_view_start(const SosDialect& dialect, const ViewReport& last) {
    return last.drew_opening_tile || !dialect.waits_for_opening_tile;
}

ViewReport draw_far_level(raster::Frame& frame, const Scene& scene, const Camera& camera,
                          const SosView& view) {
    const Map& map = scene.level.map();
    const SosDialect& dialect = *scene.level.sos_dialect();
    ViewReport report{.entered = std::vector<bool>(map.sectors.size())};

    const SosOffset offset =
        sos_eye_offset(map, dialect, view, scene.level.tiles()[dialect.marker_tile].height);
    const Vec2 position = to_vec(camera.position) + offset.plan;
    Camera shifted = camera;
    shifted.position = {raster::floor_to_int(position.x), raster::floor_to_int(position.y)};
    shifted.z = raster::floor_to_int(camera.z + offset.z);
    const std::optional<int> sector = sos_first_sector(map, dialect, view, shifted.position);
    if (!sector)
        return report;

    Eye eye(scene.lens, shifted);
    if (dialect.turns_actors_to_near_eye)
        eye.to_player = -offset.plan;
    const Map pushed = sos_pushed_map(map, dialect, view, camera.z, shifted.z);
    draw_pass({frame, scene, pushed, eye, report}, *sector);
    if (dialect.redraws_pushed)
        draw_pass({frame, scene, map, eye, report}, *sector);
    return report;
}

} // namespace

std::vector<SosView> far_levels(const Level& level, const Camera& camera, const ViewReport& near) {
    if (level.sos_sets().empty() || !lets_next_view_start(*level.sos_dialect(), near))
        return {};
    return sos_views_from(level.map(), *level.sos_dialect(), level.sos_sets(), camera.sector,
                          near.entered);
}

void draw_far_levels(raster::Frame& frame, const Scene& scene, const Camera& camera,
                     std::span<const SosView> views) {
    for (const SosView& view : views)
        if (!lets_next_view_start(*scene.level.sos_dialect(),
                                  draw_far_level(frame, scene, camera, view)))
            break;
}

} // namespace mw::build
