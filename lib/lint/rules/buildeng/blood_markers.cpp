#include "lint/rules/any_game.hpp"
#include "lint/rules/buildeng/checks.hpp"
#include "target/buildeng/blood_types.hpp"

#include <map>

// Blood's starts, the markers that its sectors move by, and the links between rooms over rooms.
namespace mw::lint {
namespace {

using build::blood::extra_of;

constexpr Rule marker_missing{
    "marker-missing", Severity::warning, "A Blood sector lacks the marker that it works by.",
    "A teleporter needs a destination, and the game quits when one without is worked, which is an "
    "error. A slide needs an off and an on marker, a rotation an axis, and a path sector a path "
    "marker whose data1 is its data. Set the sector's type again in the editor, which makes them."};

constexpr Rule link_unpaired{
    "link-unpaired", Severity::error, "A link between rooms in Blood has no other end.",
    "An upper link needs a lower one with the same data1, and a stack wall another wall with the "
    "same data. The game quits as the map loads, or when something passes through; for a lower "
    "link, which nothing may ever reach, it is a warning. Correct the number, or add the other "
    "end."};

constexpr Rule stack_half_open{
    "stack-half-open", Severity::error, "A see-through floor in Blood lies over a solid ceiling.",
    "If the floor of an upper link's sector has tile 504, so must the ceiling of the lower link's, "
    "or the game quits as the map loads. Give both that tile, or neither."};

constexpr Rule too_many_openings{
    "too-many-openings", Severity::warning,
    "A Blood map has more mirrors and openings than the game has room for.",
    "It holds 16, and an opening between rooms counts as two. The rest show no view."};

constexpr int most_openings = 16;

void check_start_marker(MapCheck& check) {
    const build::Map& map = check.map;
    const auto is_start = [&](const auto& row) {
        const int type = map.sprites[row.first].lotag;
        return (type == blood::sprite::start && row.second.data1 == 0) ||
               type == blood::sprite::bloodbath_start;
    };
    if (!map.has_sector(map.start.sectnum) && std::ranges::none_of(map.blood.sprites, is_start))
        check.report(no_player_start, {},
                     "there is no start marker for the first player, and the editor's start is in "
                     "no sector; place a sprite of type 1 with data1 0");
}

class Markers {
public:
    explicit Markers(const build::Map& map) {
        for (const int index : indexes_of(map.sprites)) {
            const build::Sprite& sprite = map.sprites[index];
            if (sprite.statnum == blood::status::marker)
                owned_.emplace(sprite.owner, sprite.lotag);
            if (const auto* extra = extra_of(map.blood.sprites, index);
                extra != nullptr && sprite.lotag == blood::sprite::path_marker)
                path_ids_.insert(extra->data1);
        }
    }

    // What a sector of that type lacks, or nothing.
    std::string lacked_by(int sector, int type, int data) const {
        const auto lacks = [&](int marker) { return !owned_.contains({sector, marker}); };
        if (type == blood::sector::teleporter && lacks(blood::sprite::teleport_destination))
            return "is a teleporter without a destination, so the game quits when it is worked";
        if (is_among(type, blood::sector::slides) &&
            (lacks(blood::sprite::off_marker) || lacks(blood::sprite::on_marker)))
            return "slides but lacks its off or on marker, so it moves by some other sprite";
        if (is_among(type, blood::sector::rotations) && lacks(blood::sprite::axis))
            return "rotates but has no axis marker, so it turns round some other sprite";
        if (type == blood::sector::path && !path_ids_.contains(data))
            return fmt::format("follows a path, but no path marker has data1 {}, so it stays",
                               data);
        return "";
    }

private:
    std::set<std::pair<int, int>> owned_; // By sector, then type.
    std::set<int> path_ids_;
};

void check_markers(MapCheck& check) {
    const Markers markers(check.map);
    for (const auto& [index, extra] : check.map.blood.sectors) {
        const int type = check.map.sectors[index].lotag;
        if (const std::string fault = markers.lacked_by(index, type, extra.data); !fault.empty())
            check.report(marker_missing, {the_sector(index)}, "{}; add the marker", fault)
                .severity =
                error_if(type == blood::sector::teleporter && (extra.is_worked || extra.rx != 0));
    }
}

// Returns how many openings they make.
int check_links(MapCheck& check) {
    const build::Map& map = check.map;
    std::map<int, int> uppers; // By sector: of several in one, the last counts.
    std::map<int, int> lowers;
    std::set<int> upper_ids;
    std::map<int, int> lower_by_id;
    for (const auto& [index, extra] : map.blood.sprites) {
        const build::Sprite& sprite = map.sprites[index];
        if (map.has_sector(sprite.sectnum) && is_among(sprite.lotag, blood::sprite::upper_links)) {
            uppers[sprite.sectnum] = index;
            upper_ids.insert(extra.data1);
        } else if (map.has_sector(sprite.sectnum) &&
                   is_among(sprite.lotag, blood::sprite::lower_links)) {
            lowers[sprite.sectnum] = index;
            lower_by_id[extra.data1] = index;
        }
    }
    for (const auto& [sector, index] : lowers)
        if (const int id = map.blood.sprites.at(index).data1; !upper_ids.contains(id))
            check
                .report(link_unpaired, {the_sprite(index)},
                        "is a lower link, and no upper link has its data1, {}", id)
                .severity = Severity::warning;
    int openings = 0;
    for (const auto& [sector, index] : uppers) {
        const int id = map.blood.sprites.at(index).data1;
        const auto lower = lower_by_id.find(id);
        if (lower == lower_by_id.end()) {
            check.report(link_unpaired, {the_sprite(index)},
                         "is an upper link, and no lower link has its data1, {}", id);
        } else if (map.sectors[sector].floor.picnum == blood::mirror_tile) {
            ++openings;
            if (const int below = map.sprites[lower->second].sectnum;
                map.sectors[below].ceiling.picnum != blood::mirror_tile)
                check.report(
                    stack_half_open,
                    {the_sector(sector), the_sector(below), the_sprite(index),
                     the_sprite(lower->second)},
                    "opens on sector {}, whose ceiling is not tile 504, so the game quits; "
                    "give it that tile",
                    below);
        }
    }
    return openings;
}

// Returns how many mirrors and stack walls there are.
int check_stack_walls(MapCheck& check) {
    const build::Map& map = check.map;
    std::map<int, int> walls_by_data;
    for (const auto& [index, extra] : map.blood.walls)
        ++walls_by_data[extra.data];
    int views = std::ranges::count(map.walls, blood::mirror_tile, &build::Wall::picnum);
    for (const auto& [index, extra] : map.blood.walls) {
        const build::Wall& wall = map.walls[index];
        if (wall.lotag != blood::wall::stack || wall.overpicnum != blood::mirror_tile)
            continue;
        views += int(wall.picnum != blood::mirror_tile);
        if (walls_by_data[extra.data] == 1)
            check.report(link_unpaired, {the_wall(index)},
                         "is a stack wall, and no other wall has its data, {}, so the game quits",
                         extra.data);
    }
    return views;
}

void check_blood_markers(MapCheck& check) {
    if (!check.map.is_blood())
        return;
    check_start_marker(check);
    check_markers(check);
    const int openings = check_links(check);
    if (const int views = 2 * openings + check_stack_walls(check); views > most_openings)
        check.report_over(too_many_openings, "mirrors", views,
                          fmt::format("mirrors and openings take {} places of {}, so the last show "
                                      "no view; remove some",
                                      views, most_openings));
}

constexpr const Rule* blood_marker_rules[] = {&no_player_start, &marker_missing, &link_unpaired,
                                              &stack_half_open, &too_many_openings};

} // namespace

const BuildChecks blood_marker_checks{
    {"Blood: starts, markers and stacks", blood_marker_rules}, check_blood_markers, &blood_game};

} // namespace mw::lint
