#include "voxel/kvx.hpp"

#include "base/byte_writer.hpp"
#include "image/palette.hpp"

#include <algorithm>

namespace mw::voxel {
namespace {

constexpr std::size_t level_header_size = 24;
constexpr std::size_t max_levels = 16;
constexpr int max_pivot = max_distance * pivot_steps;

std::size_t offset_tables_size(Int3 size) {
    return std::size_t(size.x + 1) * 4 + std::size_t(size.x) * (size.y + 1) * 2;
}

// Reads one level, whose number its errors give.
class LevelReader {
public:
    LevelReader(ByteReader in, std::size_t number) : in_(in), number_(number) {}

    KvxLevel read() {
        read_header();
        const std::size_t tables = in_.position();
        const std::size_t tables_size = offset_tables_size(level_.size);
        if (tables_size > in_.remaining())
            in_.fail("mip level {} is too short for its {} by {} columns", number_, level_.size.x,
                     level_.size.y);
        ByteReader slice_offsets = in_.section(std::size_t(level_.size.x + 1) * 4);
        ByteReader column_offsets = in_.section(tables_size - slice_offsets.remaining());

        level_.slabs.reserve(in_.remaining());
        level_.column_starts.reserve(std::size_t(level_.size.x) * level_.size.y + 1);
        for (int x = 0; x < level_.size.x; ++x)
            read_slice(x, tables + slice_offsets.u32(), column_offsets);
        level_.column_starts.push_back(level_.slabs.size());
        return std::move(level_);
    }

private:
    void read_header() {
        Int3& size = level_.size;
        Int3& pivot = level_.pivot;
        in_.read_into(std::tie(size.x, size.y, size.z, pivot.x, pivot.y, pivot.z));
        require_sane_size(size, in_.origin(), fmt::format("mip level {}", number_));
        if (std::max({pivot.x, pivot.y, pivot.z}) > max_pivot ||
            std::min({pivot.x, pivot.y, pivot.z}) < -max_pivot)
            in_.fail("mip level {}: the pivot {} is impossibly far away", number_,
                     describe_pivot(pivot));
    }

    void read_slice(int x, std::size_t slice, ByteReader& column_offsets) {
        // Unsigned, unlike in Build: models for other engines use the whole range.
        std::size_t start = slice + column_offsets.u16();
        if (start < in_.position() || start - in_.position() > in_.remaining())
            in_.fail("mip level {}: the offset of slice x={} is out of order or range", number_, x);
        in_.skip(start - in_.position());

        const ByteView slabs = ByteReader(in_).rest();
        const std::size_t first = start;
        for (int y = 0; y < level_.size.y; ++y) {
            const std::size_t end = slice + column_offsets.u16();
            if (end < start || end - first > slabs.size())
                in_.fail("mip level {}: the end of column x={} y={} is out of order or range",
                         number_, x, y);
            level_.column_starts.push_back(level_.slabs.size() + start - first);
            check_column(slabs.subspan(start - first, end - start), start, x, y);
            start = end;
        }
        const ByteView used = in_.take(start - first);
        level_.slabs.insert(level_.slabs.end(), used.begin(), used.end());
    }

    const char* fault_of(ByteView slab, int free_from) const {
        if (slab.size() < slab_header_size || slab.size() - slab_header_size < slab[1])
            return "runs past the end of its column";
        if (slab[1] == 0)
            return "has no height";
        if (slab[0] < free_from)
            return "overlaps the slab above it";
        return slab[0] + slab[1] > level_.size.z ? "reaches below the model" : nullptr;
    }

    void check_column(ByteView column, std::size_t offset, int x, int y) const {
        int free_from = 0;
        for (std::size_t at = 0, slab = 0; at < column.size(); ++slab) {
            if (const char* fault = fault_of(column.subspan(at), free_from))
                throw Error(in_.origin(),
                            fmt::format("mip level {}: slab {} of column x={} y={} {}", number_,
                                        slab, x, y, fault),
                            offset + at);
            free_from = column[at] + column[at + 1];
            at += slab_header_size + column[at + 1];
        }
    }

    ByteReader in_;
    std::size_t number_;
    KvxLevel level_;
};

void write_level(ByteWriter& out, const KvxLevel& level) {
    const auto& [size, pivot, slabs, starts] = level;
    const std::size_t tables_size = offset_tables_size(size);
    out.u32(level_header_size + tables_size + slabs.size());
    out.write_from(std::tie(size.x, size.y, size.z, pivot.x, pivot.y, pivot.z));
    for (int x = 0; x <= size.x; ++x)
        out.u32(tables_size + starts[std::size_t(x) * size.y]);

    std::vector<std::uint16_t> offsets(size.y + 1);
    for (int x = 0; x < size.x; ++x) {
        const std::uint32_t* slice = &starts[std::size_t(x) * size.y];
        for (int y = 0; y <= size.y; ++y)
            offsets[y] = slice[y] - slice[0];
        out.append({reinterpret_cast<const std::uint8_t*>(offsets.data()), offsets.size() * 2});
    }
    out.append(slabs);
}

} // namespace

Kvx read_kvx(ByteReader in) {
    Kvx kvx;
    do {
        const std::size_t number = kvx.levels.size();
        if (number == max_levels)
            in.fail("there are more than {} mip levels", max_levels);
        if (in.remaining() < 4 + level_header_size + palette_bytes)
            in.fail("the file is too short for mip level {} and a palette", number);
        const std::size_t length = in.u32();
        const std::size_t room = in.remaining() - palette_bytes;
        if (length < level_header_size || length > room)
            in.fail("mip level {} claims {} bytes, and {} are left before the palette; the file is "
                    "cut off or is not a KVX",
                    number, length, room);
        kvx.levels.push_back(LevelReader(in.section(length), number).read());
    } while (in.remaining() > palette_bytes);
    kvx.palette = read_vga_or_rgb_palette(in);
    return kvx;
}

Bytes write_kvx(const Kvx& kvx) {
    ByteWriter out;
    for (const KvxLevel& level : kvx.levels) {
        if (const std::size_t slice = largest_slice(level); slice > UINT16_MAX)
            fail("one x slice needs {} bytes of slabs, and a KVX holds {}", slice, UINT16_MAX);
        write_level(out, level);
    }
    out.append(write_vga_palette(kvx.palette));
    return out.finish();
}

std::size_t largest_slice(const KvxLevel& level) {
    const std::vector<std::uint32_t>& starts = level.column_starts;
    const std::size_t depth = level.size.y;
    std::uint32_t largest = 0;
    for (int x = 0; x < level.size.x; ++x)
        largest = std::max(largest, starts[(x + 1) * depth] - starts[x * depth]);
    return largest;
}

} // namespace mw::voxel
