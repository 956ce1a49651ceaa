#include "archive/wad.hpp"

#include "base/byte_writer.hpp"
#include "base/limits.hpp"

namespace mw {

bool is_wad(ByteView start) {
    return text_of(start).starts_with("IWAD") || text_of(start).starts_with("PWAD");
}

std::vector<Entry> read_wad_directory(ByteReader in) {
    if (!in.accept("IWAD") && !in.accept("PWAD"))
        in.fail("not a WAD: it does not start with IWAD or PWAD");
    const std::int32_t count = in.i32();
    ByteReader directory = in.at(in.u32());
    const std::size_t listed = directory.checked_count(count, 16, "lumps");
    std::vector<Entry> lumps(at_most(max_records, listed, "lumps", in.origin()));
    for (Entry& lump : lumps) {
        const std::uint32_t offset = directory.u32();
        lump.size = directory.u32();
        lump.name = directory.name(lump_name_length);
        lump.offset = lump.size == 0 ? 0 : offset; // Editors leave anything in a marker's offset.
        check_extent(lump, directory);
    }
    return lumps;
}

Bytes write_pwad(std::span<const LumpView> lumps) {
    constexpr std::size_t header_size = 12;
    ByteWriter directory;
    std::uint64_t offset = header_size;
    for (const LumpView& lump : lumps) {
        directory.u32(offset);
        directory.u32(lump.bytes.size());
        directory.name(lump.name, lump_name_length);
        offset += lump.bytes.size();
    }
    if (offset + directory.size() > INT32_MAX)
        fail("the lumps come to {} bytes, and a WAD holds less than 2 GiB", offset);

    ByteWriter out;
    out.reserve(offset + directory.size());
    out.append("PWAD");
    out.i32(lumps.size());
    out.i32(offset);
    for (const LumpView& lump : lumps)
        out.append(lump.bytes);
    out.append(directory.finish());
    return out.finish();
}

} // namespace mw
