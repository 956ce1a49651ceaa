#include "doom/map_info/map_info.hpp"

namespace mw::doom {

std::optional<LumpName> LevelEntry::sky() const {
    const auto found = names.find(is_umapinfos ? "skytexture" : "sky1");
    return found != names.end() ? std::optional(found->second.written.name()) : std::nullopt;
}

const LevelEntry* MapInfo::entry(LumpName map) const {
    const auto found = entries.find(map);
    return found != entries.end() ? &found->second : nullptr;
}

MapInfo read_map_infos(std::span<const Wad> wads, bool with_mapinfo, UmapinfoDialect dialect) {
    MapInfo info;
    for (const Wad& wad : wads) {
        // Of the three, ZDoom reads only the first that a file has.
        LumpName kind = "UMAPINFO";
        for (const LumpName name : {"MAPINFO", "ZMAPINFO"})
            if (with_mapinfo && wad.find(name, {Section::global}) != nullptr)
                kind = name;
        for (const Lump& lump : wad.lumps()) {
            if (lump.name != kind || lump.section != Section::global)
                continue;
            if (kind == "UMAPINFO")
                read_umapinfo(lump, dialect, info);
            else
                read_mapinfo(lump, wads, info);
        }
    }
    return info;
}

} // namespace mw::doom
