#include "script/dehacked/values.hpp"

#include "base/name.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace mw::script::dehacked {

std::optional<LeadingNumber> leading_number(std::string_view text, bool as_in_c) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    const bool is_negative = text.starts_with('-');
    int base = 10;
    if (is_negative || text.starts_with('+')) {
        text.remove_prefix(1);
    } else if (as_in_c && text.size() > 2 && equal_ignoring_case(text.substr(0, 2), "0x")) {
        base = 16;
        text.remove_prefix(2);
    } else if (as_in_c && text.size() > 1 && text[0] == '0' && text[1] >= '0' && text[1] <= '7') {
        base = 8;
    }
    std::uint64_t size = UINT64_MAX;
    const char* const end = std::from_chars(text.data(), text.data() + text.size(), size, base).ptr;
    if (end == text.data())
        return std::nullopt;
    return LeadingNumber{static_cast<int>(is_negative ? 0 - size : size),
                         text.substr(end - text.data())};
}

std::optional<int> flag_named(std::string_view name, std::string_view names) {
    unsigned bit = 1;
    for (const std::string_view spellings : split_words(names)) {
        for (const std::string_view spelling : split_words(spellings, "/"))
            if (equal_ignoring_case(spelling, name))
                return static_cast<int>(bit);
        bit <<= 1;
    }
    return std::nullopt;
}

} // namespace mw::script::dehacked
