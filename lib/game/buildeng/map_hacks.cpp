#include "game/buildeng/map_hacks.hpp"

#include "base/md4.hpp"
#include "base/name.hpp"

#include <algorithm>

namespace mw::build {
namespace {

const script::def::MapInfo* info_on(std::string_view map_name, const Assets& assets) {
    const std::optional<Blob> map =
        assets.map_infos().empty() ? std::nullopt : assets.files().read(map_name);
    if (!map)
        return nullptr;
    const std::string md4 = md4_hex(map->bytes());
    for (const script::def::MapInfo& info : assets.map_infos())
        if (std::ranges::any_of(info.md4s, [&](const std::string& given) {
                return equal_ignoring_case(given, md4);
            }))
            return &info;
    return nullptr;
}

} // namespace

MapCompanions find_map_companions(std::string_view map_name, const Assets& assets,
                                  Findings& findings) {
    MapCompanions found{.art_name = std::string(map_name)};
    if (!assets.view().loads_map_hacks)
        return found;
    try {
        const script::def::MapInfo* info = info_on(map_name, assets);
        if (info != nullptr && !info->art.empty() &&
            !assets.files().find(map_art_name(map_name, 0)))
            found.art_name = info->art.substr(0, info->art.rfind('_')) + ".map";
        if (const auto beside =
                assets.files().read(fmt::format("{}.mhk", without_extension(map_name))))
            found.hacks = script::def::read_map_hack(*beside);
        else if (info != nullptr && info->hack)
            found.hacks = script::def::read_map_hack(info->hack->read());
    } catch (const Error& error) {
        findings.push_back(unreadable(error));
    }
    return found;
}

} // namespace mw::build
