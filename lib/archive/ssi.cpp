#include "archive/ssi.hpp"

#include "base/limits.hpp"

#include <algorithm>
#include <optional>

namespace mw {
namespace {

constexpr std::size_t ssi_record_size = 121;
constexpr std::size_t ssi_name_length = 12;

// Moves past the header and gives its file count, if it is an SSI's.
std::optional<std::int32_t> read_ssi_header(ByteReader& in) {
    if (in.remaining() < 8)
        return std::nullopt;
    const std::int32_t version = in.i32();
    const std::int32_t count = in.i32();
    if ((version != 1 && version != 2) || count <= 0)
        return std::nullopt;
    std::vector<std::size_t> widths{32, 70, 70, 70};
    if (version == 2)
        widths.insert(widths.begin() + 1, ssi_name_length);
    for (const std::size_t width : widths) {
        if (in.remaining() <= width)
            return std::nullopt;
        const std::size_t length = in.u8();
        const std::string_view field = text_of(in.take(width));
        if (length > width || field.find_first_not_of('\0', length) != field.npos)
            return std::nullopt;
    }
    return count;
}

} // namespace

bool is_ssi(ByteView start) {
    ByteReader in(start);
    return read_ssi_header(in).has_value();
}

std::vector<Entry> read_ssi_directory(ByteReader in) {
    const std::optional<std::int32_t> count = read_ssi_header(in);
    if (!count)
        in.fail("not an SSI: its header is not one");
    const std::size_t listed = in.checked_count(*count, ssi_record_size, "files");
    std::vector<Entry> entries(at_most(max_records, listed, "files", in.origin()));
    std::uint64_t offset = in.position() + entries.size() * ssi_record_size;
    for (Entry& entry : entries) {
        ByteReader record = in.section(ssi_record_size);
        const std::size_t length = record.u8();
        entry = {record.name(ssi_name_length).substr(0, length), offset, record.u32()};
        check_extent(entry, in);
        offset += entry.size;
    }
    return entries;
}

} // namespace mw
