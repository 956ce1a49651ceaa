#include "lint/rules/doom/checks.hpp"

#include "base/cut_short.hpp"
#include "base/text.hpp"
#include "play/doom/mod_rules.hpp"
#include "play/doom/play.hpp"
#include "play/doom/sight/exemptions.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

constexpr Rule missing_texture{
    "missing-texture", Severity::warning, "A wall that shows has no texture.",
    "The player sees a smear of earlier frames, or the flat behind spreads over the gap. Mappers "
    "do that on purpose where no player can stand to see it, all round a pit or ledge that has the "
    "flat of its surroundings or rises later, beside fake floors, and where scripts move sectors. "
    "Each of those cases gives one note for the "
    "whole map."};

constexpr Rule missing_texture_after_move{
    "missing-texture-after-move", Severity::warning,
    "A door, lift or other mover will expose a wall that has no texture.",
    "The editor shows nothing wrong, because the wall has no height until the sector moves. Give "
    "it a texture. It is a note where the sector on the other side has a mover of its own, and in "
    "the cases that missing-texture lists."};

constexpr std::string_view exemption_texts[] = {
    "but no player can look there",
    "but it is so all round a pit or ledge, which the flat then hides",
    "but it is beside a fake floor or ceiling, which may hide it",
    "but the sector on the other side may move with it", "but a script or a 3D floor may hide it"};

// Null unless the model of play knows all who come into the map.
const Play* play_of_everyone(MapCheck& check) {
    const Play* known = nullptr;
    if (!doubt_of_play(check.map, check.found))
        check.ask_play([&](const Play& play) {
            const AreaSet entered = play.entered();
            const auto is_entered = [&](const Thing* start) {
                const std::optional<Face> area = play.play_map().area_at(start->position);
                return area && entered[*area];
            };
            if (!play.by_skills().empty() && std::ranges::all_of(starts_of(check.map), is_entered))
                known = &play;
        });
    return known;
}

void report_bare(MapCheck& check, std::span<const Exposure* const> walls,
                 std::optional<Exemption> exemption) {
    const Exposure& first = *walls[0];
    std::vector<int> lines;
    for (const Exposure* at : walls)
        if (lines.empty() || lines.back() != at->line)
            lines.push_back(at->line);
    Finding& finding = check.report(
        first.pose != nullptr ? missing_texture_after_move : missing_texture, MapObject::line,
        lines, "has no {} texture on its {} side, and shows {} of bare wall{}{} {}",
        name_of(first.part), first.side == 0 ? "front" : "back",
        counted(first.extent().size(), "unit"), first.occasion(), exemption ? ',' : ';',
        exemption ? exemption_texts[static_cast<int>(*exemption)] : "give it one");
    finding.objects.push_back(object("sidedef", check.map.lines[first.line].sides[first.side]));
    finding.objects.push_back(object("sector", first.near_sector));
    finding.objects.push_back(object("part", name_of(first.part)));
    if (exemption)
        finding.severity = Severity::note;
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
    for (const auto& [key, walls] : faults)
        report_bare(check, walls, std::nullopt);
    for (const auto& [key, walls] : notes)
        report_bare(check, walls, key.first);
    if (sightlines.ran_out())
        check.findings.push_back(cut_short(check.found.origin, "sight-lines",
                                           "the map has too many lines of sight to follow, so the "
                                           "remaining bare walls count as seen"));
}

constexpr const Rule* bare_wall_rules[] = {&missing_texture, &missing_texture_after_move};

} // namespace

const Checks bare_wall_checks{{"Doom: missing textures", bare_wall_rules}, check_bare_walls};

} // namespace mw::doom
