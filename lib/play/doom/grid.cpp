#include "play/doom/grid.hpp"

#include "play/doom/play_map.hpp"

namespace mw::doom {
namespace {

// A floor of 20,000 units square; docs/limits.md states it.
constexpr int most_grid_blocks = 25'000;

void stop_at(Footprint& footprint, double distance, int skills) {
    if (distance < Grid::blocking_radius)
        footprint.blocked_on |= skills;
    if (distance < Grid::sure_radius)
        footprint.tight_on |= skills;
}

} // namespace

Grid::Grid(const PlayMap& play_map)
    : play_map_(play_map), blocks_(play_map.blocks),
      wrap_y_(blocks_.columns() * cells_per_block - (across - 1) * across), built_(blocks_.count()),
      blocks_of_(play_map.map.sectors.size()) {}

Cell Grid::nearest(Vec2 point) const {
    const Vec2 shifted = point + Vec2{step / 2.0, step / 2.0};
    const int block = blocks_.at(shifted);
    const Vec2 place = (shifted - blocks_.corner(block)) * (1.0 / step);
    return block * cells_per_block +
           static_cast<int>(std::clamp(place.y, 0.0, across - 1.0)) * across +
           static_cast<int>(std::clamp(place.x, 0.0, across - 1.0));
}

Vec2 Grid::centre(Cell cell) const {
    return blocks_.corner(block_of(cell)) +
           Vec2{double(column_of(cell)), double(row_of(cell))} * step;
}

void Grid::build(int block) const {
    if (++built_count_ > most_grid_blocks)
        throw TooMuchWork();
    built_[block] = std::make_unique<Block>();
    if (blocks_.is_rim(block))
        return;
    Block& cells = *built_[block];
    cells.fill({.blocked_on = 0, .tight_on = 0});
    for (std::vector<Contact>& contacts : contacts_)
        contacts.clear();
    for (const int line : play_map_.lines_in(block))
        lay_line(block, line);
    for (const int thing : play_map_.solids_in(block))
        lay_obstacle(block, thing);

    const Vec2 corner = blocks_.corner(block);
    const Branch& branch =
        play_map_.tree.branch_holding({corner, corner + Vec2{1, 1} * Blocks::side});
    for (int place = 0; place < cells_per_block; ++place) {
        if (cells[place].blocked_on == Thing::every_skill)
            continue;
        // With no line close by, the cell before it is in the same sector.
        const int before = column_of(place) > 0 ? place - 1 : place - across;
        const bool is_alike = before >= 0 && cells[before].count > 0 &&
                              std::ranges::count(contacts_[place], 0, &Contact::first) == 0;
        const Vec2 at = corner + Vec2{double(column_of(place)), double(row_of(place))} * step;
        list_sectors(block, place,
                     is_alike ? sectors_[cells[before].first] : play_map_.sector_at(at, branch));
    }
}

void Grid::lay_line(int block, int line) const {
    const Segment segment = play_map_.segment(line);
    const bool is_solid = play_map_.is_solid(line);
    const bool is_wall = play_map_.blocks_way(line);
    const int front = play_map_.sector_of(line, 0);
    const int back = is_solid ? front : play_map_.sector_of(line, 1);
    play_map_.spend(cells_per_block);
    for_each_in(block, grown(segment.bounds(), support_radius), [&](Cell cell, Vec2 at) {
        const double distance = segment.box_distance(at);
        if (distance >= support_radius)
            return;
        if (is_wall) {
            stop_at((*built_[block])[place_of(cell)], distance, Thing::every_skill);
            return;
        }
        const int radius = distance < blocking_radius ? 0 : distance < sure_radius ? 1 : 2;
        contacts_[place_of(cell)].emplace_back(radius, front);
        contacts_[place_of(cell)].emplace_back(radius, back);
    });
}

void Grid::lay_obstacle(int block, int thing) const {
    const Body& body = play_map_.bodies[thing];
    const Thing& one = play_map_.map.things[thing];
    if (body.kind != Body::obstacle || play_map_.is_belt[play_map_.sector_at(one.position)])
        return;
    play_map_.spend(cells_per_block);
    for_each_in(block, box_about(one.position, body.radius + sure_radius), [&](Cell cell, Vec2 at) {
        const Vec2 apart = at - one.position;
        stop_at((*built_[block])[place_of(cell)],
                std::max(std::abs(apart.x), std::abs(apart.y)) - body.radius, one.skills);
    });
}

void Grid::list_sectors(int block, int place, int centre_sector) const {
    Block& cells = *built_[block];
    Footprint& footprint = cells[place];
    const auto first = std::ssize(sectors_);
    sectors_.push_back(centre_sector);
    std::uint16_t* const ends[] = {&footprint.blocking, &footprint.sure, &footprint.count};
    for (int radius = 0; radius < 3; ++radius) {
        for (const auto& [reached_by, sector] : contacts_[place])
            if (reached_by == radius &&
                std::find(sectors_.begin() + first, sectors_.end(), sector) == sectors_.end())
                sectors_.push_back(sector);
        *ends[radius] = static_cast<std::uint16_t>(std::ssize(sectors_) - first);
    }
    footprint.first = static_cast<int>(first);
    play_map_.spend(contacts_[place].size() * footprint.count);

    const std::span<const int> own = sectors(footprint, footprint.count);
    if (place > 0 && std::ranges::equal(own, sectors(cells[place - 1], cells[place - 1].count))) {
        footprint.first = cells[place - 1].first;
        sectors_.resize(first);
        return;
    }
    for (const int sector : own)
        if (blocks_of_[sector].empty() || blocks_of_[sector].back() != block)
            blocks_of_[sector].push_back(block);
}

} // namespace mw::doom
