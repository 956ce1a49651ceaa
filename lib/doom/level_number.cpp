#include "doom/level_number.hpp"

#include "base/text.hpp"

namespace mw::doom {

LumpName LevelNumber::name() const {
    return std::string_view(episode ? fmt::format("E{}M{}", *episode, map)
                                    : fmt::format("MAP{:02}", map));
}

std::optional<LevelNumber> level_number(LumpName name) {
    const std::vector<std::string_view> parts = split_words(name.text(), "EMAP");
    if (parts.empty())
        return std::nullopt;
    const LevelNumber number{parts.size() > 1 ? parse_number<int>(parts.front()) : std::nullopt,
                             parse_number<int>(parts.back()).value_or(0)};
    return number.name() == name ? std::optional(number) : std::nullopt;
}

} // namespace mw::doom
