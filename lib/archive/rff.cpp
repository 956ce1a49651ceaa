#include "archive/rff.hpp"

#include "base/limits.hpp"

#include <algorithm>

namespace mw {
namespace {

constexpr std::string_view rff_magic = "RFF\x1A";
constexpr std::size_t rff_record_size = 48;
constexpr std::size_t scrambled_length = 256;
constexpr std::uint8_t id_flag = 1;
constexpr std::uint8_t scrambled_flag = 16;

void unscramble(std::span<std::uint8_t> bytes, std::uint16_t key) {
    for (std::uint8_t& byte : bytes)
        byte ^= key++ >> 1;
}

Entry read_rff_record(ByteReader record) {
    Entry entry;
    record.skip(16);
    entry.offset = record.u32();
    entry.size = record.u32();
    record.skip(8);
    const std::uint8_t flags = record.u8();
    entry.scrambled = (flags & scrambled_flag) != 0;
    const std::string type = record.name(3);
    entry.name = record.name(8) + (type.empty() ? "" : '.' + type);
    if ((flags & id_flag) != 0)
        entry.id = record.i32();
    return entry;
}

} // namespace

bool is_rff(ByteView start) {
    return text_of(start).starts_with(rff_magic);
}

std::vector<Entry> read_rff_directory(ByteReader in) {
    if (!in.accept(rff_magic))
        in.fail("not an RFF: it does not start with RFF");
    const int minor = in.u8();
    const int major = in.u8();
    if (major != 2 && major != 3)
        in.fail("an RFF of version {}.{}; only versions 2 and 3 are known", major, minor);
    in.skip(2);
    const std::uint32_t directory_offset = in.u32();
    ByteReader stored = in.at(directory_offset);
    const std::size_t listed = stored.checked_count(in.u32(), rff_record_size, "files");
    std::vector<Entry> entries(at_most(max_records, listed, "files", in.origin()));

    Bytes directory(entries.size() * rff_record_size);
    stored.take_into(directory);
    if (major == 3)
        unscramble(directory, directory_offset * (1 + minor));
    ByteReader records(directory);
    for (Entry& entry : entries) {
        entry = read_rff_record(records.take(rff_record_size));
        check_extent(entry, in);
    }
    return entries;
}

Bytes unscramble_rff_file(ByteView stored) {
    Bytes plain(stored.begin(), stored.end());
    unscramble(std::span(plain).first(std::min(plain.size(), scrambled_length)), 0);
    return plain;
}

} // namespace mw
