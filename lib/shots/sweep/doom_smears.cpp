#include "shots/sweep/doom_smears.hpp"

#include "play/doom/sight/exemptions.hpp"
#include "shots/doom/findings.hpp"
#include "shots/sweep/map_sweep.hpp"

#include <algorithm>
#include <set>

namespace mw::shots {
namespace {

constexpr int vga_pixels = doom::vga_width * doom::vga_height;
constexpr std::size_t views_drawn_of_each = 8;

// Where no wall ends a column or two, it is a crack between segs whose ends were rounded.
int least_smear_of(doom::MapElement culprit) {
    return culprit.kind == doom::MapElement::line ? doom::least_smear_pixels : vga_pixels / 20;
}

// The bare walls of a map, judged as the rules judge them.
struct BareWalls {
    explicit BareWalls(const Places& places)
        : all(find_bare_walls(places.linked())), sightlines(places.linked(), places.footing()),
          exemptions(places.linked(), all, places.play(), sightlines) {}

    bool excuse(doom::MapElement culprit) {
        const auto is_its = [&](const doom::Exposure& wall) { return wall.line == culprit.index; };
        return culprit.kind == doom::MapElement::line && std::ranges::any_of(all, is_its) &&
               std::ranges::all_of(all, [&](const doom::Exposure& wall) {
                   return !is_its(wall) || exemptions.outweigh_a_view(wall);
               });
    }

    std::vector<doom::Exposure> all;
    doom::Sightlines sightlines;
    doom::Exemptions exemptions;
};

bool has_undrawn_shapes(const doom::Level& level) {
    using enum doom::Effect;
    return std::ranges::any_of(
        std::array{slopes, floors_3d, portals, mirrors, polyobjects},
        [&](doom::Effect effect) { return level.undrawn_effects().contains(effect); });
}

// Where the nodes disagree with the lines, the game stands a player on the floor that the nodes
// give.
bool is_underground(const doom::Level& level, const doom::Camera& camera) {
    const doom::Subsector* subsector = level.tree().subsector_at(camera.position);
    return subsector != nullptr && camera.z < level.map().sectors[subsector->sector].heights.floor;
}

class SmearJudge {
public:
    SmearJudge(const Places& places, const Origin& origin)
        : places_(places), origin_(origin), bare_(places) {}

    void judge(doom::MapElement suspect, std::span<const CountedView* const> views) {
        if (is_excused(suspect))
            return;
        for (const CountedView* counted : views) {
            const SweptView& view = counted->view;
            std::map<doom::MapElement, int> smears;
            const auto smears_in = [&](const doom::Level& level) {
                smears = new_smears(level, view);
                return smears.contains(suspect);
            };
            if (reported_.contains(suspect))
                return;
            if (reducer_.shows(view, smears_in)) {
                Viewpoint viewpoint = reducer_.reduce(view, smears_in);
                note(suspect, view, std::move(viewpoint), smears);
            }
        }
    }

    Findings findings() const {
        Findings all;
        std::optional<SmearedPlace> pits; // They are made on purpose, so one note names them all.
        for (const SmearedPlace& place : smeared_)
            if (!place.is_hidden_pit)
                all.push_back(smear_seen_from(origin_, place.view, place.culprits, place.percent));
            else if (pits)
                std::ranges::copy(place.culprits, back_inserter(pits->culprits));
            else
                pits = place;
        if (pits) {
            Finding& note = all.emplace_back(
                smear_seen_from(origin_, pits->view, pits->culprits, pits->percent));
            note.severity = Severity::note;
            note.message += ", unless no player is meant to land in this pit";
        }
        return all;
    }

private:
    struct SmearedPlace {
        int sector; // That the player stands in.
        Movers movers;
        Viewpoint view;
        double percent;
        bool is_hidden_pit;
        std::vector<Object> culprits;
    };

    bool is_excused(doom::MapElement culprit) {
        const auto [known, is_new] = excused_.try_emplace(culprit);
        if (is_new)
            known->second = bare_.excuse(culprit);
        return known->second;
    }

    // Mappers hide monsters in a pit with bare sides, and raise it as the player comes near. Bare
    // sides over a floor of sky make a platform float.
    bool is_in_hidden_pit(const SweptView& view, doom::MapElement culprit) const {
        const int pit = places_.sector_of(*view.spot);
        const auto floor_of = [&](Movers movers) {
            return places_.level(movers).map().sectors[pit].heights.floor;
        };
        const doom::Map& map = places_.level(Movers::stored).map();
        if (map.sectors[pit].floor_flat == doom::sky_flat)
            return true;
        if (culprit.kind != doom::MapElement::line ||
            floor_of(view.movers) != floor_of(Movers::stored) ||
            floor_of(Movers::raised) == floor_of(Movers::stored))
            return false;
        const std::optional<int> front = map.sector_beside(map.lines[culprit.index], 0);
        const std::optional<int> back = map.sector_beside(map.lines[culprit.index], 1);
        return front && back && (*front == pit || *back == pit);
    }

    std::map<doom::MapElement, int> new_smears(const doom::Level& level, const SweptView& view) {
        const std::optional<doom::Camera> camera = camera_of(places_, level, view);
        if (!camera || is_underground(level, *camera))
            return {};
        const auto bare = count_view(frame_, level, vga_lens(), *camera).unpainted; // Not unknown.
        if (bare.empty())
            return {};
        std::map<doom::MapElement, int> smears =
            draw_view(frame_, level, vga_lens(), *camera, 0).unpainted;
        std::erase_if(smears, [&](const auto& smear) {
            const auto& [culprit, pixels] = smear;
            return pixels < least_smear_of(culprit) || !bare.contains(culprit) ||
                   reported_.contains(culprit) || is_excused(culprit);
        });
        return smears;
    }

    void note(doom::MapElement suspect, const SweptView& view, Viewpoint viewpoint,
              const std::map<doom::MapElement, int>& smears) {
        constexpr double room_size = 256;
        SmearedPlace found{places_.sector_of(*view.spot), view.movers, std::move(viewpoint), 0,
                           is_in_hidden_pit(view, suspect)};
        for (const auto& [culprit, pixels] : smears)
            found.percent += 100.0 * pixels / vga_pixels;
        const auto known = std::ranges::find_if(smeared_, [&](const SmearedPlace& place) {
            return place.sector == found.sector && place.movers == found.movers &&
                   place.is_hidden_pit == found.is_hidden_pit &&
                   length(Vec2{place.view.x, place.view.y} - view.spot->at) <= room_size;
        });
        SmearedPlace& place =
            known != smeared_.end() ? *known : smeared_.emplace_back(std::move(found));
        place.culprits.push_back(doom_object(suspect));
        for (const auto& [culprit, pixels] : smears)
            if (reported_.insert(culprit).second && culprit != suspect)
                place.culprits.push_back(doom_object(culprit));
    }

    const Places& places_;
    const Origin& origin_;
    BareWalls bare_;
    std::map<doom::MapElement, bool> excused_;
    raster::Frame frame_{doom::vga_width, doom::vga_height};
    ViewReducer reducer_{places_};
    std::set<doom::MapElement> reported_;
    std::vector<SmearedPlace> smeared_;
};

} // namespace

std::vector<CountedView> look_at_bare_walls(const Places& places) {
    constexpr std::size_t sightings_of_each = 6;
    constexpr int nearest_spot = 8;
    raster::Frame frame(doom::vga_width, doom::vga_height);
    ViewReducer reducer(places);
    std::vector<CountedView> counted;
    const auto count_from = [&](const SweptView& view, int line) {
        reducer.shows(view, [&](const doom::Level& level) {
            CountedView one = count(frame, places, level, view);
            const auto aimed_at = one.suspects.extract({doom::MapElement::line, line});
            if (one.is_possible)
                counted.push_back({view, true});
            if (aimed_at)
                counted.back().suspects.emplace(aimed_at.key(), aimed_at.mapped());
            return true;
        });
    };
    BareWalls bare(places);
    for (const doom::Exposure& wall : bare.all) {
        if (bare.sightlines.ran_out() || bare.exemptions.of(wall))
            continue;
        for (const auto& [eye, z, seen, opened] : bare.sightlines.sightings(
                 wall, sightings_of_each, {.eyes = wall.smearing_eyes(places.linked().map)})) {
            const std::vector<const Spot*> spots = places.around(eye, nearest_spot);
            if (spots.empty())
                continue;
            const Spot* spot = std::ranges::min(
                spots, {}, [at = eye](const Spot* one) { return length(one->at - at); });
            const int direction = raster::wrap(
                raster::floor_to_int(turns_of(seen - spot->at) * sweep_directions + 0.5),
                sweep_directions);
            for (const Movers movers : places.positions())
                count_from({spot, movers, direction, 0, wall.pose}, wall.line);
        }
    }
    return counted;
}

Findings confirm_smears(const Places& places, std::span<const CountedView> views,
                        const Origin& origin) {
    if (has_undrawn_shapes(places.level(Movers::stored)))
        return {};
    // Views of the map as it is stored come first, so that a finding moves no sector needlessly.
    std::map<std::pair<int, doom::MapElement>, std::vector<const CountedView*>> sightings;
    for (const CountedView& view : views)
        for (const auto& [suspect, pixels] : view.suspects)
            if (pixels >= least_smear_of(suspect) && view.view.lift == 0)
                sightings[{2 * static_cast<int>(view.view.movers) + int(view.view.pose != nullptr),
                           suspect}]
                    .push_back(&view);

    if (sightings.empty())
        return {};
    SmearJudge judge(places, origin);
    for (auto& [key, seen_in] : sightings) {
        const doom::MapElement suspect = key.second;
        std::ranges::stable_sort(seen_in, std::greater(), [&](const CountedView* view) {
            return view->suspects.at(suspect);
        });
        seen_in.resize(std::min(seen_in.size(), views_drawn_of_each));
        judge.judge(suspect, seen_in);
    }
    return judge.findings();
}

} // namespace mw::shots
