#pragma once

#include "base/error.hpp"
#include "base/name.hpp"
#include "base/text.hpp"

#include <string>
#include <vector>

namespace mw {

// The row of a table that a user names, in any letter case. Throws, listing the names, if there is
// none.
template <typename Rows>
const auto& named_row(const Rows& rows, std::string_view name, std::string_view noun,
                      std::string_view plural) {
    std::vector<std::string> names;
    for (const auto& row : rows) {
        if (equal_ignoring_case(row.name, name))
            return row;
        names.emplace_back(row.name);
    }
    fail_usage(fmt::format("--{}", noun), "there is no {} {}; the {} are {}", noun, name, plural,
               listed(names));
}

} // namespace mw
