#include "shots/sweep/doom_smears.hpp"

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
    return culprit.kind == doom::MapElement::line ? 16 : vga_pixels / 20;
}

// Those beside sectors that the port draws otherwise than we do.
bool is_beyond_us(const doom::Level& level, doom::MapElement culprit) {
    const doom::Map& map = level.map();
    const auto is_faked = [&](std::optional<int> sector) {
        return sector && level.sector(*sector).heights() != map.sectors[*sector].heights;
    };
    return culprit.kind == doom::MapElement::line &&
           (is_faked(map.sector_beside(map.lines[culprit.index], 0)) ||
            is_faked(map.sector_beside(map.lines[culprit.index], 1)));
}

bool has_undrawn_shapes(const doom::Level& level) {
    using enum doom::Effect;
    return std::ranges::any_of(
        std::array{slopes, floors_3d, portals, mirrors, polyobjects},
        [&](doom::Effect effect) { return level.undrawn_effects().contains(effect); });
}

class SmearJudge {
public:
    SmearJudge(const Places& places, const Origin& origin) : places_(places), origin_(origin) {}

    void judge(doom::MapElement suspect, std::span<const CountedView* const> views) {
        for (const CountedView* counted : views) {
            const SweptView& view = counted->view;
            std::map<doom::MapElement, int> smears;
            const auto smears_in = [&](const doom::Level& level) {
                smears = new_smears(level, view);
                return smears.contains(suspect);
            };
            if (reported_.contains(suspect))
                return;
            if (smears_in(places_.level(view.movers))) {
                Viewpoint viewpoint = reducer_.reduce(view, smears_in);
                report(suspect, std::move(viewpoint), smears);
            }
        }
    }

    Findings findings;

private:
    std::map<doom::MapElement, int> new_smears(const doom::Level& level, const SweptView& view) {
        const std::optional<doom::Camera> camera = camera_of(places_, level, view);
        if (!camera)
            return {};
        std::map<doom::MapElement, int> smears =
            draw_view(frame_, level, vga_lens(), *camera, 0).unpainted;
        const auto bare = count_view(frame_, level, vga_lens(), *camera).unpainted; // Not unknown.
        std::erase_if(smears, [&](const auto& smear) {
            const auto& [culprit, pixels] = smear;
            return pixels < least_smear_of(culprit) || !bare.contains(culprit) ||
                   reported_.contains(culprit) || is_beyond_us(level, culprit);
        });
        return smears;
    }

    void report(doom::MapElement suspect, Viewpoint view,
                const std::map<doom::MapElement, int>& smears) {
        std::vector culprits{doom_object(suspect)};
        int unpainted = 0;
        for (const auto& [culprit, pixels] : smears) {
            reported_.insert(culprit);
            unpainted += pixels;
            if (culprit != suspect)
                culprits.push_back(doom_object(culprit));
        }
        findings.push_back(smear_seen_from(origin_, std::move(view), std::move(culprits),
                                           100.0 * unpainted / vga_pixels));
    }

    const Places& places_;
    const Origin& origin_;
    raster::Frame frame_{doom::vga_width, doom::vga_height};
    ViewReducer reducer_{places_};
    std::set<doom::MapElement> reported_;
};

} // namespace

Findings confirm_smears(const Places& places, std::span<const CountedView> views,
                        const Origin& origin) {
    if (has_undrawn_shapes(places.level(Movers::stored)))
        return {};
    // Views of the map as it is stored come first, so that a finding moves no sector needlessly.
    std::map<std::pair<Movers, doom::MapElement>, std::vector<const CountedView*>> sightings;
    for (const CountedView& view : views)
        for (const auto& [suspect, pixels] : view.suspects)
            if (pixels >= least_smear_of(suspect) && view.view.lift == 0)
                sightings[{view.view.movers, suspect}].push_back(&view);

    SmearJudge judge(places, origin);
    for (auto& [key, seen_in] : sightings) {
        const doom::MapElement suspect = key.second;
        std::ranges::stable_sort(seen_in, std::greater(), [&](const CountedView* view) {
            return view->suspects.at(suspect);
        });
        seen_in.resize(std::min(seen_in.size(), views_drawn_of_each));
        judge.judge(suspect, seen_in);
    }
    return std::move(judge.findings);
}

} // namespace mw::shots
