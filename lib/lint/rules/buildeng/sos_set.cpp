#include "lint/rules/buildeng/sos_set.hpp"

#include "buildeng/duke_sprites.hpp"
#include "lint/rules/buildeng/openings.hpp"
#include "lint/rules/buildeng/sos_rules.hpp"
#include "lint/rules/buildeng/sos_sight.hpp"

#include <map>
#include <set>
#include <utility>

namespace mw::lint {
namespace {

using build::Side;
using build::SosViewer;

constexpr std::string_view level_name(Side side) {
    return side == Side::floor ? "upper" : "lower";
}

class SetCheck {
public:
    SetCheck(MapCheck& check, const SosDialect& dialect, const build::SosSet& set,
             SosOpenings openings)
        : check_(check), dialect_(dialect), set_(set), openings_(std::move(openings)) {}

    void run(const std::vector<int>& regions) {
        for (const Side side : build::both_sides)
            check_anchors(side);
        if (!set_.downward || !check_anchor_heights() || !check_has_openings())
            return;
        // Misplaced anchors would put every viewer over void too, so that waits for its turn.
        const bool aligned = is_one_way() || (check_fit(Side::floor) && check_fit(Side::ceiling));
        for (const Side side : build::both_sides) {
            if (!dialect_.viewers.empty() && !openings_[side].empty())
                check_viewers(side, aligned);
            if (dialect_.second_push_sticks && !openings_[opposite(side)].empty())
                check_pushes(side);
        }
        const auto region = [&](Side side) { return regions[anchor(side).sectnum]; };
        if (!dialect_.carries_player && region(Side::floor) != region(Side::ceiling))
            check_.report(sos_levels_unlinked, anchors(),
                          "anchors a level that has no way to or from the other; add a pair of "
                          "SE 7, a lift or stairs");
    }

private:
    const build::Sprite& anchor(Side side) const {
        return check_.map.sprites[set_.level(side).anchors.front()];
    }

    Objects anchors() const {
        return {the_sprite(set_.upper.anchors.front()), the_sprite(set_.lower.anchors.front())};
    }

    std::string marker(int type) const {
        return fmt::format("{} {}", dialect_.type_in_hitag ? "marker" : "SE", type);
    }

    void check_anchors(Side side) {
        const std::vector<int>& own = set_.level(side).anchors;
        const std::vector<int>& other = set_.level(opposite(side)).anchors;
        const std::string wanted =
            marker(side == Side::floor ? dialect_.upper_anchor : dialect_.lower_anchor);
        if (own.size() > 1)
            check_
                .report(sos_anchor_repeated, check_.sprites_by_place(own),
                        "is one of {} anchors of set {}'s {} level, so {}; keep one", own.size(),
                        set_.tag, level_name(side),
                        dialect_.second_anchor_quits ? "the game quits" : "their order decides")
                .severity = error_if(dialect_.second_anchor_quits);
        if (!own.empty())
            return;
        if (!other.empty()) {
            check_.report(sos_anchor_missing, check_.sprites_by_place(other),
                          "has no {} of tag {} to anchor the {} level, so that is not drawn "
                          "rightly; add one at the same spot",
                          wanted, set_.tag, level_name(side));
            return;
        }
        std::vector<int> viewers;
        for (const SosViewer& viewer : set_.level(side).viewers)
            viewers.push_back(viewer.sprite);
        if (!viewers.empty())
            check_.report(sos_anchor_missing, check_.sprites_by_place(viewers),
                          "is a viewer of set {}, which has no anchors, so it shows nothing; "
                          "correct its tag, or add them",
                          set_.tag);
    }

    bool check_anchor_heights() {
        const auto distance = [&](const build::SosLevel& level) {
            return build::distance_from_floor(check_.map, level.anchors.front());
        };
        if (!dialect_.anchors_by_height || distance(set_.upper) != distance(set_.lower))
            return true;
        check_.report(sos_anchors_level, check_.by_place(anchors()),
                      "is as near its floor as its partner, so neither level looks down; raise the "
                      "lower level's anchor");
        return false;
    }

    bool is_one_way() { return openings_[Side::floor].empty() != openings_[Side::ceiling].empty(); }

    bool check_has_openings() {
        if (!dialect_.is_strict && is_one_way())
            return true;
        for (const Side side : {Side::floor, Side::ceiling})
            if (openings_[side].empty()) {
                check_.report(sos_opening_missing, {the_sprite(set_.level(side).anchors.front())},
                              "anchors a level with no {} that {} sees through, so the other is "
                              "never shown; give one tile {}",
                              name_of(side), dialect_.title, dialect_.opening_tile);
                return false;
            }
        return true;
    }

    bool is_pushed(int sector, Side side) const {
        return std::ranges::any_of(set_.level(side).viewers, [&](const SosViewer& viewer) {
            return viewer.sector == sector && viewer.kind->pushed_away;
        });
    }

    // The walls of pushed sectors reach across a gap between the levels.
    bool is_gap_filled(int upper_sector, const OpeningFit& fit) const {
        return !dialect_.is_strict && fit.height_gap > 0 && is_pushed(upper_sector, Side::floor) &&
               is_pushed(fit.unlevel_sector, Side::ceiling);
    }

    void check_pushes(Side side) {
        std::map<int, std::vector<int>> pushers; // By sector.
        for (const SosViewer& viewer : set_.level(side).viewers)
            if (viewer.kind->pushed_away)
                pushers[viewer.sector].push_back(viewer.sprite);
        for (const auto& [sector, sprites] : pushers)
            if (sprites.size() > 1)
                check_.report(sos_pushed_twice, check_.sprites_by_place(sprites),
                              "is one of {} that push the {} of sector {}, so that never comes "
                              "back and smears; keep one",
                              sprites.size(), name_of(side), sector);
    }

    // Returns whether every opening of this level has its outline in the other.
    bool check_fit(Side side) {
        bool covered = true;
        for (const int sector : openings_[side]) {
            const OpeningFit fit =
                fit_of(check_, sector, side, openings_[opposite(side)], set_.offset_through(side));
            Objects culprits = anchors();
            culprits.insert(culprits.begin(), the_sector(sector));
            if (fit.uncovered) {
                covered = false;
                check_.report(sos_openings_differ, with(culprits, the_surface(side)),
                              "is see-through at {}, but the {} level is not at {}, so the view "
                              "smears; align set {}'s anchors and the openings' outlines",
                              coordinates(*fit.uncovered), level_name(opposite(side)),
                              coordinates(*fit.uncovered + set_.offset_through(side).plan),
                              set_.tag);
            } else if (fit.unlevel_sector >= 0 && side == Side::floor &&
                       !is_gap_filled(sector, fit)) {
                has_height_fault_ = true;
                culprits.push_back(the_sector(fit.unlevel_sector));
                check_.report(sos_heights_differ, culprits,
                              "has its floor {:.0f} {} the ceiling of sector {} as {} aligns them, "
                              "so the levels {}; bring the two together",
                              std::abs(fit.height_gap), fit.height_gap > 0 ? "above" : "below",
                              fit.unlevel_sector, dialect_.title,
                              fit.height_gap > 0 ? "leave a gap" : "run into each other");
            }
        }
        return covered;
    }

    // The openings, and those of their neighbours that the player fits in.
    std::set<int> sectors_at_openings(Side side) {
        std::set<int> sectors(openings_[side].begin(), openings_[side].end());
        for (const int opening : openings_[side])
            for (const int next : check_.shape.neighbours(opening))
                sectors.insert(next);
        std::erase_if(sectors, [&](int index) {
            const build::Sector& sector = check_.map.sectors[index];
            return double(sector.floor.z) - sector.ceiling.z < crouching_height;
        });
        return sectors;
    }

    // The first kind of viewer for that level that has `trait`.
    std::string marker_that(bool SosViewerKind::*trait, Side side) const {
        const auto level = side == Side::floor ? SosLevelName::upper : SosLevelName::lower;
        return marker(std::ranges::find_if(dialect_.viewers, [&](const SosViewerKind& kind) {
                          return kind.level == level && kind.*trait;
                      })->type);
    }

    void report_inactive(const SosViewer& viewer, Side side) {
        const std::string lost = fmt::format("so from sector {} the {} level is not drawn",
                                             viewer.sector, level_name(opposite(side)));
        if (dialect_.aligned_viewers_are_props &&
            build::is_left_as_prop(check_.map.sprites[viewer.sprite]))
            check_.report(sos_viewer_inactive, {the_sprite(viewer.sprite)},
                          "is wall- or floor-aligned, {}; make it face the viewer", lost);
        else if (viewer.kind->starts_view)
            check_.report(sos_viewer_inactive, {the_sprite(viewer.sprite)},
                          "faces {}, {}; turn it to {}", check_.map.sprites[viewer.sprite].ang,
                          lost, dialect_.required_angle.value_or(0));
        else
            check_.report(sos_viewer_inactive, {the_sprite(viewer.sprite)},
                          "never starts a view in {}, {}; put an {} beside it", dialect_.title,
                          lost, marker_that(&SosViewerKind::starts_view, side));
    }

    void check_void(const SosViewer& viewer, Side side) {
        for (const Vec2 point : check_.shape.samples(viewer.sector, player_radius)) {
            const Vec2 far_point = point + set_.offset_through(side).plan;
            if (check_.shape.sector_at(far_point, viewer.sector))
                continue;
            check_.report(sos_viewer_over_void, {the_sprite(viewer.sprite)},
                          "is in sector {}, and the {} level has only void at {}, so from there "
                          "the opening smears; pad it with a shut sector",
                          viewer.sector, level_name(opposite(side)), coordinates(far_point));
            return;
        }
    }

    void check_far_view(const SosViewer& viewer, Side side, const FarViews& views,
                        std::span<const SightLine> lines) {
        const std::optional<FarFault> fault = views.fault_along(lines);
        if (!fault)
            return;
        const std::string_view far_level = level_name(opposite(side));
        if (fault->kind == FarFault::out_of_sight)
            check_.report(sos_viewer_over_void, {the_sprite(viewer.sprite)},
                          "is in sector {}, and from {} of the {} level its opening is out of "
                          "sight, so the view smears; pad it with a shut sector",
                          viewer.sector, coordinates(fault->eye), far_level);
        else if (fault->kind == FarFault::not_pushed && unpushed_.insert(fault->sector).second)
            check_.report(
                sos_pushing_mixed, {the_sector(fault->sector), the_surface(opposite(side))},
                "is not pushed, though the view from sector {} starts in a sector that "
                "is, so a wall fills the opening; add {} with tag {}",
                viewer.sector, marker_that(&SosViewerKind::pushed_away, opposite(side)), set_.tag);
        else if (fault->kind == FarFault::past_far_side && !std::exchange(has_height_fault_, true))
            check_.report(sos_heights_differ, with(anchors(), the_sector(fault->sector)),
                          "anchors a set in which the {} of sector {} is {} the eye in sector {}, "
                          "so the opening smears; build the levels at their true heights",
                          name_of(side), fault->sector, side == Side::floor ? "above" : "below",
                          viewer.sector);
    }

    void check_viewers(Side side, bool aligned) {
        std::map<int, const SosViewer*> best_in_sector;
        const auto rank = [](const SosViewer* v) { return v->starts_view + v->kind->starts_view; };
        for (const SosViewer& viewer : set_.level(side).viewers)
            if (auto*& best = best_in_sector[viewer.sector];
                best == nullptr || rank(&viewer) > rank(best))
                best = &viewer;

        std::set<int> needing = sectors_at_openings(side);
        std::map<int, std::vector<SightLine>> lines;
        if (!dialect_.is_strict)
            lines = sight_lines_to(check_.shape, openings_[side], side);
        for (const auto& [sector, its_lines] : lines)
            needing.insert(sector);
        const FarViews views(check_.shape, dialect_, build::sos_view_through(set_, side));
        for (const auto& [sector, viewer] : best_in_sector) {
            const bool turned_by_mistake = viewer->kind->starts_view && dialect_.required_angle;
            if (viewer->starts_view && aligned && dialect_.is_strict)
                check_void(*viewer, side);
            else if (viewer->starts_view && aligned)
                check_far_view(*viewer, side, views, lines[sector]);
            else if (!viewer->starts_view && (turned_by_mistake || needing.contains(sector)))
                report_inactive(*viewer, side);
        }
        for (const int sector : needing)
            if (!best_in_sector.contains(sector))
                check_.report(sos_viewer_missing,
                              {the_sector(sector), object("set", set_.tag), the_surface(side)},
                              "has a view of an opening of set {} but no viewer, so from it the {} "
                              "level is not drawn; add {} with that tag",
                              set_.tag, level_name(opposite(side)),
                              marker_that(&SosViewerKind::starts_view, side));
    }

    MapCheck& check_;
    const SosDialect& dialect_;
    const build::SosSet& set_;
    SosOpenings openings_;
    bool has_height_fault_ = false;
    std::set<int> unpushed_; // Those that have been reported.
};

} // namespace

void check_sos_set(MapCheck& check, const SosDialect& dialect, const build::SosSet& set,
                   SosOpenings openings, const std::vector<int>& regions) {
    SetCheck(check, dialect, set, std::move(openings)).run(regions);
}

} // namespace mw::lint
