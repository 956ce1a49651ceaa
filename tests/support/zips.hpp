#pragma once

#include "base/byte_writer.hpp"

// ZIPs laid out by hand, as other archivers write them.
namespace mw::test {

struct ZipEntry {
    std::string name;
    std::string text;
    std::uint16_t method = 0;
    std::string packed = text;
    std::uint32_t dos_time = 0x22A463C0; // 12:30 on 4 May 1997.
    std::uint32_t attributes = 0;
    std::string comment;
};

// With `lead` before it. Its offsets count from the start of that if `absolute` is set.
inline std::string zip_of(const std::vector<ZipEntry>& entries, const std::string& comment = "",
                          const std::string& lead = "", bool absolute = false) {
    const std::size_t uncounted = absolute ? 0 : lead.size();
    ByteWriter out;
    ByteWriter directory;
    out.append(lead);
    for (const ZipEntry& entry : entries) {
        const auto describe = [&](ByteWriter& header) {
            header.u16(20);
            header.u16(0);
            header.u16(entry.method);
            header.u32(entry.dos_time);
            header.u32(crc32(bytes_of(entry.text)));
            header.u32(entry.packed.size());
            header.u32(entry.text.size());
            header.u16(entry.name.size());
            header.u16(0);
        };
        directory.append("PK\1\2");
        directory.u16(20);
        describe(directory);
        directory.u16(entry.comment.size());
        directory.u32(0);
        directory.u32(entry.attributes);
        directory.u32(out.size() - uncounted);
        directory.append(entry.name + entry.comment);
        out.append("PK\3\4");
        describe(out);
        out.append(entry.name + entry.packed);
    }
    const std::size_t start = out.size();
    const std::size_t size = directory.size();
    out.append(directory.finish());
    out.name("PK\5\6", 8);
    out.u16(entries.size());
    out.u16(entries.size());
    out.u32(size);
    out.u32(start - uncounted);
    out.u16(comment.size());
    out.append(comment);
    return std::string(text_of(out.finish()));
}

} // namespace mw::test
