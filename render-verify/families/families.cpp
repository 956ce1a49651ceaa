#include "families/families.hpp"

#include "base/name.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"
#include "families/build_maps.hpp"
#include "families/doom_maps.hpp"
#include "families/wolf_maps.hpp"
#include "options.hpp"

#include <fmt/ranges.h>

namespace mw::shots {
namespace {

struct FamilyRow {
    Family family;
    FindMaps* find;
};

// An input that holds maps of several families is taken for the first, unless --target says.
constexpr FamilyRow families[] = {
    {Family::wolf, find_wolf_maps},
    {Family::build, find_build_maps},
    {Family::doom, find_doom_maps},
};

void shorten_names(Collection& collection) {
    std::map<Name, int> uses;
    for (MapSource& map : collection.maps) {
        const std::vector<std::string_view> parts = split_words(map.name, "/");
        map.short_name = fmt::to_string(fmt::join(
            std::span(parts).last(std::min(parts.size(), collection.own_name_parts)), "/"));
        ++uses[Name(map.short_name)];
    }
    for (MapSource& map : collection.maps)
        map.has_namesake = uses[Name(map.short_name)] > 1;
}

void keep_only(Collection& collection, const std::string& name, const Archive& input) {
    std::vector<std::string> names;
    for (const MapSource& map : collection.maps)
        names.push_back(map.name);
    std::erase_if(collection.maps, [&](const MapSource& map) { return !is_named(map, name); });
    if (collection.maps.empty())
        fail(Origin{input.path().string()}, "it has no map {}, only {}{}", name, listed(names, 12),
             did_you_mean(name, names));
}

} // namespace

Collection find_maps(const cli::Arguments& arguments) {
    const Archive input = Archive::open_any(arguments.path(input_option));
    std::vector rows(std::begin(families), std::end(families));
    if (const Target* requested = arguments.requested_target())
        std::stable_partition(rows.begin(), rows.end(),
                              [&](FamilyRow row) { return row.family == requested->family; });
    for (const FamilyRow row : rows) {
        if (std::optional<Collection> found = row.find(input, arguments)) {
            shorten_names(*found);
            if (arguments.has(map_option))
                keep_only(*found, arguments.text(map_option), input);
            return std::move(*found);
        }
    }
    fail(Origin{input.path().string()}, "it holds no map");
}

bool is_named(const MapSource& map, std::string_view name) {
    for (const std::string_view spelling :
         {std::string_view(map.name), leaf_of(map.name), std::string_view(map.origin.name()),
          leaf_of(map.origin.name())})
        if (Name(spelling) == Name(name))
            return true;
    return false;
}

} // namespace mw::shots
