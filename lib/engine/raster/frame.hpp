#pragma once

#include "engine/raster/owners.hpp"
#include "image/image.hpp"

namespace mw::raster {

// What a pixel holds until something paints it.
inline constexpr std::uint8_t unpainted = 255;

// The picture being drawn, in palette indices.
//
// Walls and sprites are fast to draw down a column, floors along a row. So the frame has a buffer
// in each layout and knows, for each block of 64 by 16 pixels, which of the two is current. A block
// is transposed only when it is asked for in the other layout: draw all walls, then all floors.
class Frame {
public:
    Frame(int width, int height);

    int width() const { return width_; }
    int height() const { return height_; }
    Region whole() const { return {0, width_, zeros_.data(), heights_.data()}; }

    // Makes every pixel unpainted, and ends the life of what scratch() holds.
    void clear();
    // The same, for a view that answers for every pixel: each must be painted solid or passed to
    // leave() before it is read. That saves a pass over the memory.
    void clear_lazily();
    // Says that nothing solid will be painted there.
    void leave(const Region& region);
    RowArena& scratch() { return scratch_; }

    // The pixels of `region` as [x][y], and as [y][x]. Each call invalidates earlier results.
    Pixels columns(const Region& region);
    Pixels rows(const Region& region);
    // Every pixel as [y][x]: the finished frame.
    Pixels finish();

    // Until it is given null, the frame tells `owners` what each view paints where.
    void report_to(Owners* owners) { owners_ = owners; }
    bool has_owners() const { return owners_ != nullptr; }
    // Says what covers a region.
    void claim(const Region& region, Owner owner) {
        if (owners_ != nullptr)
            owners_->claim(region, owner);
    }
    // Says what is painted next, with holes, over what is there.
    void paint_over(std::optional<Owner> owner) {
        if (owners_ != nullptr)
            owners_->paint_over(owner);
    }

    IndexedImage image();
    int count_unpainted(const Region& region);

private:
    enum class Layout : std::uint8_t { blank, columns, rows };

    Pixels pixels(Layout layout) const;
    Pixels arrange_for_owners(Layout layout, const Region& region);
    Pixels arrange(Layout layout, const Region& region);
    void arrange(Layout layout, int block_x, int first_block_y, int last_block_y);

    int width_;
    int height_;
    int blocks_across_;
    int blocks_down_;
    std::vector<Row> zeros_;
    std::vector<Row> heights_;
    bool lazy_ = false;
    std::vector<Layout> layouts_;
    std::unique_ptr<std::uint8_t[]> memory_;
    Pixels columns_{};
    Pixels rows_{};
    RowArena scratch_;
    Owners* owners_ = nullptr;
};

} // namespace mw::raster
