#pragma once

#include "base/system.hpp"
#include "cli/option.hpp"
#include "target/target.hpp"

#include <map>

namespace mw::cli {

// What --target takes, in the order of all_targets().
std::vector<std::string_view> target_names();

// What the command line and the project file gave for a command's options. Every accessor throws a
// usage error that names the option if the value does not suit it.
class Arguments {
public:
    void set(const Option& option, std::vector<std::string> values);

    bool has(const Option& option) const { return !texts(option).empty(); }
    std::span<const std::string> texts(const Option& option) const;
    // Empty if the option was not given.
    std::string text(const Option& option) const;
    Path path(const Option& option) const { return text(option); }
    std::vector<Path> paths(const Option& option) const;
    std::optional<int> integer(const Option& option, int lowest, int highest) const;

    // The enumerator whose place in `names` the value has, ignoring case.
    template <typename Enum>
    std::optional<Enum> choice(const Option& option,
                               std::span<const std::string_view> names) const {
        return has(option) ? std::optional(static_cast<Enum>(place_in(names, option)))
                           : std::nullopt;
    }

    int jobs() const;
    // Null if none was named.
    const Target* requested_target() const;
    const Target& target(Family family) const { return choose_target(family, requested_target()); }

private:
    std::size_t place_in(std::span<const std::string_view> names, const Option& option) const;

    std::map<std::string_view, std::vector<std::string>> values_;
};

} // namespace mw::cli
