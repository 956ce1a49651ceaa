#include "shots/coverage/survey.hpp"

#include <algorithm>
#include <queue>
#include <set>

namespace mw::shots {
namespace {

using raster::Owner;

constexpr int surface_kinds = Owner::thing;
// A change to a surface is sure to alter some of this many pixels, even in poor light.
constexpr int good_look = 24;

int surface_number(Owner owner) {
    return owner.index * surface_kinds + owner.kind;
}

Owner surface_owner(int surface) {
    return {static_cast<Owner::Kind>(surface % surface_kinds), surface / surface_kinds};
}

bool is_wall_part(Owner owner) {
    return owner.kind != Owner::floor && owner.kind != Owner::ceiling;
}

template <typename Sighting>
std::vector<Sighting> sightings_in(const raster::Owners& owners, double magnification) {
    std::vector<Sighting> sightings;
    for (const auto& [owner, pixels] : owners.shares())
        if (owner.kind != Owner::thing)
            sightings.push_back({surface_number(owner), static_cast<int>(pixels * magnification)});
    return sightings;
}

} // namespace

Survey::Survey(const MapRenderer& renderer, const SurveyOptions& options)
    : renderer_(renderer), frame_(options.size.width, options.size.height),
      owners_(frame_.width(), frame_.height()) {
    const FrameSize size = options.size;
    frame_.report_to(&owners_);
    for (Camera& camera : views_all_round(renderer))
        views_.push_back({std::move(camera)});
    const FrameSize small = renderer.glance_size(size);
    const double magnification = double(size.width) * size.height / small.width / small.height;
    for_each_in_frames(views_.size(), small, options.threads,
                       [&](std::size_t view, raster::Frame& frame) {
                           raster::Owners owners;
                           frame.report_to(&owners);
                           renderer.glance(frame, views_[view].camera);
                           frame.report_to(nullptr);
                           views_[view].sightings = sightings_in<Sighting>(owners, magnification);
                       });
    for (const View& view : views_)
        note(view.sightings, &Tally::most);
}

std::vector<Survey::Sighting> Survey::look(const Camera& camera) {
    if (Findings ignored; !renderer_.draw(frame_, camera, 0, ignored))
        return {};
    std::vector<Sighting> sightings = sightings_in<Sighting>(owners_, 1);
    std::erase_if(sightings, [&](const Sighting& sighting) { // So that a later run counts alike.
        return sighting.surface >= std::ssize(tallies_) || tallies_[sighting.surface].most == 0;
    });
    return sightings;
}

void Survey::note(std::span<const Sighting> sightings, int Tally::*member) {
    for (const auto& [surface, pixels] : sightings) {
        if (surface >= std::ssize(tallies_))
            tallies_.resize(surface + 1);
        tallies_[surface].*member = std::max(tallies_[surface].*member, pixels);
    }
}

void Survey::take(const Camera& camera) {
    note(look(camera), &Tally::shown);
}

bool Survey::is_first_good_look(const Sighting& sighting) const {
    const Tally& tally = tallies_[sighting.surface];
    const int enough = std::clamp(tally.most / 2, 1, good_look);
    return tally.shown < enough && sighting.pixels >= enough;
}

// A view's gain only falls as others are taken, so only the one in the lead is worked out again,
// and only one that stays there is drawn.
std::vector<Camera> Survey::take_greedily(std::size_t count,
                                          const std::function<bool(const View&)>& may_take,
                                          const IsWanted& is_wanted) {
    const auto gain_of = [&](const View& view) {
        return may_take(view) ? std::ranges::count_if(view.sightings, is_wanted) : 0;
    };
    std::priority_queue<std::pair<std::ptrdiff_t, std::ptrdiff_t>>
        queue; // Gain, and minus the place.
    for (std::ptrdiff_t place = 0; place < std::ssize(views_); ++place)
        queue.emplace(gain_of(views_[place]), -place);

    std::vector<Camera> taken;
    while (taken.size() < count && !queue.empty() && queue.top().first > 0) {
        const auto [hoped, minus_place] = queue.top();
        queue.pop();
        View& view = views_[-minus_place];
        if (!view.is_exact && gain_of(view) >= hoped) {
            view.sightings = look(view.camera);
            view.is_exact = true;
        }
        if (const std::ptrdiff_t gain = gain_of(view); gain < hoped) {
            queue.emplace(gain, minus_place);
            continue;
        }
        note(view.sightings, &Tally::shown);
        taken.push_back(view.camera);
    }
    return taken;
}

std::vector<Camera> Survey::take_best(std::size_t count) {
    const int face_filling = frame_.width() * frame_.height() * 2 / 5;
    const auto is_open = [&](const View& view) {
        return view.camera.movers == Movers::stored &&
               std::ranges::none_of(view.sightings, [&](const Sighting& sighting) {
                   return sighting.pixels > face_filling &&
                          is_wall_part(surface_owner(sighting.surface));
               });
    };
    return take_greedily(count, is_open, std::bind_front(&Survey::is_first_good_look, this));
}

std::vector<Camera> Survey::take_the_rest() {
    const auto any = [](const View&) { return true; };
    std::vector<Camera> taken =
        take_greedily(SIZE_MAX, any, std::bind_front(&Survey::is_first_good_look, this));
    const auto is_first_look = [&](const Sighting& sighting) {
        return tallies_[sighting.surface].shown == 0;
    };
    std::ranges::move(take_greedily(SIZE_MAX, any, is_first_look), back_inserter(taken));
    return taken;
}

Coverage Survey::coverage() const {
    // A glance takes in what things hide, so the views that have since been drawn know better.
    std::vector<bool> is_visible(tallies_.size());
    for (const View& view : views_)
        for (const Sighting& sighting : view.sightings)
            is_visible[sighting.surface] = true;
    Coverage coverage;
    for (int surface = 0; surface < std::ssize(tallies_); ++surface) {
        const bool is_shown = tallies_[surface].shown > 0;
        coverage.visible += is_shown || is_visible[surface] ? 1 : 0;
        if (is_visible[surface] && !is_shown)
            coverage.unseen.push_back(surface_owner(surface));
    }
    return coverage;
}

void mark_unseen(MarkedPlan& plan, const Coverage& coverage, const MapContents& contents) {
    std::set<int> walls;
    std::set<int> sectors;
    for (const Owner owner : coverage.unseen)
        (is_wall_part(owner) ? walls : sectors).insert(owner.index);
    for (const Element& wall : contents.walls)
        if (walls.contains(wall.index) || sectors.contains(wall.sector))
            plan.lines.push_back({wall.from, wall.to, Pen::unseen});
    for (const Element& cell : contents.cells)
        if (walls.contains(cell.index))
            plan.tints.push_back({cell.from, 1, Pen::unseen});
}

} // namespace mw::shots
