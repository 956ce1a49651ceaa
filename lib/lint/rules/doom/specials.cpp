#include "lint/rules/doom/checks.hpp"

#include "target/doom/standards.hpp"
#include "target/doom/things.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

namespace mw::doom {
namespace {

constexpr Rule special_needs_boom{
    "special-needs-boom", Severity::warning, "A line has a special that vanilla lacks.",
    "Nothing happens when it is triggered. Use one of vanilla's, or check with --target boom."};

constexpr Rule needs_mbf21{
    "needs-mbf21", Severity::warning,
    "A map for Boom has a line flag or sector special of MBF21's.",
    "At complevel 9 it does nothing. Check with --target mbf21, and say so in COMPLVL."};

constexpr Rule unknown_sector_special{
    "unknown-sector-special", Severity::error, "A sector has a special that the game lacks.",
    "Vanilla quits when a player touches its floor. Doom has 1 to 5, 7 to 14, 16 and 17; the sums "
    "from 32 up are Boom's. It is a warning in a recess that is too shallow to stand in, and a "
    "note where no player can come."};

constexpr Rule scroller_without_tag{
    "scroller-without-tag", Severity::error, "A line of special 1024, 1025 or 1026 has no tag.",
    "The ports quit on loading the map. Give it the tag of the lines that are to scroll."};

constexpr Rule too_many_scrollers{
    "too-many-scrollers", Severity::error, "A map has more scrolling lines than vanilla's 64.",
    "Vanilla quits on loading the map. A line scrolls its sidedef, so lines that share one need "
    "the special only once."};

constexpr Rule too_many_lifts{
    "too-many-lifts", Severity::error, "One line starts more lifts than vanilla's 30.",
    "Vanilla quits when it is triggered. With tag 0 it starts every untagged sector. Floors that "
    "rise and change their flat count as lifts. Join sectors, or use several tags."};

constexpr Rule too_many_neighbours{
    "too-many-neighbours", Severity::error,
    "A floor that rises to the next has over 22 lines to higher floors.",
    "Vanilla lists their heights in a table that then overflows, and quits, unless none after the "
    "22nd is higher than that one. Simplify the sector, "
    "or use a special that goes to the lowest ceiling or by a fixed height."};

using ByNumber = std::map<int, std::vector<int>>;

ByNumber lines_by_special(const Map& map) {
    ByNumber lines;
    for (int index = 0; index < std::ssize(map.lines); ++index)
        if (const int number = map.lines[index].special.number; number != 0)
            lines[number].push_back(index);
    return lines;
}

void check_line_numbers(MapCheck& check, int number, std::vector<int> lines) {
    const DoomRules& rules = check.found.mod->rules();
    const DoomStandard standard = standard_of_line_special(number);
    const bool is_drawn_anyway = check.rules.draws_boom_effects &&
                                 effect_of_line(check.map.special_set, number) != Effect::none;
    if (standard == DoomStandard::mbf21 && rules.quits_on.untagged_scroller) {
        std::erase_if(lines, [&](int line) { return check.map.lines[line].tag() != 0; });
        if (!lines.empty())
            check.report(scroller_without_tag, MapObject::line, lines,
                         "has special {} but no tag, so {} quits on loading the map; tag it and "
                         "the lines that it scrolls",
                         number, check.target.title);
    } else if (!check.rules.reads_boom_specials) {
        if (needs_boom(check.map.special_set, number) && !is_drawn_anyway)
            check
                .report(special_needs_boom, MapObject::line, lines,
                        "has special {}, which {} lacks, so nothing happens; choose another",
                        number, check.target.title)
                .objects.push_back(object("special", number));
    } else if (standard == DoomStandard::id24 && rules.standard < standard) {
        check.report(needs_id24, MapObject::line, lines,
                     "has special {}, which works only in an ID24 port", number);
    }
}

void check_mbf21_bits(MapCheck& check) {
    if (check.found.mod->rules().standard != DoomStandard::boom)
        return;
    std::vector<int> lines;
    for (int index = 0; index < std::ssize(check.map.lines); ++index)
        if (standard_of_line_flags(check.map.lines[index].flags) == DoomStandard::mbf21)
            lines.push_back(index);
    std::vector<int> sectors;
    for (int index = 0; index < std::ssize(check.map.sectors); ++index)
        if (standard_of_sector_special(check.map.sectors[index].special) == DoomStandard::mbf21)
            sectors.push_back(index);
    if (!lines.empty())
        check.report(needs_mbf21, MapObject::line, lines,
                     "blocks players or walking monsters by a flag that {} lacks; aim at mbf21",
                     check.target.title);
    if (!sectors.empty())
        check.report(needs_mbf21, MapObject::sector, sectors,
                     "kills by a special that {} lacks; aim at mbf21", check.target.title);
}

// Whether, as it is stored, it is too shallow or too low to hold a player's centre.
bool is_recess(const MapCheck& check, int sector) {
    const Map& map = check.map;
    std::vector<int> ways_in;
    for (const int line : check.links.lines_of(sector))
        if (const std::optional<int> other = check.links.across(line, sector))
            if (const Heights gap =
                    map.sectors[sector].heights.shared_with(map.sectors[*other].heights);
                gap.size() >= player::height || !gap.is_open()) // What is shut may be a door.
                ways_in.push_back(line);
    if (ways_in.empty())
        return std::ranges::none_of(map.things, [&](const Thing& one) {
            const bool places_player =
                one.type <= thing::last_player_start || one.type == thing::teleport_destination;
            return places_player && check.tree.sector_at(map, one.position) == sector;
        });
    const Vec2 start = map.vertices[map.lines[ways_in[0]].start];
    const Vec2 along = map.vertices[map.lines[ways_in[0]].end] - start;
    const auto lie_within = [&](std::span<const int> lines, double depth) {
        return std::ranges::all_of(lines, [&](int line) {
            return std::max(std::abs(cross(along, map.vertices[map.lines[line].start] - start)),
                            std::abs(cross(along, map.vertices[map.lines[line].end] - start))) <=
                   depth * length(along);
        });
    };
    return lie_within(ways_in, 0) && lie_within(check.links.lines_of(sector), player::radius);
}

Severity severity_in(const MapCheck& check, int sector) {
    return check.may_reach({MapObject::sector, sector}) ? error_if(!is_recess(check, sector))
                                                        : Severity::note;
}

void check_sector_specials(MapCheck& check) {
    const Mod& mod = *check.found.mod;
    if (!mod.rules().quits_on.unknown_sector_special)
        return;
    std::map<std::pair<int, Severity>, std::vector<int>> unknown;
    for (int index = 0; index < std::ssize(check.map.sectors); ++index)
        if (const int special = check.map.sectors[index].special;
            !mod.game().has_sector_special(special))
            unknown[{special, severity_in(check, index)}].push_back(index);
    for (const auto& [key, sectors] : unknown) {
        const auto [special, severity] = key;
        check
            .report(unknown_sector_special, MapObject::sector, sectors,
                    "has special {}, which {} lacks, so it quits if a player stands there{}",
                    special, check.target.title,
                    severity != Severity::note ? "; choose another" : ", as none can")
            .severity = severity;
    }
}

void check_scroller_count(MapCheck& check) {
    const Mod& mod = *check.found.mod;
    const int most = mod.rules().limits.scrollers;
    if (const auto count = count_scrollers(check.map, mod.game()); count > most)
        check
            .report(too_many_scrollers, MapObject(),
                    "has {} scrolling lines, and {} quits with more than {}; clear some", count,
                    check.target.title, most)
            .amount = count;
}

// Vanilla takes tag 0 for a tag like any other.
std::vector<int> sectors_moved_by(const MapCheck& check, const Trigger& trigger) {
    std::vector<int> sectors(trigger.tagged.begin(), trigger.tagged.end());
    for (int index = 0; trigger.action.tag == 0 && index < std::ssize(check.map.sectors); ++index)
        if (check.map.sectors[index].tags.empty())
            sectors.push_back(index);
    return sectors;
}

// Of the floors across its lines, in their order, those above its own.
std::vector<int> higher_floors(const MapCheck& check, int sector) {
    std::vector<int> floors;
    for (const int line : check.links.lines_of(sector))
        if (const std::optional<int> other = check.links.across(line, sector);
            other && check.map.lines[line].has(Linedef::two_sided) &&
            check.map.sectors[*other].heights.floor > check.map.sectors[sector].heights.floor)
            floors.push_back(check.map.sectors[*other].heights.floor);
    return floors;
}

// The last entry that the game survives lands on the height that it compares with. So only a floor
// above that entry's overflows the table.
bool overflows_table(std::span<const int> floors, int most) {
    return std::ssize(floors) > most && std::ranges::max(floors.subspan(most)) > floors[most - 1];
}

void check_mover_tables(MapCheck& check, const Trigger& trigger, const DoomLimits& limits) {
    constexpr int floors_moved_as_lifts[] = {14, 15, 20, 22, 47, 66, 67, 68, 95};
    const int number = check.map.lines[trigger.lines[0]].special.number;
    const bool starts_lifts = trigger.action.kind == Action::Kind::lift ||
                              std::ranges::count(floors_moved_as_lifts, number) > 0;
    const bool rises_to_next =
        std::ranges::count(trigger.action.moves, Goal::next_up, &Move::goal) > 0;
    if ((!starts_lifts && !rises_to_next) || std::ranges::none_of(trigger.lines, [&](int line) {
            return check.may_reach({MapObject::line, line});
        }))
        return;
    const std::vector<int> sectors = sectors_moved_by(check, trigger);
    if (starts_lifts && std::ssize(sectors) > limits.moving_lifts)
        check
            .report(too_many_lifts, MapObject::line, trigger.lines,
                    "starts {} lifts by tag {}, and {} quits with more than {} at once; tag fewer",
                    sectors.size(), trigger.action.tag, check.target.title, limits.moving_lifts)
            .amount = sectors.size();
    for (const int sector : rises_to_next ? std::span(sectors) : std::span<const int>())
        if (const std::vector<int> floors = higher_floors(check, sector);
            overflows_table(floors, limits.higher_neighbours))
            check
                .report(too_many_neighbours, {MapObject::sector, sector},
                        "rises to the next floor by line {}, but has {} lines to higher floors, "
                        "and {} quits with more than {}; simplify it",
                        trigger.lines[0], floors.size(), check.target.title,
                        limits.higher_neighbours)
                .amount = floors.size();
}

void check_specials(MapCheck& check) {
    const Mod& mod = *check.found.mod;
    if (!mod.game().is_known || check.map.special_set == SpecialSet::hexen)
        return;
    for (auto& [number, lines] : lines_by_special(check.map))
        check_line_numbers(check, number, std::move(lines));
    check_mbf21_bits(check);
    check_sector_specials(check);
    check_scroller_count(check);
    if (const DoomLimits& limits = mod.rules().limits; limits.moving_lifts < INT_MAX)
        for (const Trigger& trigger : check.triggers)
            check_mover_tables(check, trigger, limits);
}

constexpr const Rule* special_rules[] = {
    &special_needs_boom, &needs_mbf21,    &unknown_sector_special, &scroller_without_tag,
    &too_many_scrollers, &too_many_lifts, &too_many_neighbours};

} // namespace

std::ptrdiff_t count_scrollers(const Map& map, const DoomGame& game) {
    return std::ranges::count_if(map.lines, [&](const Linedef& line) {
        return std::ranges::count(game.scroller_specials, line.special.number) > 0;
    });
}

const Checks special_checks{{"Doom: specials", special_rules}, check_specials};

} // namespace mw::doom
