#include "doom/map_lumps.hpp"

#include "doom/pk3.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

bool is_binary_map_part(const Lump& lump) {
    static const NameSet parts{"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",     "SSECTORS",
                               "NODES",  "SECTORS",  "REJECT",   "BLOCKMAP", "BEHAVIOR", "SCRIPTS"};
    return parts.contains(lump.name);
}

bool is_gl_node_part(const Lump& lump) {
    return lump.name.text().starts_with("GL_");
}

// The map whose marker is the first of `rest`, if it is one.
std::optional<MapLumps> map_at(std::span<const Lump> rest) {
    const LumpName second = rest[1].name;
    if (second == "TEXTMAP") {
        // Without an ENDMAP of its own, the map must not swallow the next one.
        const auto end = std::find_if(rest.begin() + 2, rest.end(), [](const Lump& lump) {
            return lump.name == "ENDMAP" || lump.name == "TEXTMAP";
        });
        const bool closed = end != rest.end() && end->name == "ENDMAP";
        return MapLumps{MapFormat::udmf, rest.first(closed ? end - rest.begin() + 1 : 2)};
    }
    if (second != "THINGS" && second != "LINEDEFS")
        return std::nullopt;
    auto end = std::find_if_not(rest.begin() + 1, rest.end(), is_binary_map_part);
    end = std::find_if_not(end, rest.end(), is_gl_node_part);
    MapLumps map{MapFormat::doom, {rest.begin(), end}, nullptr, rest};
    if (map.find("BEHAVIOR") != nullptr)
        map.format = MapFormat::hexen;
    return map;
}

} // namespace

LumpName MapLumps::name() const {
    return file != nullptr ? *map_named_by(file->path()) : lumps.front().name;
}

const Lump* MapLumps::find(LumpName lump) const {
    const auto parts = lumps.subspan(1);
    const auto found = std::ranges::find(parts, lump, &Lump::name);
    return found == parts.end() ? nullptr : &*found;
}

const Lump& MapLumps::require(LumpName lump) const {
    const Lump* found = find(lump);
    if (found == nullptr)
        fail(origin(), "the map has no {} lump", lump);
    return *found;
}

std::vector<MapLumps> find_maps(const Wad& wad) {
    std::vector<MapLumps> maps;
    if (wad.is_pk3()) {
        for (const Lump& file : wad.lumps())
            if (const auto map = map_in_file(file))
                maps.push_back(*map);
        return maps;
    }
    for (std::span<const Lump> rest = wad.lumps(); rest.size() > 1;) {
        const auto map = map_at(rest);
        if (map)
            maps.push_back(*map);
        rest = rest.subspan(map ? map->lumps.size() : 1);
    }
    return maps;
}

std::vector<MapLumps> find_maps_anywhere(const Wad& wad) {
    if (!wad.is_pk3())
        return find_maps(wad);
    std::vector<MapLumps> maps;
    for (const Lump& file : wad.lumps())
        if (has_extension(file.file->entry().stored_path, ".wad") &&
            (map_named_by(file.path()) || is_wad(file.head())))
            std::ranges::copy(find_maps(file.file->as_wad()), back_inserter(maps));
    return maps;
}

std::optional<MapLumps> map_in_file(const Lump& file) {
    if (!map_named_by(file.path()))
        return std::nullopt;
    const std::vector<MapLumps> maps = find_maps(file.file->as_wad());
    if (maps.empty())
        return std::nullopt;
    return MapLumps{maps.front().format, maps.front().lumps, &file, maps.front().onward};
}

std::map<LumpName, MapLumps> played_maps(std::span<const Wad> wads) {
    std::map<LumpName, MapLumps> played;
    for (const Wad& wad : wads)
        for (const MapLumps& map : find_maps(wad))
            played[map.name()] = map;
    return played;
}

} // namespace mw::doom
