#include "archive/grp.hpp"

#include "base/byte_writer.hpp"
#include "base/limits.hpp"

namespace mw {

bool is_grp(ByteView start) {
    return text_of(start).starts_with(grp_magic);
}

std::vector<Entry> read_grp_directory(ByteReader in) {
    if (!in.accept(grp_magic))
        in.fail("not a GRP: it does not start with {}", grp_magic);
    const std::size_t listed = in.checked_count(in.i32(), grp_record_size, "files");
    std::vector<Entry> entries(at_most(max_records, listed, "files", in.origin()));
    std::uint64_t offset = grp_record_size * (1 + entries.size());
    for (Entry& entry : entries) {
        entry = {in.name(grp_name_length), offset, in.u32()};
        check_extent(entry, in);
        offset += entry.size;
    }
    return entries;
}

Bytes write_grp_directory(std::span<const Entry> entries) {
    ByteWriter out;
    out.append(grp_magic);
    out.i32(entries.size());
    std::uint64_t contents = 0;
    for (const Entry& entry : entries) {
        out.name(entry.name, grp_name_length);
        out.u32(entry.size);
        contents += entry.size;
    }
    if (out.size() + contents > INT32_MAX)
        fail("the files come to {} bytes, and a GRP holds less than 2 GiB", contents);
    return out.finish();
}

} // namespace mw
