#pragma once

#include "buildeng/map.hpp"

#include <compare>
#include <map>

// Blood's room over room: a floor and a ceiling of tile 504 that a pair of markers links.
namespace mw::build::blood {

// The view through one side of a link is from the eye moved by the offset, starting in `sector`.
struct Link {
    int sector;
    double dx;
    double dy;
    double dz;

    auto operator<=>(const Link&) const = default;
};

// By sector and side. One pair of markers serves all the open surfaces that adjoin its own.
using Links = std::map<std::pair<int, Side>, Link>;

Links find_open_links(const Map& map);

} // namespace mw::build::blood
