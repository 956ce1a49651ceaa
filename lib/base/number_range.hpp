#pragma once

#include <optional>
#include <string_view>

namespace mw {

// Both ends are included.
struct NumberRange {
    int first = 0;
    int last = 0;
};

// "256-511", or "7" for a range of one. Nothing if the text is neither, or the range runs
// backwards.
std::optional<NumberRange> parse_range(std::string_view text);

} // namespace mw
