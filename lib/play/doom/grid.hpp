#pragma once

#include "play/doom/blockmap.hpp"

#include <array>
#include <cstdint>
#include <memory>

namespace mw::doom {

class PlayMap;

// A point of the grid: its block's number times Grid::cells_per_block, and its place in the block.
using Cell = int;

// The sectors under a player's box at some cell.
struct Footprint {
    // The centre's first. Then those within Grid::blocking_radius, up to `blocking`; within
    // Grid::sure_radius, up to `sure`; and within Grid::support_radius, up to `count`.
    int first = 0;
    std::uint16_t blocking = 0;
    std::uint16_t sure = 0;
    std::uint16_t count = 0;
    // The skills on which a wall or a decoration is within the first two radii.
    std::uint8_t blocked_on = Thing::every_skill;
    std::uint8_t tight_on = Thing::every_skill;
};

// Points 8 apart, each worked out with its block when first asked for. Any true position is within
// 4 of one. So a box 4 smaller than the player's is blocked only where the player surely is, and
// one 4 larger finds every ledge that the player could stand on.
class Grid {
public:
    static constexpr int step = 8;
    static constexpr int across = Blocks::side / step;
    static constexpr int cells_per_block = across * across;
    static constexpr int blocking_radius = 12;
    static constexpr int sure_radius = 17; // Where this box fits, a player does without trying.
    static constexpr int support_radius = 20;

    explicit Grid(const PlayMap& play_map);

    static int block_of(Cell cell) { return static_cast<int>(unsigned(cell) / cells_per_block); }
    static int place_of(Cell cell) { return static_cast<int>(unsigned(cell) % cells_per_block); }

    Cell nearest(Vec2 point) const;
    Vec2 centre(Cell cell) const;
    // These are not for cells of the rim, which are all blocked.
    static Cell east_of(Cell cell) { return cell + (column_of(cell) == across - 1 ? wrap_x : 1); }
    static Cell west_of(Cell cell) { return cell - (column_of(cell) == 0 ? wrap_x : 1); }
    Cell north_of(Cell cell) const {
        return cell + (row_of(cell) == across - 1 ? wrap_y_ : across);
    }
    Cell south_of(Cell cell) const { return cell - (row_of(cell) == 0 ? wrap_y_ : across); }
    std::array<Cell, 4> beside(Cell cell) const {
        return {east_of(cell), north_of(cell), west_of(cell), south_of(cell)};
    }

    // Calls `visit(cell, centre)` for the cells of one block that lie in a box.
    template <typename Visit>
    void for_each_in(int block, const Bounds& box, Visit visit) const {
        const Vec2 corner = blocks_.corner(block);
        const Vec2 low = (box.low - corner) * (1.0 / step);
        const Vec2 high = (box.high - corner) * (1.0 / step);
        const int first_x = static_cast<int>(std::ceil(std::max(low.x, 0.0)));
        for (int y = static_cast<int>(std::ceil(std::max(low.y, 0.0))); y < across && y <= high.y;
             ++y)
            for (int x = first_x; x < across && x <= high.x; ++x)
                visit(block * cells_per_block + y * across + x,
                      corner + Vec2{double(x * step), double(y * step)});
    }
    template <typename Visit>
    void for_each_in(const Bounds& box, Visit visit) const {
        blocks_.for_each_in(box, [&](int block) { for_each_in(block, box, visit); });
    }

    const Footprint& footprint(Cell cell) const {
        const std::unique_ptr<Block>& block = built_[block_of(cell)];
        if (!block)
            build(block_of(cell));
        return (*block)[place_of(cell)];
    }
    // The first `count` of them. They last until another block is worked out.
    std::span<const int> sectors(const Footprint& footprint, int count) const {
        return {sectors_.data() + footprint.first, std::size_t(count)};
    }
    // Of a cell that is not blocked.
    int sector_of(Cell cell) const {
        const int first = footprint(cell).first;
        return sectors_[first];
    }
    // Of the blocks worked out so far, those with a cell that touches the sector.
    std::span<const int> blocks_of(int sector) const { return blocks_of_[sector]; }

private:
    using Block = std::array<Footprint, cells_per_block>;
    // The first of the three radii, 0 to 2, that reaches a sector; and the sector.
    using Contact = std::pair<int, int>;

    static constexpr int wrap_x = cells_per_block - (across - 1);
    static int column_of(Cell cell) { return place_of(cell) % across; }
    static int row_of(Cell cell) { return place_of(cell) / across; }

    void build(int block) const;
    void lay_line(int block, int line) const;
    void lay_obstacle(int block, int thing) const;
    void list_sectors(int block, int place, int centre_sector) const;

    const PlayMap& play_map_;
    const Blocks& blocks_;
    int wrap_y_;
    mutable std::vector<std::unique_ptr<Block>> built_;
    mutable int built_count_ = 0;
    mutable std::vector<int> sectors_;
    mutable std::vector<std::vector<int>> blocks_of_;
    mutable std::array<std::vector<Contact>, cells_per_block> contacts_; // Of the block in hand.
};

// A value for each cell, with room made a block at a time.
template <typename Value>
class CellMap {
public:
    explicit CellMap(const Blocks& blocks) : blocks_(blocks.count()) {}

    Value& operator[](Cell cell) {
        std::unique_ptr<Block>& block = blocks_[Grid::block_of(cell)];
        if (!block) {
            block = std::make_unique<Block>();
            used_.push_back(Grid::block_of(cell));
        }
        return (*block)[Grid::place_of(cell)];
    }
    Value get(Cell cell) const {
        const std::unique_ptr<Block>& block = blocks_[Grid::block_of(cell)];
        return block ? (*block)[Grid::place_of(cell)] : Value();
    }
    bool has_block(int block) const { return blocks_[block] != nullptr; }
    void clear() {
        for (const int block : used_)
            blocks_[block].reset();
        used_.clear();
    }

private:
    using Block = std::array<Value, Grid::cells_per_block>;

    std::vector<std::unique_ptr<Block>> blocks_;
    std::vector<int> used_;
};

} // namespace mw::doom
