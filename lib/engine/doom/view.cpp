#include "engine/doom/view.hpp"

#include "engine/doom/masked.hpp"
#include "engine/doom/sprites.hpp"
#include "engine/doom/walls.hpp"

namespace mw::doom {
namespace {

bool may_be_seen(const Bounds& box, const Eye& eye, const Walls& walls) {
    const Vec2 at = eye.position;
    const bool west = at.x <= box.low.x;
    const bool east = at.x >= box.high.x;
    const bool south = at.y <= box.low.y;
    const bool north = at.y >= box.high.y;
    if (!west && !east && !south && !north)
        return true;
    // The two corners that stand out furthest to the viewer's left and right.
    const double xs[] = {box.low.x, box.high.x};
    const double ys[] = {box.low.y, box.high.y};
    const Vec2 left{xs[int(north) | int(east > south)], ys[int(west) | int(north > east)]};
    const Vec2 right{xs[int(south) | int(east > north)], ys[int(east) | int(north > west)]};
    if (eye.surely_misses(left, right))
        return false;
    const std::optional<Columns> columns = eye.columns_of_box(left, right);
    return !columns || walls.is_open_within(*columns);
}

// Visits the subsectors that can be seen, nearest first.
template <typename Visit>
void walk_tree(const NodeTree& tree, const Eye& eye, const Walls& walls, Visit visit) {
    constexpr int usual_depth = 64;
    std::vector<const Branch*> far_branches;
    far_branches.reserve(usual_depth);
    const Branch* branch = &tree.root;
    while (branch != nullptr) {
        while (!branch->is_leaf) {
            const Node& node = tree.nodes[branch->index];
            const int side = node.side_of(eye.position);
            far_branches.push_back(&node.branches[1 - side]);
            branch = &node.branches[side];
        }
        visit(tree.subsectors[branch->index]);
        for (branch = nullptr; branch == nullptr && !far_branches.empty(); far_branches.pop_back())
            if (may_be_seen(far_branches.back()->bounds, eye, walls))
                branch = far_branches.back();
    }
}

// The view goes on through a missing texture, so gaps can overlap. The nearest are blamed first,
// until every unpainted pixel is accounted for.
void blame_unpainted(raster::Frame& frame, std::span<const Gap> gaps, ViewReport& report) {
    int left = gaps.empty() ? 0 : frame.count_unpainted(frame.whole());
    for (const Gap& gap : gaps)
        if (const int pixels = std::min(left, frame.count_unpainted(gap.region)); pixels > 0) {
            report.unpainted[gap.culprit] += pixels;
            left -= pixels;
        }
}

// With no pixels to look at, each gap is blamed for as much as it could hold.
void suspect_unpainted(int unpainted, std::span<const Gap> gaps, ViewReport& report) {
    if (unpainted > 0)
        for (const Gap& gap : gaps) {
            int& pixels = report.unpainted[gap.culprit];
            pixels = std::min(unpainted, pixels + gap.region.area());
        }
}

ViewReport take_view(raster::Frame& frame, const Level& level, const Lens& lens,
                     const Camera& camera, int tic, bool paints) {
    frame.clear();
    ViewReport report;
    const Subsector* home = level.tree().subsector_at(camera.position);
    if (home == nullptr)
        return report;
    const std::unique_ptr<Eye> eye = lens.is_vga && level.rules().uses_angle_tables
                                         ? fixed_point_eye(lens, camera)
                                         : exact_eye(lens, camera);
    const RenderContext context{frame, level, *eye, tic, report, paints};

    Planes planes(context);
    Walls walls(context, planes);
    std::vector<int> sectors;
    std::vector<bool> is_listed(level.map().sectors.size());
    walk_tree(level.tree(), *eye, walls, [&](const Subsector& subsector) {
        walls.draw(subsector);
        if (!is_listed[subsector.sector])
            sectors.push_back(subsector.sector);
        is_listed[subsector.sector] = true;
    });
    const std::vector<Gap> gaps = walls.finish(home->sector);
    if (paints) {
        planes.paint();
        draw_masked(context, walls.drawn(), sectors);
        frame.paint_over(std::nullopt);
        blame_unpainted(frame, gaps, report);
    } else {
        count_things(context, sectors);
        report.sectors_met.insert(report.sectors_met.end(), sectors.begin(), sectors.end());
        suspect_unpainted(walls.uncovered(), gaps, report);
    }
    return report;
}

} // namespace

ViewReport draw_view(raster::Frame& frame, const Level& level, const Lens& lens,
                     const Camera& camera, int tic) {
    return take_view(frame, level, lens, camera, tic, true);
}

ViewReport count_view(raster::Frame& frame, const Level& level, const Lens& lens,
                      const Camera& camera) {
    return take_view(frame, level, lens, camera, 0, false);
}

} // namespace mw::doom
