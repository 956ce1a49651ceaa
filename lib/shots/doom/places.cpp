#include "shots/doom/places.hpp"

#include "play/doom/mod_rules.hpp"
#include "play/doom/reach.hpp"
#include "play/doom/stroll.hpp"

#include <algorithm>
#include <climits>

namespace mw::shots {
namespace {

constexpr int index_square = 64;

std::pair<int, int> square_of(Vec2 point, int side) {
    return {static_cast<int>(std::floor(point.x / side)),
            static_cast<int>(std::floor(point.y / side))};
}

bool is_within_travels(const doom::Pose& pose, const doom::Travels& travels) {
    return std::ranges::all_of(pose.moved, [&](const auto& move) {
        const auto& [sector, heights] = move;
        return std::ranges::binary_search(travels[sector].floors, heights.floor) &&
               std::ranges::binary_search(travels[sector].ceilings, heights.ceiling);
    });
}

// The sectors under the middle and the corners of a player's square; none if one is in the void.
std::vector<int> sectors_under(const doom::Level& level, Vec2 at) {
    constexpr double radius = doom::player::radius - 1;
    std::vector<int> sectors;
    for (const Vec2 corner :
         {Vec2{}, {radius, radius}, {radius, -radius}, {-radius, radius}, {-radius, -radius}}) {
        const std::optional<int> sector = level.tree().sector_at(level.map(), at + corner);
        if (!sector)
            return {};
        if (std::ranges::count(sectors, *sector) == 0)
            sectors.push_back(*sector);
    }
    return sectors;
}

} // namespace

Places::Places(const doom::Level& stored, const doom::FoundMap& found) : stored_(stored) {
    const doom::Map& map = stored.map();
    if (stored.tree().subsectors.empty())
        return;
    doom::PlayRules rules = doom::rules_of_play(found);
    rules.with_blasts = false;
    const doom::MapLinks links(map);
    const auto triggers = find_triggers(map, links, rules.with_boom);
    std::vector<doom::Pose> poses = find_poses(map, found.name, links, triggers, rules.height_of);
    bool is_played = false;
    try {
        is_played =
            map.format == doom::MapFormat::doom && map.special_set == doom::SpecialSet::doom &&
            add_spots_of_play(doom::PlayMap(map, links, stored.tree(), triggers, rules), poses);
    } catch (const doom::TooMuchWork&) {
        spots_.clear();
        spots_by_square_.clear();
    }
    note_moves(poses);
    if (!is_played)
        add_likely_spots(links, triggers, poses);
}

void Places::add(Vec2 at, int highest_feet, std::span<const int> sectors, bool is_sure) {
    if (underfoot_.empty() || !std::ranges::equal(underfoot_.back(), sectors))
        underfoot_.emplace_back(sectors.begin(), sectors.end());
    if (is_sure)
        spots_by_square_[square_of(at, index_square)].push_back(static_cast<int>(spots_.size()));
    spots_.push_back({at, highest_feet, static_cast<int>(underfoot_.size()) - 1, is_sure});
}

bool Places::add_spots_of_play(const doom::PlayMap& play_map, std::vector<doom::Pose>& poses) {
    const doom::Map& map = stored_.map();
    if (play_map.starts.empty() ||
        !stored_.tree().sector_at(map, map.things[play_map.starts.back()].position))
        return false;
    const doom::Playthrough play(play_map, doom::Thing::hard);
    const std::vector<doom::Spot> strolled = doom::stroll(play);
    doom::CellMap<std::optional<int>> feet(play_map.blocks);
    for (const doom::Spot& spot : strolled)
        feet[spot.cell] = spot.z;

    const std::span<const doom::Flood::Visit> visits = play.player().visits();
    std::vector<std::pair<doom::Cell, int>>
        cells; // In order, so that neighbours share what is underfoot.
    for (int visit = 0; visit < std::ssize(visits); ++visit)
        if (play.player().visit_at(visits[visit].cell) == visit)
            cells.emplace_back(visits[visit].cell, visits[visit].z);
    std::ranges::sort(cells);
    for (const auto& [cell, z] : cells)
        if (const doom::Footprint& footprint = play_map.grid.footprint(cell);
            (footprint.tight_on & play.skill()) == 0)
            add(play_map.grid.centre(cell), feet.get(cell).value_or(z),
                play_map.grid.sectors(footprint, footprint.sure),
                feet.get(cell) || strolled.empty());
    std::erase_if(poses,
                  [&](const doom::Pose& pose) { return !is_within_travels(pose, play.travels()); });
    return true;
}

void Places::add_likely_spots(const doom::MapLinks& links, std::span<const doom::Trigger> triggers,
                              std::span<const doom::Pose> poses) {
    constexpr double most_points = 1 << 20;
    const doom::NodeTree& tree = stored_.tree();
    const doom::Map& open = level(Movers::open).map();
    const doom::Reach reach(stored_.map(), links, tree, triggers, poses);
    const std::vector<bool> is_reached = reach.reached([&](int number) {
        const doom::Linedef& line = open.lines[number];
        const doom::Sector& front = open.sectors[*open.sector_beside(line, 0)];
        const doom::Sector& back = open.sectors[*open.sector_beside(line, 1)];
        const bool is_scriptable = open.special_set == doom::SpecialSet::hexen &&
                                   !(front.tags.empty() && back.tags.empty());
        return !line.has(doom::Linedef::impassable) &&
               (is_scriptable ||
                front.heights.shared_with(back.heights).size() >= doom::player::height);
    });
    Bounds bounds;
    for (const doom::Seg& seg : tree.segs)
        bounds.add(seg.start);
    double step = 16;
    while ((bounds.size().x / step + 1) * (bounds.size().y / step + 1) > most_points)
        step *= 2;
    const Vec2 corner{std::floor(bounds.low.x / step) * step + 8,
                      std::floor(bounds.low.y / step) * step + 8};
    for (int row = 0; corner.y + row * step < bounds.high.y; ++row)
        for (int column = 0; corner.x + column * step < bounds.high.x; ++column) {
            const Vec2 at = corner + Vec2{column * step, row * step};
            const doom::Seg& seg = tree.segs_of(*tree.subsector_at(at)).front();
            if (is_reached[reach.areas().area_of(doom::face_of(seg.line, seg.side))])
                if (const std::vector<int> sectors = sectors_under(stored_, at); !sectors.empty())
                    add(at, INT_MAX, sectors, true);
        }
}

void Places::note_moves(std::span<const doom::Pose> poses) {
    auto& [unmoved, open, raised] = moved_;
    for (const doom::Pose& pose : poses)
        for (const auto& [sector, heights] : pose.moved) {
            const doom::Heights stored = stored_.map().sectors[sector].heights;
            doom::Heights& widest = open.try_emplace(sector, stored).first->second;
            widest = {std::min(widest.floor, heights.floor),
                      std::max(widest.ceiling, heights.ceiling)};
            doom::Heights& highest = raised.try_emplace(sector, stored).first->second;
            highest = {std::max(highest.floor, heights.floor), widest.ceiling};
        }
    const auto is_as_stored = [&](const auto& move) {
        return move.second == stored_.map().sectors[move.first].heights;
    };
    std::erase_if(open, is_as_stored);
    std::erase_if(raised, is_as_stored);
    if (!open.empty())
        positions_.push_back(Movers::open);
    if (std::ranges::any_of(raised, [&](const auto& move) {
            return move.second.floor > stored_.map().sectors[move.first].heights.floor;
        }))
        positions_.push_back(Movers::raised);
}

const doom::Level& Places::level(Movers movers) const {
    if (moved(movers).empty())
        return stored_;
    return levels_[static_cast<int>(movers)].get([&] {
        doom::Level level = stored_;
        for (const auto& [sector, heights] : moved(movers))
            level.move(sector, heights);
        return level;
    });
}

bool Places::are_alike(Movers a, Movers b, std::span<const int> sectors) const {
    const doom::Map& first = level(a).map();
    const doom::Map& second = level(b).map();
    return std::ranges::all_of(sectors, [&](int sector) {
        return first.sectors[sector].heights == second.sectors[sector].heights;
    });
}

std::vector<const Spot*> Places::thinned(int side, bool by_sector, bool only_sure) const {
    const auto off_centre = [&](const Spot* spot) {
        const auto [column, row] = square_of(spot->at, side);
        return length(spot->at - Vec2{(column + 0.5) * side, (row + 0.5) * side}) +
               (underfoot_[spot->underfoot].size() > 1 ? side : 0) + (spot->is_sure ? 0 : 2 * side);
    };
    std::map<std::tuple<int, int, int>, const Spot*> chosen;
    for (const Spot& spot : spots_) {
        if (only_sure && !spot.is_sure)
            continue;
        const auto [column, row] = square_of(spot.at, side);
        const int floor =
            by_sector ? sector_of(spot) : stored_.map().sectors[sector_of(spot)].heights.floor;
        const Spot*& best = chosen[{row, column, floor}];
        if (best == nullptr || off_centre(&spot) < off_centre(best))
            best = &spot;
    }
    std::vector<const Spot*> spots(chosen.size());
    std::ranges::transform(chosen, spots.begin(), [](const auto& entry) { return entry.second; });
    return spots;
}

std::vector<const Spot*> Places::around(Vec2 point, int reach) const {
    const Bounds box{point - Vec2{1, 1} * reach, point + Vec2{1, 1} * reach};
    const auto [first_column, first_row] = square_of(box.low, index_square);
    const auto [last_column, last_row] = square_of(box.high, index_square);
    std::vector<const Spot*> near;
    for (int column = first_column; column <= last_column; ++column)
        for (int row = first_row; row <= last_row; ++row)
            if (const auto square = spots_by_square_.find({column, row});
                square != spots_by_square_.end())
                for (const int spot : square->second)
                    if (box.holds(spots_[spot].at))
                        near.push_back(&spots_[spot]);
    return near;
}

std::optional<int> Places::eye_height(const doom::Level& level, const Spot& spot, int lift) const {
    doom::Heights room{INT16_MIN, INT16_MAX};
    for (const int sector : underfoot_[spot.underfoot])
        room = room.shared_with(level.map().sectors[sector].heights);
    const int eye = room.floor + doom::player::eye_height + lift;
    // Under fake water, the engine draws another view than we do.
    const doom::Heights drawn = level.sector(sector_of(spot)).heights();
    if (room.size() < doom::player::height || room.floor > spot.highest_feet ||
        eye <= drawn.floor || eye >= drawn.ceiling)
        return std::nullopt;
    return eye;
}

} // namespace mw::shots
