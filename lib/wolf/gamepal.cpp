#include "wolf/gamepal.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"

namespace mw::wolf {
namespace {

std::string without_c_comments(std::string_view text) {
    std::string code;
    while (!text.empty()) {
        const std::string_view end = text.starts_with("//")   ? "\n"
                                     : text.starts_with("/*") ? "*/"
                                                              : "";
        const std::size_t length =
            end.empty() ? 1 : std::min(text.find(end, 2), text.size()) + end.size();
        code += end.empty() ? text.front() : ' ';
        text.remove_prefix(std::min(length, text.size()));
    }
    return code;
}

} // namespace

std::optional<Palette> read_palette_include(const Blob& file) {
    if (file.text().find("RGB") == std::string_view::npos ||
        file.text().find('\0') != std::string_view::npos)
        return std::nullopt;
    const std::string code = without_c_comments(bounded_text(file));
    const std::vector<std::string_view> words = split_words(code, "(), \t\r\n");
    Bytes parts;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (!words[at].ends_with("RGB")) // A byte-order mark may come first.
            continue;
        for (std::size_t part = at + 1; part <= at + 3; ++part) {
            const auto value =
                part < words.size() ? parse_number<std::uint8_t>(words[part]) : std::nullopt;
            if (!value)
                fail(file.origin(), "colour {} should be RGB(r, g, b), each from 0 to 63",
                     parts.size() / 3);
            parts.push_back(*value);
        }
    }
    if (parts.size() != palette_bytes)
        fail(file.origin(), "it holds {}, and a game's palette has 256",
             counted(parts.size() / 3, "colour"));
    ByteReader in(parts);
    return read_vga_or_rgb_palette(in);
}

std::optional<Palette> read_gamepal_object(ByteReader in) {
    // An OMF file is a run of records: a type, a length, and that many bytes.
    constexpr std::uint8_t header_record = 0x80;
    constexpr std::uint8_t data_record = 0xA0;
    constexpr std::size_t record_start = 3;
    constexpr std::size_t segment_and_offset = 3;
    constexpr std::size_t checksum = 1;
    if (in.at_end() || ByteReader(in).u8() != header_record)
        return std::nullopt;
    while (in.remaining() >= record_start) {
        const std::uint8_t type = in.u8();
        const std::size_t length = in.u16();
        if (length > in.remaining())
            break;
        ByteReader record = in.section(length);
        if (type == data_record && length == segment_and_offset + palette_bytes + checksum) {
            record.skip(segment_and_offset);
            return read_vga_palette(record);
        }
    }
    return std::nullopt;
}

} // namespace mw::wolf
