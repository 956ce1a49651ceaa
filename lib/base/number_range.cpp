#include "base/number_range.hpp"

#include "base/text.hpp"

namespace mw {

std::optional<NumberRange> parse_range(std::string_view text) {
    const std::size_t dash = text.find('-');
    const int first = parse_number<int>(trim(text.substr(0, dash))).value_or(-1);
    const int last =
        dash == text.npos ? first : parse_number<int>(trim(text.substr(dash + 1))).value_or(-1);
    if (first < 0 || last < first)
        return std::nullopt;
    return NumberRange{first, last};
}

} // namespace mw
