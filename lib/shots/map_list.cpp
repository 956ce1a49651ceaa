#include "shots/map_list.hpp"

#include "base/name.hpp"
#include "base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

namespace mw::shots {

void shorten_names(std::span<MapSource> maps, std::size_t own_parts) {
    std::map<Name, int> uses;
    for (MapSource& map : maps) {
        const std::vector<std::string_view> parts = split_words(map.name, "/");
        map.short_name = fmt::to_string(
            fmt::join(std::span(parts).last(std::min(parts.size(), own_parts)), "/"));
        ++uses[Name(map.short_name)];
    }
    for (MapSource& map : maps)
        map.has_namesake = uses[Name(map.short_name)] > 1;
}

std::unique_ptr<MapRenderer> load_renderer(const MapSource& source, Findings& findings) {
    try {
        return source.load(findings);
    } catch (const Error& error) {
        findings.push_back(unreadable(error));
        return nullptr;
    }
}

bool is_named(const MapSource& map, std::string_view name) {
    const std::array<std::string_view, 5> spellings{map.name, map.short_name, leaf_of(map.name),
                                                    map.origin.name(), leaf_of(map.origin.name())};
    return std::ranges::any_of(spellings, [wanted = Name(name)](std::string_view spelling) {
        return Name(spelling) == wanted;
    });
}

std::vector<std::string> names_of(std::span<const MapSource> maps) {
    std::vector<std::string> names(maps.size());
    std::ranges::transform(maps, names.begin(), &MapSource::name);
    return names;
}

} // namespace mw::shots
