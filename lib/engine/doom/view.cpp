#include "engine/doom/view.hpp"

#include "engine/doom/masked.hpp"
#include "engine/doom/walls.hpp"

namespace mw::doom {
namespace {

bool may_be_seen(const Bounds& box, const Eye& eye, const Walls& walls) {
    const Vec2 at = eye.position;
    const bool west = at.x < box.low.x;
    const bool east = at.x > box.high.x;
    const bool south = at.y < box.low.y;
    const bool north = at.y > box.high.y;
    if (!west && !east && !south && !north)
        return true;
    // The two corners that stand out furthest to the viewer's left and right.
    const Vec2 left{north || (east && !south) ? box.high.x : box.low.x,
                    west || (north && !east) ? box.high.y : box.low.y};
    const Vec2 right{south || (east && !north) ? box.high.x : box.low.x,
                     east || (north && !west) ? box.high.y : box.low.y};
    return walls.is_open_within(eye.columns_between(left, right));
}

// Visits the subsectors that can be seen, nearest first.
template <typename Visit>
void walk_tree(const NodeTree& tree, const Eye& eye, const Walls& walls, Visit visit) {
    std::vector<const Branch*> far_branches;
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

} // namespace

ViewReport draw_view(raster::Frame& frame, const Level& level, const Lens& lens,
                     const Camera& camera, int tic) {
    frame.clear();
    ViewReport report;
    const Subsector* home = level.tree().subsector_at(camera.position);
    if (home == nullptr)
        return report;
    const std::unique_ptr<Eye> eye = lens.is_vga && level.rules().uses_angle_tables
                                         ? fixed_point_eye(lens, camera)
                                         : exact_eye(lens, camera);
    const RenderContext context{frame, level, *eye, tic, report};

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
    planes.paint();
    draw_masked(context, walls.drawn(), sectors);

    blame_unpainted(frame, walls.finish(home->sector), report);
    return report;
}

} // namespace mw::doom
