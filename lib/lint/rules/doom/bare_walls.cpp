#include "lint/rules/doom/checks.hpp"

#include "base/cut_short.hpp"
#include "base/text.hpp"
#include "play/doom/mod_rules.hpp"
#include "play/doom/play.hpp"
#include "play/doom/sight/exemptions.hpp"
#include "play/doom/sight/viewpoint.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

constexpr Rule missing_texture{
    "missing-texture", Severity::warning, "A wall that shows has no texture.",
    "The player sees a smear of earlier frames or, looking down on a step or up at a lintel, the "
    "flat behind it bleeding over the gap. It is a note where no player can stand to see it, where "
    "a middle texture hangs over it, and where it is too small to notice. It is also a note where "
    "mappers do it on purpose: all round a pit or ledge that has the flat of its surroundings or "
    "rises later, beside fake floors, where scripts move sectors, and on a step that only bleeds "
    "and has AASHITTY. Each of those cases gives one note for the whole map."};

constexpr Rule missing_texture_after_move{
    "missing-texture-after-move", Severity::warning,
    "A door, lift or other mover will expose a wall that has no texture.",
    "The editor shows nothing wrong, because the wall has no height until the sector moves. Give "
    "it a texture. It is a note where the sector on the other side has a mover of its own, and in "
    "the cases that missing-texture lists."};

constexpr std::string_view exemption_texts[] = {
    "but no player can look there",
    "but it is too small or far off to notice",
    "but a middle texture hangs over it",
    "but it does not smear, and the blank texture on it says that it is meant",
    "but it is so all round a pit or ledge, which the flat then hides",
    "but it is beside a fake floor or ceiling, which may hide it",
    "but the sector on the other side may move with it",
    "but a script or a 3D floor may hide it"};

// Null unless the model of play knows all who come into the map. Where a port lets them do more
// than it knows, it must at least finish the map.
const Play* play_of_everyone(MapCheck& check) {
    const Play* known = nullptr;
    check.ask_play([&](const Play& play) {
        const AreaSet entered = play.entered();
        const auto is_entered = [&](const Thing* start) {
            const std::optional<Face> area = play.play_map().area_at(start->position);
            return area && entered[*area];
        };
        if (!play.by_skills().empty() && std::ranges::all_of(starts_of(check.map), is_entered) &&
            (play.by_skills().front().playthrough.finish() ||
             !doubt_of_play(check.map, check.found)))
            known = &play;
    });
    return known;
}

Finding& report_bare(MapCheck& check, std::span<const Exposure* const> walls,
                     std::string_view outcome) {
    const Exposure& first = *walls[0];
    std::vector<int> lines;
    for (const Exposure* at : walls)
        if (lines.empty() || lines.back() != at->line)
            lines.push_back(at->line);
    Finding& finding = check.report(
        first.pose != nullptr ? missing_texture_after_move : missing_texture, MapObject::line,
        lines, "has no {} texture on its {} side, and shows {} of bare wall{}, {}",
        name_of(first.part), first.side == 0 ? "front" : "back",
        counted(first.extent().size(), "unit"), first.occasion(), outcome);
    finding.objects.push_back(object("sidedef", check.map.lines[first.line].sides[first.side]));
    finding.objects.push_back(object("sector", first.near_sector));
    finding.objects.push_back(object("part", name_of(first.part)));
    return finding;
}

std::string shape_of(const Map& map, const Exposure& wall) {
    const Sector& beyond = map.sectors[wall.far_sector.value_or(wall.near_sector)];
    return fmt::format("{} {} {} {} {}", wall.far_sector.has_value(),
                       wall.far.floor - wall.near.floor, wall.far.ceiling - wall.near.ceiling,
                       beyond.floor_flat, beyond.ceiling_flat);
}

// A finding, by its index, and its first wall.
using Smear = std::pair<std::size_t, const Exposure*>;

// Smears are one mistake if a door or a step was copied, or if they lie together.
void name_causes(MapCheck& check, std::span<const Smear> smears) {
    constexpr double square_side = 128;
    DisjointSets causes(smears.size());
    std::map<std::string, int> by_shape;
    std::map<std::pair<double, double>, int> by_square;
    for (int smear = 0; smear < std::ssize(smears); ++smear) {
        const auto [finding, wall] = smears[smear];
        causes.unite(smear, by_shape.try_emplace(shape_of(check.map, *wall), smear).first->second);
        const MapPosition at = check.findings[finding].map_position.value();
        const double column = std::floor(at.x / square_side);
        const double row = std::floor(at.y / square_side);
        for (const double x : {column, column + 1})
            for (const double y : {row, row + 1})
                causes.unite(smear, by_square.try_emplace({x, y}, smear).first->second);
    }
    for (int smear = 0; smear < std::ssize(smears); ++smear)
        check.findings[smears[smear].first].cause = std::to_string(causes.leader_of(smear));
}

// Returns whether any of them smears.
bool report_fault(MapCheck& check, std::span<const Exposure* const> walls, Exemptions& exemptions,
                  Sightlines& sightlines) {
    const auto smearing =
        std::ranges::find_if(walls, [&](const Exposure* at) { return exemptions.smears(*at); });
    const bool smears = smearing != walls.end();
    const Exposure& worst = smears ? **smearing : *walls[0];
    Finding& finding = report_bare(check, walls,
                                   smears ? "which smears; give it one"
                                          : "where what is behind bleeds through; give it one");
    finding.view = view_of(worst, sightlines, exemptions.vantage_of(worst));
    // Bleeding mars a map so little that one line of a report serves for all of it.
    if (!smears)
        finding.cause = "bleeding";
    return smears;
}

// One finding for each part that is bare in one sector or after one move, and one for each
// exemption.
void check_bare_walls(MapCheck& check) {
    const std::vector<Exposure> bare = find_bare_walls(check);
    if (bare.empty())
        return;
    const Play* play = play_of_everyone(check);
    std::optional<Footing> footing;
    if (play != nullptr)
        check.ask_play([&](const Play& played) { footing.emplace(played); });
    Sightlines sightlines(check, footing ? &*footing : nullptr);
    Exemptions exemptions(check, bare, play, sightlines);
    std::map<std::tuple<const Pose*, int, Part>, std::vector<const Exposure*>> faults;
    std::map<std::pair<Exemption, bool>, std::vector<const Exposure*>> notes;
    for (const Exposure& at : bare) {
        if (const auto exemption = exemptions.of(at))
            notes[{*exemption, at.pose != nullptr}].push_back(&at);
        else
            faults[{at.pose, at.pose != nullptr ? 0 : at.near_sector, at.part}].push_back(&at);
    }
    std::vector<Smear> smears;
    for (const auto& [key, walls] : faults)
        if (report_fault(check, walls, exemptions, sightlines))
            smears.emplace_back(check.findings.size() - 1, walls[0]);
    name_causes(check, smears);
    for (const auto& [key, walls] : notes)
        report_bare(check, walls, exemption_texts[static_cast<int>(key.first)]).severity =
            Severity::note;
    if (sightlines.ran_out())
        check.findings.push_back(cut_short(check.found.origin, "sight-lines",
                                           "the map has too many lines of sight to follow, so the "
                                           "remaining bare walls count as seen"));
}

constexpr const Rule* bare_wall_rules[] = {&missing_texture, &missing_texture_after_move};

} // namespace

const Checks bare_wall_checks{{"Doom: missing textures", bare_wall_rules}, check_bare_walls};

} // namespace mw::doom
