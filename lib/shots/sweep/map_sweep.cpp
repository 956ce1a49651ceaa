#include "shots/sweep/map_sweep.hpp"

#include "base/cut_short.hpp"
#include "base/text.hpp"
#include "shots/rules.hpp"
#include "shots/view_findings.hpp"

#include <algorithm>

namespace mw::shots {

const Rule frame_limit_exceeded{
    "frame-limit-exceeded", Severity::error,
    "From a place that a player reaches, the view overflows a table of vanilla's renderer.",
    "Too many visplanes, openings or solidsegs end the game. Too many drawsegs leave a smear and "
    "too "
    "many sprites flicker, so those are warnings. The finding gives the worst view of the place. "
    "Take "
    "out some detail, or block the view."};

const Rule hall_of_mirrors_in_reach{
    "hall-of-mirrors-in-reach", Severity::warning,
    "From a place that a player reaches, nothing paints part of the view.",
    "The player sees a smear of earlier frames there. The finding gives a view that shows it, and "
    "the "
    "walls or sectors that leave it open. Give them a texture, or fix their links."};

namespace {

constexpr const Rule* sweep_rule_list[] = {&frame_limit_exceeded, &hall_of_mirrors_in_reach};

} // namespace

const RuleGroup sweep_rules{"The sweep", sweep_rule_list};

void SweepBudget::report(const Origin& map, Findings& findings) const {
    if (left_out_ > 0)
        findings.push_back(
            cut_short(map, "sweep-views",
                      fmt::format("the map is too large to sweep in full, so {} were left out",
                                  counted(left_out_, "view"))));
}

std::string where_from(const Viewpoint& view) {
    std::string text =
        fmt::format("from ({}, {}, {}) at angle {}", view.x, view.y, view.z, view.angle);
    std::vector<std::string> sectors(view.moved.size());
    std::ranges::transform(view.moved, sectors.begin(),
                           [](const auto& move) { return std::to_string(move.sector); });
    if (!sectors.empty())
        text += fmt::format(", with {} {} moved", sectors.size() == 1 ? "sector" : "sectors",
                            listed(sectors, 6));
    return text;
}

Finding smear_seen_from(const Origin& map, Viewpoint view, std::vector<Object> culprits,
                        double percent) {
    std::vector<std::string> names(culprits.size());
    std::ranges::transform(culprits, names.begin(), in_words);
    Finding finding{
        &hall_of_mirrors_in_reach, map,
        fmt::format("{}, nothing paints {:.2f}% of the view at {}, so the player sees a smear; "
                    "look there for a missing picture or a broken link",
                    where_from(view), percent, listed(names, 6)),
        std::move(culprits)};
    finding.map_position = MapPosition{view.x, view.y};
    finding.view = std::move(view);
    return finding;
}

} // namespace mw::shots
