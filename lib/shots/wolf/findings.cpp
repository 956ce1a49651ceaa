#include "shots/wolf/findings.hpp"

#include "shots/rules.hpp"
#include "shots/view_findings.hpp"

namespace mw::shots {
namespace {

const Rule absent_page_in_view{
    "absent-page-in-view", Severity::warning, "A view shows a wall or sprite that VSWAP lacks.",
    "The game quits with an error when it comes to draw it. The shot has a chequer for a wall, and "
    "leaves a sprite out."};

const Rule view_leaves_map{
    "view-leaves-map", Severity::warning, "No wall closes part of a view.",
    "The game follows the ray through other memory and draws what it finds. Close the border."};

const Rule* const wolf_view_rule_list[] = {&absent_page_in_view, &view_leaves_map};

} // namespace

const RuleGroup wolf_view_rules{"Views of Wolfenstein 3D maps", wolf_view_rule_list};

Findings findings_of(const wolf::ViewReport& report, const WolfEngine& engine, const Origin& origin,
                     const Camera& camera) {
    Findings findings;
    const auto add = [&](const Rule& rule, const std::string& what) -> Finding& {
        return findings.emplace_back(seen_from(camera, rule, origin, what, {}));
    };
    for (const auto& [page, cell] : report.absent_pages)
        add(absent_page_in_view,
            fmt::format("cell {},{} shows a picture that VSWAP lacks, so the game quits", cell.x,
                        cell.y))
            .objects.push_back(object("page", page));
    if (report.leak)
        add(view_leaves_map, fmt::format("the view leaves the map at {},{}; close the border",
                                         report.leak->x, report.leak->y));
    if (report.dropped_sprites > 0)
        add(too_many_sprites_in_view,
            fmt::format("the engine draws {} sprites and leaves out {} more; thin them out",
                        engine.visible_sprites, report.dropped_sprites))
            .amount = report.dropped_sprites;
    return findings;
}

} // namespace mw::shots
