#include "doom/map_info/umapinfo_scanner.hpp"

#include "base/name.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace mw::doom {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view decimal_digits = "0123456789";

bool starts_with_any(std::string_view text, std::string_view letters) {
    return !text.empty() && letters.find(text[0]) != letters.npos;
}

std::size_t end_of_run(std::string_view text, std::string_view letters, std::size_t from) {
    return std::min(text.find_first_not_of(letters, from), text.size());
}

void skip_space_and_comments(std::string_view& rest) {
    for (;;) {
        rest.remove_prefix(end_of_run(rest, " \t\r\n\0"sv, 0));
        if (rest.starts_with("//"))
            rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
        else if (rest.starts_with("/*"))
            rest.remove_prefix(std::min(rest.find("*/", 2), rest.size() - 2) + 2);
        else
            return;
    }
}

// With its opening quote.
std::size_t string_length(std::string_view text) {
    std::size_t end = 1;
    while (end < text.size() && text[end] != '"')
        end += text[end] == '\\' ? 2 : 1;
    return std::min(end, text.size());
}

std::size_t sign_length(std::string_view text) {
    return starts_with_any(text, "+-") ? 1 : 0;
}

int base_of(std::string_view digits) {
    if (digits.starts_with("0x") || digits.starts_with("0X"))
        return 16;
    return digits.starts_with('0') ? 8 : 10;
}

// Its length, which is 0 if no number starts here, and whether it is whole.
std::pair<std::size_t, bool> number_at(std::string_view text) {
    const std::size_t start = sign_length(text);
    const int base = base_of(text.substr(start));
    const std::size_t end = base == 16 ? end_of_run(text, "0123456789abcdefABCDEF", start + 2)
                                       : end_of_run(text, decimal_digits.substr(0, base), start);
    if (text.substr(end).starts_with('.'))
        if (const std::size_t longer = end_of_run(text, decimal_digits, end + 1);
            longer > start + 1)
            return {longer, false};
    return {end > start ? end : 0, true};
}

} // namespace

UmapinfoToken scan_umapinfo(std::string_view& rest) {
    using Kind = UmapinfoToken::Kind;
    constexpr std::string_view word_letters =
        "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const auto take = [&](std::size_t length) {
        const std::string_view taken = rest.substr(0, length);
        rest.remove_prefix(taken.size());
        return taken;
    };
    skip_space_and_comments(rest);
    if (rest.empty())
        return {Kind::end, rest};
    if (rest[0] == '"') {
        const std::string_view string = take(string_length(rest)).substr(1);
        take(1);
        return {Kind::string, string};
    }
    if (const auto [length, is_whole] = number_at(rest); length > 0)
        return {is_whole ? Kind::integer : Kind::fraction, take(length)};
    if (!starts_with_any(rest, word_letters))
        return {Kind::symbol, take(1)};
    const std::string_view word = take(end_of_run(rest, word_letters, 0));
    const bool is_boolean = equal_ignoring_case(word, "true") || equal_ignoring_case(word, "false");
    return {is_boolean ? Kind::boolean : Kind::word, word};
}

int value_of(const UmapinfoToken& integer) {
    std::string_view digits = integer.text.substr(sign_length(integer.text));
    const int base = base_of(digits);
    digits.remove_prefix(base == 16 ? 2 : 0);
    int value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    return integer.text.starts_with('-') ? -value : value;
}

} // namespace mw::doom
