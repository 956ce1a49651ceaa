#include "game/buildeng/turned_tiles.hpp"

namespace mw::build {
namespace {

void add_turned(TileSet& turned, int number, const Tile& tile) {
    if (tile.empty() || !turned[number].empty())
        return;
    Bytes columns;
    columns.reserve(tile.pixels.size());
    for (int y = 0; y < tile.height; ++y)
        for (int x = tile.width - 1; x >= 0; --x)
            columns.push_back(tile.pixels[std::size_t(x) * tile.height + y]);
    const Blob pixels({}, std::move(columns));
    turned.set(number, {tile.height, tile.width, tile.attributes, pixels.bytes()});
    turned.keep(pixels);
}

} // namespace

TileSet turn_wall_tiles(const Map& map, const TileSet& tiles) {
    TileSet turned;
    for (const Wall& wall : map.walls) {
        if (!wall.has(Wall::rotate))
            continue;
        for (const int first : {wall.picnum, wall.overpicnum}) {
            const TileAttributes& animation = tiles[first].attributes;
            const int step = animation.mode == AnimationMode::backward ? -1 : 1;
            for (int frame = 0; frame <= animation.frames; ++frame)
                add_turned(turned, first + step * frame, tiles[first + step * frame]);
        }
    }
    return turned;
}

} // namespace mw::build
