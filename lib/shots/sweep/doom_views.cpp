#include "shots/sweep/doom_views.hpp"

#include "shots/doom/renderer.hpp"

#include <algorithm>

namespace mw::shots {

const doom::Lens& vga_lens() {
    static const doom::Lens lens(doom::vga_width, doom::vga_height);
    return lens;
}

std::optional<doom::Camera> camera_of(const Places& places, const doom::Level& level,
                                      const SweptView& view) {
    const std::optional<int> z = places.eye_height(level, *view.spot, view.lift);
    if (!z)
        return std::nullopt;
    return doom::Camera{view.spot->at, double(*z), view.direction * 360.0 / sweep_directions};
}

CountedView count(raster::Frame& frame, const Places& places, const doom::Level& level,
                  const SweptView& view) {
    const std::optional<doom::Camera> camera = camera_of(places, level, view);
    if (!camera)
        return {view};
    doom::ViewReport report = count_view(frame, level, vga_lens(), *camera);
    report.used.visplanes = report.visplanes_made;
    return {view, true, report.used, std::move(report.sectors_met), std::move(report.unpainted)};
}

std::vector<CountedView> count_all(const Places& places, std::span<const SweptView> views,
                                   int threads) {
    std::vector<CountedView> counted(views.size());
    for_each_in_frames(
        views.size(), doom_frame_size, threads, [&](std::size_t view, raster::Frame& frame) {
            counted[view] = count(frame, places, places.level(views[view].movers), views[view]);
            counted[view].sectors_met = std::vector<int>();
        });
    std::erase_if(counted, [](const CountedView& one) { return !one.is_possible; });
    return counted;
}

std::vector<CountedView> count_in_every_position(const Places& places,
                                                 std::span<const SweptView> views, int threads) {
    const std::span<const Movers> positions = places.positions();
    std::vector<CountedView> counted(views.size() * positions.size());
    for_each_in_frames(
        views.size(), doom_frame_size, threads, [&](std::size_t number, raster::Frame& frame) {
            const std::span own =
                std::span(counted).subspan(number * positions.size(), positions.size());
            SweptView view = views[number];
            for (std::size_t place = 0; place < positions.size(); ++place) {
                view.movers = positions[place];
                const doom::Level& level = places.level(view.movers);
                const auto is_the_same = [&](const CountedView& earlier) {
                    return earlier.is_possible &&
                           places.are_alike(earlier.view.movers, view.movers,
                                            earlier.sectors_met) &&
                           places.eye_height(places.level(earlier.view.movers), *view.spot) ==
                               places.eye_height(level, *view.spot);
                };
                if (std::ranges::none_of(own.first(place), is_the_same))
                    own[place] = count(frame, places, level, view);
            }
            for (CountedView& one : own)
                one.sectors_met = std::vector<int>();
        });
    std::erase_if(counted, [](const CountedView& one) { return !one.is_possible; });
    return counted;
}

std::vector<Viewpoint::MovedSector> ViewReducer::place_sectors_of(const SweptView& view) {
    if (!level_)
        level_.emplace(places_.level(Movers::stored));
    std::map<int, doom::Heights> moved =
        view.pose != nullptr ? view.pose->moved : std::map<int, doom::Heights>();
    moved.insert(places_.moved(view.movers).begin(), places_.moved(view.movers).end());
    std::vector<Viewpoint::MovedSector> moves;
    moves.reserve(moved.size());
    for (const auto& [sector, heights] : moved)
        moves.push_back({sector, heights.floor, heights.ceiling});
    place(moves, false);
    return moves;
}

bool ViewReducer::shows(const SweptView& view, const ShowsFault& look) {
    if (view.pose == nullptr)
        return look(places_.level(view.movers));
    const std::vector<Viewpoint::MovedSector> moves = place_sectors_of(view);
    const bool does_show = look(*level_);
    place(moves, true);
    return does_show;
}

Viewpoint ViewReducer::reduce(const SweptView& view, const ShowsFault& shows_fault) {
    const std::vector<Viewpoint::MovedSector> moves = place_sectors_of(view);
    std::vector<Viewpoint::MovedSector> needed;
    put_back_spare(moves, shows_fault, needed);
    shows_fault(*level_);
    const doom::Camera camera = camera_of(places_, *level_, view).value_or(doom::Camera());
    place(needed, true);
    return {camera.position.x, camera.position.y, camera.z, camera.degrees, std::move(needed)};
}

// Few of a map's movers are in any one view, so they go back by halves.
void ViewReducer::put_back_spare(std::span<const Viewpoint::MovedSector> moves,
                                 const ShowsFault& shows_fault,
                                 std::vector<Viewpoint::MovedSector>& needed) {
    place(moves, true);
    if (moves.empty() || shows_fault(*level_))
        return;
    place(moves, false);
    if (moves.size() == 1)
        return needed.push_back(moves.front());
    put_back_spare(moves.first(moves.size() / 2), shows_fault, needed);
    put_back_spare(moves.subspan(moves.size() / 2), shows_fault, needed);
}

void ViewReducer::place(std::span<const Viewpoint::MovedSector> moves, bool as_stored) {
    const doom::Map& stored = places_.level(Movers::stored).map();
    for (const auto& [sector, floor, ceiling] : moves)
        level_->move(sector,
                     as_stored ? stored.sectors[sector].heights : doom::Heights{floor, ceiling});
}

} // namespace mw::shots
