#include "shots/doom/places.hpp"

#include "play/doom/mod_rules.hpp"

#include <algorithm>
#include <climits>

namespace mw::shots {
namespace {

constexpr int index_square = 64;

std::pair<int, int> square_of(Vec2 point, int side) {
    return {static_cast<int>(std::floor(point.x / side)),
            static_cast<int>(std::floor(point.y / side))};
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

Places::Places(const doom::Level& stored, const doom::FoundMap& found)
    : stored_(stored), linked_(stored.map(), found, &stored.tree()) {
    if (stored.tree().subsectors.empty())
        return;
    if (linked_.can_be_played())
        play_through();
    note_moves();
    if (play_)
        add_spots_of_play();
    else
        add_likely_spots();
}

void Places::play_through() {
    doom::PlayRules rules = doom::rules_of_play(linked_.found);
    rules.with_blasts = false;
    try {
        auto play = std::make_unique<doom::Play>(linked_.map, linked_.links, linked_.tree,
                                                 linked_.triggers, std::move(rules));
        if (play->by_skills().empty())
            return;
        footing_ = std::make_unique<doom::Footing>(*play);
        play_ = std::move(play);
    } catch (const doom::TooMuchWork&) {
        // The places are then guessed.
    }
}

void Places::add(Vec2 at, int highest_feet, std::span<const int> sectors, bool is_sure) {
    if (underfoot_.empty() || !std::ranges::equal(underfoot_.back(), sectors))
        underfoot_.emplace_back(sectors.begin(), sectors.end());
    if (is_sure)
        spots_by_square_[square_of(at, index_square)].push_back(static_cast<int>(spots_.size()));
    spots_.push_back({at, highest_feet, static_cast<int>(underfoot_.size()) - 1, is_sure});
}

void Places::add_spots_of_play() {
    const doom::Grid& grid = play_->play_map().grid;
    const auto add_cell = [&](doom::Cell cell, int highest_feet, bool is_sure) {
        const doom::Footprint& footprint = grid.footprint(cell);
        add(grid.centre(cell), highest_feet, grid.sectors(footprint, footprint.sure), is_sure);
    };
    for (const doom::Cell cell : footing_->cells())
        add_cell(cell, footing_->feet_at(cell)->ceiling, true);
    const doom::Playthrough& hardest = play_->by_skills().front().playthrough;
    const std::span<const doom::Flood::Visit> visits = hardest.player().visits();
    for (int visit = 0; visit < std::ssize(visits); ++visit)
        if (const doom::Cell cell = visits[visit].cell;
            hardest.player().visit_at(cell) == visit && !footing_->feet_at(cell) &&
            (grid.footprint(cell).tight_on & hardest.skill()) == 0)
            add_cell(cell, visits[visit].z, footing_->cells().empty());
}

void Places::add_likely_spots() {
    constexpr double most_points = 1 << 20;
    const doom::NodeTree& tree = stored_.tree();
    const doom::Map& open = level(Movers::open).map();
    const doom::Reach& reach = linked_.reach;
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

void Places::note_moves() {
    auto& [unmoved, open, raised] = moved_;
    for (const doom::Pose& pose : linked_.poses) {
        if (play_ && !play_->comes_to(pose))
            continue;
        for (const auto& [sector, heights] : pose.moved) {
            const doom::Heights stored = stored_.map().sectors[sector].heights;
            doom::Heights& widest = open.try_emplace(sector, stored).first->second;
            widest = {std::min(widest.floor, heights.floor),
                      std::max(widest.ceiling, heights.ceiling)};
            doom::Heights& highest = raised.try_emplace(sector, stored).first->second;
            highest = {std::max(highest.floor, heights.floor), widest.ceiling};
        }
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
    auto last = chosen.end(); // Most spots follow one of their own square and floor.
    for (const Spot& spot : spots_) {
        if (only_sure && !spot.is_sure)
            continue;
        const auto [column, row] = square_of(spot.at, side);
        const int floor =
            by_sector ? sector_of(spot) : stored_.map().sectors[sector_of(spot)].heights.floor;
        if (const std::tuple key(row, column, floor); last == chosen.end() || last->first != key)
            last = chosen.try_emplace(key, &spot).first;
        if (off_centre(&spot) < off_centre(last->second))
            last->second = &spot;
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
    doom::Heights room = doom::any_height;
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
