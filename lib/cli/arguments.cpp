#include "cli/arguments.hpp"

#include "base/name.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"

namespace mw::cli {

std::vector<std::string_view> target_names() {
    std::vector<std::string_view> names;
    for (const Target& target : all_targets())
        names.push_back(target.name);
    return names;
}

void Arguments::set(const Option& option, std::vector<std::string> values) {
    values_[option.name] = std::move(values);
}

std::span<const std::string> Arguments::texts(const Option& option) const {
    const auto found = values_.find(option.name);
    return found == values_.end() ? std::span<const std::string>() : found->second;
}

std::string Arguments::text(const Option& option) const {
    return has(option) ? texts(option).back() : "";
}

std::vector<Path> Arguments::paths(const Option& option) const {
    return {texts(option).begin(), texts(option).end()};
}

std::optional<int> Arguments::integer(const Option& option, int lowest, int highest) const {
    if (!has(option))
        return std::nullopt;
    const auto number = parse_number<int>(text(option));
    if (!number || *number < lowest || *number > highest)
        fail_usage(option.name, "{} takes a whole number from {} to {}, not {}", option.name,
                   lowest, highest, text(option));
    return number;
}

std::size_t Arguments::place_in(std::span<const std::string_view> names,
                                const Option& option) const {
    for (std::size_t place = 0; place < names.size(); ++place)
        if (equal_ignoring_case(names[place], text(option)))
            return place;
    fail_usage(option.name, "{} takes one of {}; not {}", option.name,
               listed(std::vector<std::string>(names.begin(), names.end())), text(option));
}

int Arguments::jobs() const {
    constexpr int most_threads = 512;
    return integer(jobs_option, 1, most_threads).value_or(std::min(core_count(), most_threads));
}

const Target* Arguments::requested_target() const {
    return has(target_option) ? &all_targets()[place_in(target_names(), target_option)] : nullptr;
}

} // namespace mw::cli
