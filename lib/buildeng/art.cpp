#include "buildeng/art.hpp"

#include "base/byte_writer.hpp"
#include "base/limits.hpp"

#include <algorithm>

namespace mw::build {
namespace {

constexpr std::string_view buildart_magic = "BUILDART";

} // namespace

TileAttributes TileAttributes::unpack(std::uint32_t word) {
    return {.frames = static_cast<int>(word & 63),
            .mode = static_cast<AnimationMode>(word >> 6 & 3),
            .xoffset = static_cast<std::int8_t>(word >> 8),
            .yoffset = static_cast<std::int8_t>(word >> 16),
            .speed = static_cast<int>(word >> 24 & 15),
            .game_bits = static_cast<int>(word >> 28)};
}

std::uint32_t TileAttributes::pack() const {
    return (frames & 63U) | static_cast<unsigned>(mode) << 6 | (xoffset & 255U) << 8 |
           (yoffset & 255U) << 16 | (speed & 15U) << 24 | (game_bits & 15U) << 28;
}

int TileAttributes::frame_at(std::uint32_t clock) const {
    if (frames == 0 || mode == AnimationMode::none)
        return 0;
    const std::uint32_t step = clock >> speed;
    if (mode == AnimationMode::oscillate) {
        const int phase = static_cast<int>(step % (2 * frames));
        return std::min(phase, 2 * frames - phase);
    }
    const int phase = static_cast<int>(step % (frames + 1));
    return mode == AnimationMode::forward ? phase : -phase;
}

ArtFile read_art(ByteReader in) {
    ArtFile art;
    art.buildart = in.accept(buildart_magic);
    if (const std::int32_t version = in.i32(); version != 1)
        in.fail("not an ART file: its version reads {}, not 1", version);
    art.stored_count = in.i32();
    art.first_tile = in.i32();
    const std::int64_t last_tile = in.i32();
    if (art.first_tile < 0 || last_tile + 1 < art.first_tile || last_tile > INT16_MAX)
        in.fail("damaged: it claims tiles {} to {}", art.first_tile, last_tile);

    art.tiles.resize(in.checked_count(last_tile - art.first_tile + 1, 8, "tiles"));
    for (Tile& tile : art.tiles)
        tile.width = in.i16();
    for (Tile& tile : art.tiles)
        tile.height = in.i16();
    for (Tile& tile : art.tiles)
        tile.attributes = TileAttributes::unpack(in.u32());
    int number = art.first_tile;
    for (Tile& tile : art.tiles) {
        if (tile.width < 0 || tile.height < 0)
            in.fail("damaged: tile {} is {}x{}", number, tile.width, tile.height);
        const std::size_t area = std::size_t(tile.width) * tile.height;
        if (area > in.remaining())
            in.fail("cut off inside tile {}, which is {}x{}", number, tile.width, tile.height);
        tile.pixels = in.take(area);
        ++number;
    }
    art.trailer = read_trailer(in);
    return art;
}

Bytes write_art(const ArtFile& art) {
    ByteWriter out;
    if (art.buildart)
        out.append(buildart_magic);
    out.i32(1);
    out.i32(art.stored_count);
    out.i32(art.first_tile);
    out.i32(art.first_tile + std::ssize(art.tiles) - 1);
    for (const Tile& tile : art.tiles)
        out.i16(tile.width);
    for (const Tile& tile : art.tiles)
        out.i16(tile.height);
    for (const Tile& tile : art.tiles)
        out.u32(tile.attributes.pack());
    for (const Tile& tile : art.tiles)
        out.append(tile.pixels);
    out.append(art.trailer);
    return out.finish();
}

} // namespace mw::build
