#include "buildeng/tror.hpp"

#include <map>

namespace mw::build {

std::vector<Bunch> find_bunches(const Map& map) {
    std::map<int, Bunch> by_number;
    for (int sector = 0; sector < std::ssize(map.sectors); ++sector) {
        if (const auto number = bunch_of(map, sector, Side::floor))
            by_number[*number].above.push_back(sector);
        if (const auto number = bunch_of(map, sector, Side::ceiling))
            by_number[*number].below.push_back(sector);
    }
    std::vector<Bunch> bunches;
    for (auto& [number, bunch] : by_number) {
        bunch.number = number;
        bunches.push_back(std::move(bunch));
    }
    return bunches;
}

std::optional<int> bunch_of(const Map& map, int sector, Side side) {
    const Surface& surface = map.sectors[sector].surface(side);
    if (!has_tror(map) || !surface.has(Surface::tror))
        return std::nullopt;
    return surface.xpanning;
}

std::optional<int> tror_link(const Map& map, int wall, Side side) {
    const Wall& w = map.walls[wall];
    if (!has_tror(map) || !w.has(side == Side::ceiling ? Wall::tror_up : Wall::tror_down))
        return std::nullopt;
    return side == Side::ceiling ? w.lotag : w.extra;
}

int wall_tag(const Map& map, int wall) {
    return tror_link(map, wall, Side::ceiling) ? 0 : map.walls[wall].lotag;
}

} // namespace mw::build
