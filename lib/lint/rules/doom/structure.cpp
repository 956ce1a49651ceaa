#include "lint/rules/any_game.hpp"
#include "lint/rules/doom/checks.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

constexpr Rule map_format_unsupported{
    "map-format-unsupported", Severity::error, "The target cannot load a map of this format.",
    "UDMF maps need a port of the ZDoom family, and so do those in Hexen's format, except that "
    "dsda-doom plays them at complevel 21. Check it with --target zdoom, or convert it."};

constexpr Rule index_out_of_range{
    "index-out-of-range", Severity::error,
    "A line names a vertex or sidedef, or a sidedef a sector, that does not exist.",
    "The engine reads past its table, and crashes or refuses the map. Ports lend a side to a line "
    "that has no front, so for them that is a warning. It is a note for a line that only carries a "
    "special, where no player comes. Delete the line and draw it again."};

constexpr Rule two_sided_flag_mismatch{
    "two-sided-flag-mismatch", Severity::warning,
    "A line's two-sided flag does not agree with its sides.",
    "With the flag and no back side, vanilla draws whatever its memory holds for a sector there; "
    "ports drop the flag, so for them it is a note. With a back side and no flag, all but ZDoom "
    "draw a solid wall. That is a note if the wall has a texture, since mappers do it on purpose."};

constexpr Rule sector_not_closed{
    "sector-not-closed", Severity::warning, "A sector's lines do not form closed loops.",
    "Its floor and ceiling leak past the gap, and things there may stand at the wrong height. Look "
    "for a missing line, or a side that names another sector. It is a note where no player can "
    "come or look in, or where the sectors that meet at the gap look alike."};

void check_format(MapCheck& check) {
    const Map& map = check.map;
    if ((map.format == MapFormat::hexen && !check.rules.reads_hexen_format) ||
        (map.format == MapFormat::udmf && !check.rules.reads_udmf))
        check.report(map_format_unsupported, MapObject(),
                     "is in {} format, which {} cannot load; use --target zdoom or convert it",
                     map.format == MapFormat::udmf ? "UDMF" : "Hexen", check.target.title);
    const std::pair<std::string_view, std::ptrdiff_t> counts[] = {
        {"vertices", std::ssize(map.vertices)},
        {"lines", std::ssize(map.lines)},
        {"sidedefs", std::ssize(map.sides)},
        {"sectors", std::ssize(map.sectors)}};
    for (const auto& [what, count] : counts)
        if (count > check.rules.most_records)
            check
                .report(lint::map_too_large, MapObject(),
                        "has {} {} and {} can number {}; cut it down or aim at a port", count, what,
                        check.target.title, check.rules.most_records)
                .objects = {object("limit", what)};
}

// Scrollers and other effects take only a line's length and angle, so mappers leave theirs with no
// sides, away from all that a player sees.
Severity severity_of_frontless(const MapCheck& check, std::span<const int> lines) {
    if (!check.rules.mends_lines)
        return Severity::error;
    const Map& map = check.map;
    std::set<int> seen_vertices;
    for (int index = 0; index < std::ssize(map.lines); ++index)
        if (check.may_reach({MapObject::line, index}))
            seen_vertices.insert({map.lines[index].start, map.lines[index].end});
    const auto is_met = [&](int vertex) {
        if (!map.has_vertex(vertex) || seen_vertices.contains(vertex))
            return true;
        const std::optional<int> sector = check.tree.sector_at(map, map.vertices[vertex]);
        return sector && check.reach.sees(*sector, map.vertices[vertex]);
    };
    return warning_if(std::ranges::any_of(lines, [&](int index) {
        const Linedef& line = map.lines[index];
        return line.sides[1] != no_side || line.special.number == 0 || is_met(line.start) ||
               is_met(line.end);
    }));
}

void check_indexes(MapCheck& check) {
    const Map& map = check.map;
    std::map<std::string, std::vector<int>> lines_by_fault;
    std::map<std::string, std::vector<int>> lines_by_lost_sector;
    std::vector<int> frontless;
    for (int index = 0; index < std::ssize(map.lines); ++index) {
        const Linedef& line = map.lines[index];
        const auto add = [&](std::string_view what, int number, std::size_t count, auto& lines) {
            lines[fmt::format("{} {}, and the map has only {}", what, number, count)].push_back(
                index);
        };
        for (const int vertex : {line.start, line.end})
            if (!map.has_vertex(vertex))
                add("names vertex", vertex, map.vertices.size(), lines_by_fault);
        if (line.sides[0] == no_side)
            frontless.push_back(index);
        for (const int side : line.sides) {
            if (side != no_side && !map.has_side(side))
                add("names sidedef", side, map.sides.size(), lines_by_fault);
            else if (side != no_side && !map.is_sound_side(side))
                add("has a side in sector", map.sides[side].sector, map.sectors.size(),
                    lines_by_lost_sector);
        }
    }
    for (const auto& [fault, lines] : lines_by_fault)
        check.report(index_out_of_range, MapObject::line, lines,
                     "{}, so the engine reads out of bounds; draw it again", fault);
    const Quits quits = check.found.mod->rules().quits_on.side_without_sector;
    for (const auto& [fault, lines] : lines_by_lost_sector)
        check
            .report(index_out_of_range, MapObject::line, lines,
                    "{}, so {} reads out of bounds; draw it again", fault,
                    who_quits(quits, check.target))
            .severity = severity_of(quits);
    if (!frontless.empty())
        check
            .report(index_out_of_range, MapObject::line, frontless,
                    "has no front side, so {}; flip it or delete it",
                    check.rules.mends_lines ? "the port lends it another line's"
                                            : "the engine reads out of bounds")
            .severity = severity_of_frontless(check, frontless);
}

void check_two_sided_flags(MapCheck& check) {
    for (int index = 0; index < std::ssize(check.map.lines); ++index) {
        const Linedef& line = check.map.lines[index];
        const bool has_back = line.sides[1] != no_side;
        if (!check.map.is_sound(line) || line.has(Linedef::two_sided) == has_back)
            continue;
        if (!has_back) {
            Finding& finding =
                check.report(two_sided_flag_mismatch, {MapObject::line, index},
                             "is flagged two-sided but has no back side, so {}; clear the flag",
                             check.rules.mends_lines ? "the port drops the flag"
                                                     : "the engine makes up a sector behind it");
            finding.severity = warning_if(!check.rules.mends_lines);
            finding.cause = "no back"; // It is a trick for horizons, and then done all round.
        } else if (!check.rules.ignores_two_sided_flag) {
            const bool is_blank = check.map.sides[line.sides[0]][Part::middle].texture == "-";
            check
                .report(two_sided_flag_mismatch, {MapObject::line, index},
                        "has a back side but is not flagged two-sided, so it is drawn as a solid "
                        "wall; set the flag")
                .severity = warning_if(is_blank);
        }
    }
}

using Corner = std::pair<double, double>;

// Around a closed sector, as many of its sides arrive at each corner as leave it.
std::vector<Corner> loose_ends(const MapCheck& check, int sector) {
    const Map& map = check.map;
    std::vector<Corner> leaving;
    std::vector<Corner> arriving;
    for (const int index : check.links.lines_of(sector)) {
        const Linedef& line = map.lines[index];
        for (const int side : {0, 1})
            if (map.sector_beside(line, side) == sector) {
                const Vec2 start = map.vertices[line.start];
                const Vec2 end = map.vertices[line.end];
                (side == 0 ? leaving : arriving).emplace_back(start.x, start.y);
                (side == 0 ? arriving : leaving).emplace_back(end.x, end.y);
            }
    }
    std::ranges::sort(leaving);
    std::ranges::sort(arriving);
    std::vector<Corner> loose;
    std::ranges::set_symmetric_difference(leaving, arriving, std::back_inserter(loose));
    return loose;
}

bool look_alike(const Sector& a, const Sector& b) {
    return a.heights == b.heights && a.floor_flat == b.floor_flat &&
           a.ceiling_flat == b.ceiling_flat && a.light == b.light && a.tags == b.tags;
}

void check_closure(MapCheck& check) {
    const Map& map = check.map;
    std::map<int, std::vector<Corner>> ends_by_sector;
    std::map<Corner, std::vector<int>> sectors_by_end;
    for (int sector = 0; sector < std::ssize(map.sectors); ++sector)
        for (const Corner& end : loose_ends(check, sector)) {
            ends_by_sector[sector].push_back(end);
            sectors_by_end[end].push_back(sector);
        }
    DisjointSets gaps(map.sectors.size()); // One wrong side opens the sectors round it.
    for (const auto& [end, sectors] : sectors_by_end)
        for (const int sector : sectors)
            gaps.unite(sector, sectors[0]);
    for (const auto& [sector, ends] : ends_by_sector) {
        // A twin that takes over at every loose end closes the outline as far as anyone can see.
        const Sector& own = map.sectors[sector];
        const bool is_hidden = std::ranges::all_of(ends, [&](const Corner& end) {
            const std::vector<int>& meeting = sectors_by_end[end];
            return meeting.size() == 2 && meeting[0] != meeting[1] &&
                   look_alike(own, map.sectors[meeting[0]]) &&
                   look_alike(own, map.sectors[meeting[1]]);
        });
        Finding& finding = check.report(
            sector_not_closed, {MapObject::sector, sector},
            "is open at ({}, {}), so its floor and ceiling leak; join its lines, or fix the side "
            "that names another sector",
            ends[0].first, ends[0].second);
        finding.map_position = {ends[0].first, ends[0].second};
        finding.cause = std::to_string(gaps.leader_of(sector));
        if (is_hidden || !check.may_reach({MapObject::sector, sector}))
            finding.severity = Severity::note;
    }
}

void check_structure(MapCheck& check) {
    check_format(check);
    check_indexes(check);
    const bool is_sound =
        std::ranges::count(check.findings, &index_out_of_range, &Finding::rule) == 0;
    // A line with a bad index would show again as a hole in its sector and in the nodes.
    if (!is_sound)
        check.node_damage.reset();
    check_two_sided_flags(check);
    if (is_sound)
        check_closure(check);
}

constexpr const Rule* structure_rules[] = {&map_format_unsupported, &lint::map_too_large,
                                           &index_out_of_range, &two_sided_flag_mismatch,
                                           &sector_not_closed};

} // namespace

const Checks structure_checks{{"Doom: structure", structure_rules}, check_structure};

} // namespace mw::doom
