#include "buildeng/tror.hpp"
#include "lint/rules/buildeng/checks.hpp"
#include "lint/rules/buildeng/openings.hpp"

namespace mw::lint {
namespace {

using build::Side;

constexpr Rule tror_side_missing{
    "tror-side-missing", Severity::warning, "A TROR bunch has floors or ceilings, but not both.",
    "The surface opens onto nothing: the view smears, and the player can fall out of the map. "
    "Extend the sector again, or clear the bunch."};

constexpr Rule tror_areas_differ{
    "tror-areas-differ", Severity::warning,
    "The floors and ceilings of a TROR bunch cover different areas.",
    "Where one side has nothing opposite, the view smears and the player can leave the map. Give "
    "both sides the same outline."};

constexpr Rule tror_heights_differ{
    "tror-heights-differ", Severity::warning,
    "The floors and ceilings of a TROR bunch are not in one plane.",
    "A band between the layers is not drawn, or is drawn twice, and the player may stick there. "
    "Give both sides the same height and slope."};

constexpr Rule tror_link_broken{
    "tror-link-broken", Severity::warning, "A wall's link to the layer above or below is wrong.",
    "Linked walls must name each other, have the same ends, and belong to sectors of one bunch. "
    "The game and the editor drag corners along the links, and so tear the layers apart. A link "
    "past the engine's table is an error. Mapster32's `corruptcheck tryfix` fixes most of these."};

void check_bunch(MapCheck& check, const build::Bunch& bunch, Side side) {
    const std::vector<int>& far_sectors = bunch.sectors(opposite(side));
    for (const int sector : bunch.sectors(side)) {
        if (far_sectors.empty()) {
            check.report(tror_side_missing, {the_sector(sector), the_surface(side)},
                         "has its {} in bunch {}, which has no {}, so it opens onto nothing; "
                         "extend it again",
                         name_of(side), bunch.number, name_of(opposite(side)));
            continue;
        }
        const OpeningFit fit = fit_of(check, sector, side, far_sectors, {});
        if (fit.uncovered)
            check.report(tror_areas_differ, {the_sector(sector), the_surface(side)},
                         "has its {} in bunch {}, which has no {} at {}, so the view smears there; "
                         "give both sides one outline",
                         name_of(side), bunch.number, name_of(opposite(side)),
                         coordinates(*fit.uncovered));
        else if (fit.unlevel_sector >= 0 && side == Side::floor)
            check.report(tror_heights_differ, {the_sector(sector), the_sector(fit.unlevel_sector)},
                         "has its floor {:.0f} off the ceiling of sector {}, in bunch {}, so the "
                         "layers do not meet; level them",
                         std::abs(fit.height_gap), fit.unlevel_sector, bunch.number);
    }
}

// What is wrong with a link, or nothing.
std::string_view link_fault(const MapCheck& check, int wall, Side side, int link) {
    const build::Map& map = check.map;
    if (!map.has_wall(link) || check.shape.owners()[link] < 0)
        return "does not exist";
    const auto bunch = build::bunch_of(map, check.shape.owners()[wall], side);
    if (!bunch || build::bunch_of(map, check.shape.owners()[link], opposite(side)) != bunch)
        return "shares no bunch with it";
    if (check.shape.segment(wall).from != check.shape.segment(link).from ||
        check.shape.segment(wall).to != check.shape.segment(link).to)
        return "has other ends";
    return build::tror_link(map, link, opposite(side)) == wall ? "" : "does not link back";
}

void check_link(MapCheck& check, int wall, Side side) {
    const auto link = build::tror_link(check.map, wall, side);
    if (!link)
        return;
    if (const std::string_view fault = link_fault(check, wall, side, *link); !fault.empty())
        check
            .report(tror_link_broken, {the_wall(wall), the_surface(side)},
                    "links {} to wall {}, which {}, so moving it tears the layers; link it again",
                    side == Side::ceiling ? "up" : "down", *link, fault)
            .severity = error_if(*link >= check.limits.walls);
}

void check_bunches(MapCheck& check) {
    if (!build::has_tror(check.map))
        return;
    for (const Side side : build::both_sides) {
        for (const build::Bunch& bunch : build::find_bunches(check.map))
            check_bunch(check, bunch, side);
        for (const int sector : indexes_of(check.map.sectors))
            for (const int wall : check.shape.walls(sector))
                check_link(check, wall, side);
    }
}

constexpr const Rule* tror_rules[] = {&tror_side_missing, &tror_areas_differ, &tror_heights_differ,
                                      &tror_link_broken};

} // namespace

const BuildChecks tror_checks{{"Build: TROR", tror_rules}, check_bunches};

} // namespace mw::lint
