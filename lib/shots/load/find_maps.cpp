#include "shots/load/find_maps.hpp"

#include "shots/load/families.hpp"

#include <algorithm>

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

} // namespace

MapList find_maps(const Path& input, const ModOptions& options, bool with_sprites) {
    const Archive archive = Archive::open_any(input);
    std::vector rows(std::begin(families), std::end(families));
    if (options.target != nullptr)
        std::stable_partition(rows.begin(), rows.end(),
                              [&](FamilyRow row) { return row.family == options.target->family; });
    for (const FamilyRow row : rows)
        if (std::optional<MapList> found = row.find(archive, options, with_sprites))
            return std::move(*found);
    fail(Origin{input.string()}, "it holds no map");
}

} // namespace mw::shots
