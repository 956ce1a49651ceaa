#include "base/text.hpp"
#include "lint/rules/any_game.hpp"
#include "lint/rules/buildeng/checks.hpp"

#include <tuple>

namespace mw::lint {
namespace {

constexpr Rule map_version_refused{
    "map-version-refused", Severity::error, "The target does not load this version of the format.",
    "DOS Duke3D and cDuke3D load version 7, JFDuke3D 7 and 8, EDuke32 7 to 9, and Blood only its "
    "own format. The editor saves version 8 once a map passes 1,024 sectors, 8,192 walls or 4,096 "
    "sprites, and version 9 once it has TROR. Remove the cause and save again, or choose another "
    "target."};

constexpr Rule start_outside_map{
    "start-outside-map", Severity::error, "The player starts in no sector.",
    "EDuke32 refuses the map. Other ports put the player in sector -1, read outside their tables "
    "and kill the player. Place the start again, with Scroll Lock in the editor."};

constexpr Rule start_sector_stale{
    "start-sector-stale", Severity::note, "The start's stored sector does not hold the start.",
    "The number is only a hint, and the loader finds the sector from the position. Where sectors "
    "overlap it may find the wrong one. --fix stores the number if only one sector fits."};

constexpr Rule sector_without_walls{
    "sector-without-walls", Severity::warning, "A sector has no walls.",
    "The game crashes when a search of the whole map reaches it, as happens whenever something "
    "leaves its sector and the neighbours. It is an error if the search for the start's sector "
    "does. Mapster32 deletes such a sector when it saves."};

void check_version(MapCheck& check) {
    const MapLoading& loading = map_loading(check.target);
    const build::Map& map = check.map;
    const bool in_range =
        map.version >= loading.oldest_version && map.version <= check.limits.newest_map_version;
    if (loading.blood_format ? map.is_blood() : in_range)
        return;
    check
        .report(map_version_refused, {}, "the map is {}, which {} does not load; {}",
                map.is_blood() ? "in Blood's format" : fmt::format("of version {}", map.version),
                check.target.title, "save it as one that it does, or choose another --target")
        .objects = {object("version", map.version)};
}

void check_counts(MapCheck& check) {
    const auto check_count = [&](std::size_t count, std::string_view what, int in_version7,
                                 int in_port) {
        const bool by_version = check.map.version <= 7 && in_version7 < in_port;
        const std::size_t most = by_version ? in_version7 : in_port;
        if (count > most)
            check.report_over(
                map_too_large, what, count,
                fmt::format("the map has {} {} and {} holds {}, so it will not load; remove {}",
                            count, what, by_version ? "version 7" : check.target.title, most,
                            count - most));
    };
    check_count(check.map.sectors.size(), "sectors", version7_sectors, check.limits.sectors);
    check_count(check.map.walls.size(), "walls", version7_walls, check.limits.walls);
    check_count(check.map.sprites.size(), "sprites", version7_sprites, check.limits.sprites);
}

void check_start(MapCheck& check, std::optional<int> found) {
    const build::Start& start = check.map.start;
    const Vec2 at = build::to_vec(start.position);
    if (found == start.sectnum || !map_loading(check.target).uses_start)
        return;
    Finding& finding =
        found ? check.report(start_sector_stale, {},
                             "the start at {} names sector {}, but the loader will find it in "
                             "sector {}; --fix or saving in the editor stores that",
                             coordinates(at), start.sectnum, *found)
              : check.report(start_outside_map, {},
                             "the start at {} is in no sector, so the level cannot be played; "
                             "move it inside one",
                             coordinates(at));
    finding.objects = {object("start", "")};
    finding.map_position = {at.x, at.y};
}

// Whether the search for the start, which ended in `found`, tries `sector` on its way.
bool start_search_tries(const build::Map& map, std::optional<int> found, int sector) {
    const int hint = map.start.sectnum;
    if (sector == hint || found == hint)
        return sector == hint;
    if (map.has_sector(hint))
        for (const int wall : build::walls_of(map, hint))
            if (const int next = map.walls[wall].nextsector; next == sector || next == found)
                return next == sector;
    return sector > found;
}

void check_loading(MapCheck& check) {
    check_version(check);
    check_counts(check);
    const build::Map& map = check.map;
    const auto found = build::find_sector(map, map.start.position, map.start.sectnum);
    check_start(check, found);
    for (const int sector : indexes_of(map.sectors)) {
        if (map.sectors[sector].wallnum > 0)
            continue;
        const bool at_load = start_search_tries(map, found, sector);
        check
            .report(sector_without_walls, {the_sector(sector)},
                    "has no walls, so the game crashes {}; delete it",
                    at_load ? "as it searches for the start" : "once a search reaches it")
            .severity = error_if(at_load);
    }
}

constexpr const Rule* loading_rules[] = {&map_version_refused, &map_too_large, &start_outside_map,
                                         &start_sector_stale, &sector_without_walls};

} // namespace

const BuildChecks loading_checks{{"Build: loading", loading_rules}, check_loading};

std::optional<Finding> beyond_any_port(const build::Map& map, const Origin& origin) {
    const BuildLimits& most = build_limits(target_of(Port::build));
    Finding finding{&map_too_large, origin};
    for (const auto& [limit, count, room] :
         {std::tuple("sectors", std::ssize(map.sectors), most.sectors),
          std::tuple("walls", std::ssize(map.walls), most.walls),
          std::tuple("sprites", std::ssize(map.sprites), most.sprites)})
        if (count > room) {
            finding.objects.push_back(object("limit", limit));
            finding.amount = finding.amount.value_or(0) + count;
        }
    if (finding.objects.empty())
        return std::nullopt;
    finding.message =
        fmt::format("the map has {}, {} and {}, and no port loads more than {}, {} and {}; nothing "
                    "else was checked",
                    counted(map.sectors.size(), "sector"), counted(map.walls.size(), "wall"),
                    counted(map.sprites.size(), "sprite"), most.sectors, most.walls, most.sprites);
    return finding;
}

} // namespace mw::lint
