#include "base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

namespace mw {

std::size_t printable_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80)
        return (lead >= ' ' && lead != 0x7F) || lead == '\t' ? 1 : 0;
    const std::size_t length = std::countl_one(lead);
    if (length < 2 || length > 4 || length > text.size())
        return 0;
    char32_t code = lead & (0x7FU >> length);
    for (const char next : text.substr(1, length - 1)) {
        if ((next & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (next & 0x3F);
    }
    // Two-byte codes below 0xA0 are overlong or the C1 controls.
    constexpr char32_t lowest[] = {0xA0, 0x800, 0x10000};
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= lowest[length - 2] && code <= 0x10FFFF && !surrogate ? length : 0;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string_view> split_lines(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark))
        text.remove_prefix(byte_order_mark.size());
    const char ending = text.find('\n') == text.npos ? '\r' : '\n';
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find(ending));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        lines.push_back(line.substr(0, line.find_last_not_of('\r') + 1));
    }
    return lines;
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words;
    for (std::size_t end = 0;;) {
        const std::size_t start = text.find_first_not_of(separators, end);
        if (start == std::string_view::npos)
            return words;
        end = text.find_first_of(separators, start);
        words.push_back(text.substr(start, end - start));
    }
}

std::string percent_decoded(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const char* const start = text.data();
        std::uint8_t byte = 0;
        const bool is_escape = text.size() >= 3 && text[0] == '%' &&
                               std::from_chars(start + 1, start + 3, byte, 16).ptr == start + 3;
        plain += is_escape ? static_cast<char>(byte) : text[0];
        text.remove_prefix(is_escape ? 3 : 1);
    }
    return plain;
}

std::string counted(std::size_t count, std::string_view noun, std::string_view plural) {
    if (count == 1)
        return fmt::format("1 {}", noun);
    return plural.empty() ? fmt::format("{} {}s", count, noun)
                          : fmt::format("{} {}", count, plural);
}

std::string listed(std::span<const std::string> items, std::size_t limit) {
    if (items.size() <= limit)
        return fmt::format("{}", fmt::join(items, ", "));
    return fmt::format("{} and {} more", fmt::join(items.first(limit), ", "), items.size() - limit);
}

std::string printable(std::string_view text) {
    std::string safe;
    safe.reserve(text.size());
    while (!text.empty()) {
        const std::size_t length = printable_length(text);
        if (length > 0)
            safe += text.substr(0, length);
        else
            safe += fmt::format("\\x{:02X}", static_cast<unsigned char>(text[0]));
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return safe;
}

} // namespace mw
