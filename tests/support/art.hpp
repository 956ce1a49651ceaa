#pragma once

#include "buildeng/art.hpp"
#include "support/property.hpp"

namespace mw::test {

// An ART file with a tile of one row for each string.
inline std::string art_of(int first, const std::vector<std::string>& rows,
                          build::TileAttributes attributes = {}) {
    build::ArtFile art{.stored_count = static_cast<int>(rows.size()), .first_tile = first};
    for (const std::string& row : rows)
        art.tiles.push_back(
            row.empty() ? build::Tile{}
                        : build::Tile{static_cast<int>(row.size()), 1, attributes, bytes_of(row)});
    return std::string(text_of(build::write_art(art)));
}

// One with empty slots of every shape, unknown bits, a junk count and perhaps a trailer.
inline Bytes any_art() {
    const Bytes pixels = any_bytes(64);
    build::ArtFile art{any_between(0, 1) == 1, any_between(-5, 5000), any_between(0, 9000)};
    art.tiles.resize(any_between(0, 5));
    for (build::Tile& tile : art.tiles) {
        tile = {any_between(0, 4), any_between(0, 4),
                build::TileAttributes::unpack(ByteReader(pixels).at(any_between(0, 60)).u32())};
        tile.pixels = ByteView(pixels).subspan(any_between(0, 48), tile.width * tile.height);
    }
    art.trailer = ByteView(pixels).first(any_between(0, 2));
    return build::write_art(art);
}

} // namespace mw::test
