#include "shots/sweep/build_sweep.hpp"

#include "buildeng/geometry.hpp"
#include "shots/buildeng/findings.hpp"
#include "shots/buildeng/renderer.hpp"
#include "shots/view_findings.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace mw::shots {
namespace {

// Less than this in the best of all views is a crack between two walls, unless a tile is missing.
constexpr double least_smear_percent = 0.5;

struct Smear {
    std::vector<Object> culprits;
    double percent = 0;
};

bool lacks_tile(const Finding& finding) {
    return finding.rule == &tile_missing_in_view &&
           (finding.find("wall") != nullptr || finding.find("sector") != nullptr);
}

Smear smear_in(const MapRenderer& renderer, raster::Frame& frame, const Camera& camera) {
    Findings findings;
    renderer.draw(frame, camera, 0, findings);
    const auto found = std::ranges::find(findings, &unpainted_pixels, &Finding::rule);
    if (found == findings.end() ||
        (*found->amount < least_smear_percent && std::ranges::none_of(findings, lacks_tile)))
        return {};
    std::erase_if(found->objects, [](const Object& one) { return one.kind == "camera"; });
    return {std::move(found->objects), *found->amount};
}

// The sectors that have moved and of which something shows.
std::vector<Viewpoint::MovedSector> moved_in_view(const MapRenderer& renderer,
                                                  const MovedLevel& moved, const Camera& camera) {
    const build::Map& map = moved.level.map();
    raster::Frame frame(build_frame_size.width, build_frame_size.height);
    raster::Owners owners;
    frame.report_to(&owners);
    renderer.glance(frame, camera);
    const std::vector<int> wall_owners = build::wall_owners(map);
    std::set<int> shown{static_cast<int>(camera.values.back())};
    for (const auto& [owner, pixels] : owners.shares())
        if (owner.kind == raster::Owner::floor || owner.kind == raster::Owner::ceiling)
            shown.insert(owner.index);
        else if (owner.kind != raster::Owner::thing)
            shown.insert({wall_owners[owner.index], map.walls[owner.index].nextsector});
    std::vector<Viewpoint::MovedSector> sectors;
    for (const int sector : moved.sectors)
        if (shown.contains(sector))
            sectors.push_back({sector, map.sectors[sector].floor.z, map.sectors[sector].ceiling.z});
    return sectors;
}

struct Place {
    Camera camera; // Its worst view.
    Smear smear;
};

// Views of the level as it starts come first, and of those the worst. What a later one adds joins
// a place nearby, if there is one.
std::vector<Place> places_of(const MapRenderer& renderer, std::span<const Camera> views,
                             std::span<const Smear> glanced) {
    constexpr double place_size = 4096;
    std::vector<std::size_t> order(views.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t view) {
        return std::pair(views[view].movers, -glanced[view].percent);
    });

    std::vector<Place> places;
    std::set<std::string> reported;
    const auto is_reported = [&](const Object& culprit) {
        return reported.contains(culprit.text());
    };
    const auto is_news = [&](const Smear& smear) {
        return !smear.culprits.empty() && !is_reported(smear.culprits[0]);
    };
    raster::Frame frame(build_frame_size.width, build_frame_size.height);
    for (const std::size_t view : order) {
        const Camera& camera = views[view];
        Smear smear = is_news(glanced[view]) ? smear_in(renderer, frame, camera) : Smear();
        if (!is_news(smear))
            continue;
        std::erase_if(smear.culprits, is_reported);
        for (const Object& culprit : smear.culprits)
            reported.insert(culprit.text());
        const auto near = std::ranges::find_if(places, [&](const Place& place) {
            return place.camera.movers == camera.movers &&
                   length(position_of(place.camera) - position_of(camera)) <= place_size;
        });
        if (near == places.end())
            places.push_back({camera, std::move(smear)});
        else
            std::ranges::move(smear.culprits, back_inserter(near->smear.culprits));
    }
    return places;
}

} // namespace

MapSweep sweep_build_map(const MapRenderer& renderer, const MovedLevels& moved,
                         const Origin& origin, int threads) {
    std::vector<Camera> views = views_all_round(renderer);
    SweepBudget budget(moved(Movers::open).level.map().walls.size());
    budget.ration(views);
    std::vector<Smear> glanced(views.size());
    for_each_in_frames(views.size(), renderer.glance_size(build_frame_size), threads,
                       [&](std::size_t view, raster::Frame& frame) {
                           glanced[view] = smear_in(renderer, frame, views[view]);
                       });
    MapSweep sweep{.views = views.size()};
    for (auto& [camera, smear] : places_of(renderer, views, glanced)) {
        const std::vector<double>& at = camera.values;
        Viewpoint view{at[0], at[1], at[2], at[3]};
        if (camera.movers != Movers::stored)
            view.moved = moved_in_view(renderer, moved(camera.movers), camera);
        sweep.findings.push_back(
            smear_seen_from(origin, std::move(view), std::move(smear.culprits), smear.percent));
    }
    budget.report(origin, sweep.findings);
    return sweep;
}

} // namespace mw::shots
