#include "engine/buildeng/far_level.hpp"

#include "engine/buildeng/pass.hpp"

namespace mw::build {
namespace {

std::vector<int> pushed_sectors(const Map& map, const SosDialect& dialect, const SosLevel& level) {
    std::vector<int> pushed;
    for (const SosViewer& viewer : level.viewers)
        if (viewer.kind->pushed_away)
            pushed.push_back(viewer.sector);
    if (dialect.pushes_all_but) {
        const std::vector<int> exempt = sos_exempt_sectors(map, dialect);
        for (int sector = 0; sector < std::ssize(map.sectors); ++sector)
            if (std::ranges::find(exempt, sector) == exempt.end())
                pushed.push_back(sector);
    }
    return pushed;
}

// Moves a surface past the eye and blanks it, so that the eye is inside the far level.
void push_away(Surface& surface, Side side, int eye_z, const SosDialect& dialect) {
    const std::int64_t outward = side == Side::floor ? 1 : -1;
    const std::int64_t steps =
        std::max<std::int64_t>(0, outward * (eye_z - std::int64_t{surface.z})) / sos_push_step + 1;
    surface.z = static_cast<std::int32_t>(surface.z + outward * steps * sos_push_step);
    surface.picnum = dialect.opening_tile;
}

} // namespace

std::vector<FarLevel> far_levels(const Level& level, const Camera& camera,
                                 const std::vector<bool>& entered) {
    std::vector<FarLevel> found;
    for (const SosSet& set : level.sos_sets()) {
        for (const Side side : both_sides) {
            if (!set.downward)
                continue;
            const SosLevel& near = set.level(side);
            if (level.sos_dialect()->viewers.empty()) {
                if (entered[level.map().sprites[near.anchors[0]].sectnum])
                    return {{&set, side}};
            } else if (std::ranges::any_of(near.viewers, [&](const SosViewer& viewer) {
                           return viewer.starts_view && viewer.sector == camera.sector;
                       })) {
                found.push_back({&set, side});
            }
        }
    }
    return found;
}

void draw_far_level(raster::Frame& frame, const Scene& scene, const Camera& camera, FarLevel far) {
    const Map& map = scene.level.map();
    const SosDialect& dialect = *scene.level.sos_dialect();
    const Side facing_side = opposite(far.through);
    const SosLevel& level = far.set->level(facing_side);

    const SosOffset offset = far.set->offset_through(far.through);
    const Vec2 position = to_vec(camera.position) + offset.plan;
    Camera shifted = camera;
    shifted.position = {raster::floor_to_int(position.x), raster::floor_to_int(position.y)};
    shifted.z = raster::floor_to_int(camera.z + offset.z);
    const int anchor_sector = map.sprites[level.anchors[0]].sectnum;
    shifted.sector = find_sector(map, shifted.position, anchor_sector).value_or(anchor_sector);

    Map pushed = map;
    for (const int sector : pushed_sectors(map, dialect, level)) {
        Surface& surface = pushed.sectors[sector].surface(facing_side);
        surface = map.sectors[sector].surface(facing_side); // A sector may hold several viewers.
        push_away(surface, facing_side, shifted.z, dialect);
    }
    ViewReport ignored{.entered = std::vector<bool>(map.sectors.size())};
    const Eye eye(scene.lens, shifted);
    draw_pass({frame, scene, pushed, eye, ignored}, shifted.sector);
    if (dialect.redraws_pushed)
        draw_pass({frame, scene, map, eye, ignored}, shifted.sector);
}

} // namespace mw::build
