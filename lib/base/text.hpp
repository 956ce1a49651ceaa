#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mw {

std::string_view trim(std::string_view text);

// The lines of a text file without their endings (LF, CRLF or CR) or a leading byte-order mark.
std::vector<std::string_view> split_lines(std::string_view text);

// The non-empty runs between any of the separators.
std::vector<std::string_view> split_words(std::string_view text,
                                          std::string_view separators = " \t");

// The number that the whole of `text` spells in decimal, if it does and the type can hold it.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

// Each %XX as its byte. Any other % stands for itself.
std::string percent_decoded(std::string_view text);

// "1 map", "2 maps"; `plural` is for nouns that need more than an s.
std::string counted(std::size_t count, std::string_view noun, std::string_view plural = {});

// "a, b, c", or past the limit "a, b and 7 more".
std::string listed(std::span<const std::string> items, std::size_t limit = SIZE_MAX);

// The length of the character that `text` starts with, or 0 if that is not fit to print.
std::size_t printable_length(std::string_view text);

// Users' bytes as one line of UTF-8 that cannot drive a terminal: control characters other than
// tab, and bytes that are not UTF-8, become \xNN.
std::string printable(std::string_view text);

} // namespace mw
