#include "archive/zip/layout.hpp"

#include "archive/zip.hpp"
#include "base/byte_reader.hpp"

namespace mw {
namespace {

constexpr int stored_method = 0;
constexpr int deflate_method = 8;
constexpr std::size_t locator_size = 20;

void read_directory_row(ByteReader& row, ZipLayout& layout) {
    row.skip(20);
    const std::uint32_t size = row.u32();
    const std::size_t name_length = row.u16();
    const std::size_t more = std::size_t{row.u16()} + row.u16(); // Extra fields and a comment.
    row.skip(8);
    const std::uint32_t offset = row.u32();
    const std::string name(text_of(row.take(name_length)));
    row.skip(more);
    if (size == 0)
        return;
    if (offset == UINT32_MAX)
        return layout.zip64.push_back(name);

    ByteReader local = row.at(std::int64_t{offset} + 8);
    const int method = local.u16();
    local.skip(12);
    const std::uint32_t local_size = local.u32();
    if (method != stored_method && method != deflate_method)
        layout.not_deflated.push_back(name);
    else if (local_size == UINT32_MAX)
        layout.zip64.push_back(name);
    else if (local_size == 0)
        layout.streamed.push_back(name);
}

} // namespace

ZipLayout read_zip_layout(const Blob& zip) {
    ZipLayout layout{.has_prefix = !is_zip(zip.bytes())};
    const std::size_t end = zip.text().rfind("PK\5\6");
    if (layout.has_prefix || end == std::string_view::npos)
        return layout;
    ByteReader record = ByteReader(zip).at(end + 10);
    const int count = record.u16();
    record.skip(4);
    const std::uint32_t directory = record.u32();
    const bool has_locator =
        end >= locator_size && zip.text().substr(end - locator_size).starts_with("PK\6\7");
    layout.has_zip64_directory = has_locator && (count == UINT16_MAX || directory == UINT32_MAX);
    if (!layout.has_zip64_directory)
        for (ByteReader row = record.at(directory); row.accept("PK\1\2");)
            read_directory_row(row, layout);
    return layout;
}

} // namespace mw
