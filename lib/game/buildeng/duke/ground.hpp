#pragma once

#include "buildeng/map.hpp"
#include "game/buildeng/assets.hpp"
#include "target/buildeng/duke_code.hpp"

namespace mw::build {

// What Duke3D's things stand on. It borrows the map, and follows its floors as they move.
class Ground {
public:
    Ground(const Map& map, const TileSet& tiles, const Assets& assets);

    // The floor alone. The sprite's sector must exist.
    int floor_under(const Sprite& sprite) const;
    // The floor, or a blocking sprite over it.
    int under(const Sprite& sprite) const;
    // Its z after the one tic that it falls for as it spawns.
    int after_falling(const Sprite& sprite) const;

private:
    std::vector<int> sectors_around(const Sprite& sprite) const;
    bool is_space(int sector, Side side) const;

    const Map& map_;
    const TileSet& tiles_;
    const DukeCode& code_;
    int gravity_;
    std::vector<std::vector<int>> sprites_by_sector_;
};

} // namespace mw::build
