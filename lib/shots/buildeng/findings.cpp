#include "shots/buildeng/findings.hpp"

#include "base/cut_short.hpp"
#include "base/text.hpp"
#include "shots/rules.hpp"
#include "shots/view_findings.hpp"
#include "target/buildeng/limits.hpp"

namespace mw::shots {

const Rule tile_missing_in_view{
    "tile-missing-in-view", Severity::warning, "A view needs a tile that the art lacks.",
    "A wall, floor or ceiling with no picture smears, and a sprite with none is invisible. Add the "
    "tile, or choose another."};

namespace {

const Rule overlap_in_view{
    "overlapping-sectors-in-view", Severity::warning, "One view reaches two sectors that overlap.",
    "The engine draws every wall that it has reached in order of distance, so one room shows in "
    "the other's doorway. Block the line of sight to one of them."};

const Rule* const build_view_rule_list[] = {&tile_missing_in_view, &overlap_in_view};

Object object_of(build::MapElement culprit) {
    if (culprit.kind == build::MapElement::wall)
        return object("wall", culprit.index);
    return object(culprit.kind == build::MapElement::sprite ? "sprite" : "sector", culprit.index);
}

} // namespace

const RuleGroup build_view_rules{"Views of Build maps", build_view_rule_list};

Findings findings_of(const build::ViewReport& report, const build::Level& level,
                     const Origin& origin, const Camera& camera, const raster::Frame& frame) {
    Findings findings;
    const auto add = [&](const Rule& rule, const std::string& what,
                         std::vector<Object> objects) -> Finding& {
        return findings.emplace_back(seen_from(camera, rule, origin, what, std::move(objects)));
    };

    std::vector<std::pair<Object, int>> unpainted;
    unpainted.reserve(report.unpainted.size());
    for (const auto& [culprit, pixels] : report.unpainted)
        unpainted.emplace_back(object_of(culprit), pixels);
    if (auto finding = hall_of_mirrors(origin, camera, frame, std::move(unpainted)))
        findings.push_back(std::move(*finding));
    std::vector<std::string> needs;
    std::vector<Object> needy;
    for (const auto& [tile, user] : report.missing_tiles) {
        needs.push_back(fmt::format("{} ({})", tile, in_words(object_of(user))));
        needy.insert(needy.end(), {object("tile", tile), object_of(user)});
    }
    if (!needs.empty())
        add(tile_missing_in_view,
            fmt::format(
                "the art lacks {} {}, so nothing is drawn there; add the art or choose other tiles",
                needs.size() == 1 ? "tile" : "tiles", listed(needs, 6)),
            std::move(needy))
            .lists_faults = true;
    for (const auto& [expected, shown] : report.overlaps)
        add(overlap_in_view,
            fmt::format("sector {} shows in place of sector {}, which it overlaps; block the line "
                        "of sight to one of them",
                        shown, expected),
            {object("sector", shown), object("sector", expected)});
    const Target& target = level.assets().target();
    if (const int limit = build_limits(target).sprites_drawn; report.sprites > limit)
        add(too_many_sprites_in_view,
            fmt::format("{} sprites are in view and {} draws {}, so some flicker; remove some or "
                        "block the view",
                        report.sprites, target.title, limit),
            {object("sector", report.most_crowded_sector)})
            .amount = report.sprites;
    if (report.is_cut_short) {
        findings.push_back(cut_short(origin, "openings-in-view",
                                     fmt::format("from camera {}, more mirrors and TROR openings "
                                                 "are in view than a shot shows",
                                                 camera.name)));
        findings.back().objects.push_back(object("camera", camera.name));
    }
    return findings;
}

} // namespace mw::shots
