#pragma once

#include "image/palette.hpp"
#include "voxel/space.hpp"

// KVX, Build's voxel format: mip levels, then a VGA palette. A level is its length, its size and
// its pivot; an offset for each x slice; a 16-bit offset within its slice for each column; then the
// columns' slabs from the top down, each a top z, a height, face bits and a colour for each voxel.
namespace mw::voxel {

inline constexpr int kvx_level_count = 5;
inline constexpr int slab_header_size = 3;

// An upright run of surface voxels.
struct Slab {
    int top = 0;
    std::uint8_t faces = 0; // Of namespace face: its open sides, and whether its ends are open.
    ByteView colours;       // From the top down. Never empty.

    int height() const { return static_cast<int>(colours.size()); }
    // The first z below it.
    int bottom() const { return top + height(); }
};

// The slabs at one x and y, from the top down. They lie within their level and do not overlap.
class Column {
public:
    class Iterator {
    public:
        explicit Iterator(const std::uint8_t* at) : at_(at) {}

        Slab operator*() const { return {at_[0], at_[2], {at_ + slab_header_size, at_[1]}}; }
        Iterator& operator++() {
            at_ += slab_header_size + at_[1];
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const std::uint8_t* at_;
    };

    explicit Column(ByteView slabs) : slabs_(slabs) {}

    Iterator begin() const { return Iterator(slabs_.data()); }
    Iterator end() const { return Iterator(slabs_.data() + slabs_.size()); }
    bool empty() const { return slabs_.empty(); }

private:
    ByteView slabs_;
};

// One mip level. Each is half the size of the one before, in the files of every known tool.
struct KvxLevel {
    Int3 size;
    Int3 pivot;                               // In pivot_steps.
    Bytes slabs;                              // As the file packs them.
    std::vector<std::uint32_t> column_starts; // Into `slabs`, x slowest; then their end.

    Column column(int x, int y) const {
        const std::uint32_t* start = &column_starts[std::size_t(x) * size.y + y];
        return Column({slabs.data() + start[0], slabs.data() + start[1]});
    }
    // Calls `visit` with each slab's top cell and the slab, in the file's order.
    template <typename Visit>
    void for_each_slab(Visit visit) const {
        for (int x = 0; x < size.x; ++x)
            for (int y = 0; y < size.y; ++y)
                for (const Slab slab : column(x, y))
                    visit(Int3{x, y, slab.top}, slab);
    }
    bool operator==(const KvxLevel&) const = default;
};

struct Kvx {
    std::vector<KvxLevel> levels; // From the finest. At least one.
    Palette palette;              // Software renderers ignore it, and use the game's.

    bool operator==(const Kvx&) const = default;
};

// Checks every offset and slab, so that columns can be walked without checks.
Kvx read_kvx(ByteReader in);
// Throws if a slice is too large for its 16-bit offsets.
Bytes write_kvx(const Kvx& kvx);

// The bytes of slabs in the level's fullest x slice.
std::size_t largest_slice(const KvxLevel& level);

} // namespace mw::voxel
