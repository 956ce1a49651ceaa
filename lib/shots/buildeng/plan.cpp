#include "shots/buildeng/plan.hpp"

#include "buildeng/windows.hpp"
#include "game/plan.hpp"
#include "shots/buildeng/cameras.hpp"

namespace mw::shots {
namespace {

MarkedPlan::Line line_of(const build::Map& map, int wall, Pen pen) {
    return {to_vec(map.walls[wall].start), to_vec(end_of(map, map.walls[wall])), pen};
}

void outline(MarkedPlan& plan, const build::Map& map, int sector) {
    for (const int wall : walls_of(map, sector))
        plan.lines.push_back(line_of(map, wall, Pen::stacked));
}

void mark_stacked_sectors(MarkedPlan& plan, const build::Level& level) {
    const build::Map& map = level.map();
    for (const build::SosSet& set : level.sos_sets()) {
        for (const build::Side side : build::both_sides) {
            for (const build::SosViewer& viewer : set.level(side).viewers)
                outline(plan, map, viewer.sector);
            for (const int anchor : set.level(side).anchors) {
                outline(plan, map, map.sprites[anchor].sectnum);
                plan.marks.push_back({to_vec(map.sprites[anchor].position),
                                      fmt::format("set {} {}", set.tag,
                                                  side == build::Side::floor ? "upper" : "lower"),
                                      Pen::stacked});
            }
        }
    }
    for (const build::Bunch& bunch : find_bunches(map))
        for (const int sector : bunch.above)
            outline(plan, map, sector);
}

} // namespace

MarkedPlan build_plan(const build::Level& level, std::span<const Camera> cameras) {
    const build::Map& map = level.map();
    MarkedPlan plan{plan_of(map)};
    mark_stacked_sectors(plan, level);
    for (const build::NextwallWindow& window : find_windows(map)) {
        const MarkedPlan::Line line =
            plan.lines.emplace_back(line_of(map, window.guest, Pen::window));
        plan.marks.push_back(
            {(line.from + line.to) * 0.5, fmt::format("wall {}", window.guest), Pen::window});
    }
    for (const Camera& camera : cameras) {
        const build::Camera eye = build_camera_of(camera);
        plan.marks.push_back(
            {to_vec(eye.position), camera.name, Pen::camera, build::heading(eye.ang)});
    }
    return plan;
}

} // namespace mw::shots
