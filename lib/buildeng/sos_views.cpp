#include "buildeng/sos_views.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

namespace mw::build {
namespace {

// With no viewers, the first anchor that the view reaches starts it.
std::vector<SosView> view_of_anchor_in_sight(const Map& map, std::span<const SosSet> sets,
                                             const std::vector<bool>& entered) {
    for (const SosSet& set : sets) {
        if (!set.downward)
            continue;
        for (const Side side : both_sides) {
            SosView view = sos_view_through(set, side);
            if (!entered[map.sprites[view.near_anchor].sectnum])
                continue;
            if (distance_from_floor(map, view.near_anchor) ==
                distance_from_floor(map, view.far_anchor))
                view.through = Side::ceiling;
            return {view};
        }
    }
    return {};
}

std::optional<SosView> view_of_viewer(const Map& map, const SosDialect& dialect, const SosSet& set,
                                      Side through, int viewer) {
    if (set.downward)
        return sos_view_through(set, through);
    const auto anchor_or = [&](Side side, int stand_in) {
        return set.level(side).anchors.empty() ? stand_in : set.level(side).anchors.front();
    };
    const SosView view{&set, through, anchor_or(through, viewer), anchor_or(opposite(through), 0)};
    if (!dialect.stands_in_for_anchors || !map.has_sector(map.sprites[view.far_anchor].sectnum))
        return std::nullopt;
    return view;
}

const Sector& sector_of_sprite(const Map& map, int sprite) {
    return map.sectors[map.sprites[sprite].sectnum];
}

// The least number of whole steps that is more than `distance`, as a distance.
double steps_past(double distance) {
    return (std::floor(std::max(distance, 0.0) / sos_push_step) + 1) * sos_push_step;
}

} // namespace

SosView sos_view_through(const SosSet& set, Side through) {
    return {&set, through, set.level(through).anchors.front(),
            set.level(opposite(through)).anchors.front()};
}

std::vector<SosView> sos_views_from(const Map& map, const SosDialect& dialect,
                                    std::span<const SosSet> sets, int sector,
                                    const std::vector<bool>& entered) {
    if (dialect.viewers.empty())
        return view_of_anchor_in_sight(map, sets, entered);
    std::map<int, SosView, std::greater<>> by_viewer;
    for (const SosSet& set : sets)
        for (const Side side : both_sides)
            for (const SosViewer& viewer : set.level(side).viewers)
                if (viewer.starts_view && viewer.sector == sector)
                    if (const auto view = view_of_viewer(map, dialect, set, side, viewer.sprite))
                        by_viewer.emplace(viewer.sprite, *view);
    std::vector<SosView> views;
    for (const auto& [viewer, view] : by_viewer)
        if (views.empty() || views.back() != view)
            views.push_back(view);
    return views;
}

SosOffset sos_eye_offset(const Map& map, const SosDialect& dialect, const SosView& view,
                         int marker_height) {
    const Sprite& far = map.sprites[view.far_anchor];
    const Vec2 plan = to_vec(far.position) - to_vec(map.sprites[view.near_anchor].position);
    if (!dialect.far_anchor_sets_height)
        return {plan, view.set->downward ? view.set->offset_through(view.through).z : 0};
    const double half_marker = view.through == Side::floor ? 128.0 * marker_height : 0;
    return {plan,
            far.z - half_marker - sector_of_sprite(map, view.near_anchor).surface(view.through).z};
}

std::optional<int> sos_first_sector(const Map& map, const SosDialect& dialect, const SosView& view,
                                    Point shifted_eye) {
    const int of_anchor = map.sprites[view.far_anchor].sectnum;
    const std::optional<int> found = find_sector(map, shifted_eye, of_anchor);
    return found || !dialect.draws_from_void ? found : of_anchor;
}

std::vector<bool> sos_pushed_sectors(const Map& map, const SosDialect& dialect,
                                     const SosView& view) {
    std::vector<bool> pushed(map.sectors.size(), dialect.pushes_all_but.has_value());
    for (const SosViewer& viewer : view.set->level(opposite(view.through)).viewers)
        if (viewer.kind->pushed_away)
            pushed[viewer.sector] = true;
    if (map.sprites[view.near_anchor].lotag != dialect.lower_anchor)
        for (const int sector : sos_exempt_sectors(map, dialect))
            pushed[sector] = false;
    return pushed;
}

Map sos_pushed_map(const Map& map, const SosDialect& dialect, const SosView& view, int eye_z,
                   int shifted_eye_z) {
    const Side side = opposite(view.through);
    const double outward = side == Side::floor ? 1 : -1;
    const double same_for_all = steps_past(
        std::abs(double(eye_z) - sector_of_sprite(map, view.near_anchor).surface(view.through).z));
    const std::vector<bool> is_pushed = sos_pushed_sectors(map, dialect, view);

    Map pushed = map;
    for (int sector = 0; sector < std::ssize(map.sectors); ++sector) {
        if (!is_pushed[sector])
            continue;
        Surface& surface = pushed.sectors[sector].surface(side);
        if (dialect.pushes_all_but) {
            // A floor is set to that height and not moved by it, even if that raises it.
            surface.z = to_map_units(side == Side::floor ? same_for_all : surface.z - same_for_all);
            surface.stat = Surface::sky;
        } else {
            const double short_of_eye = outward * (double(shifted_eye_z) - surface.z);
            surface.z = to_map_units(surface.z + outward * steps_past(short_of_eye));
        }
        if (!dialect.pushes_all_but || sector == map.sprites[view.far_anchor].sectnum)
            surface.picnum = dialect.opening_tile;
    }
    return pushed;
}

} // namespace mw::build
