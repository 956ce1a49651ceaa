#pragma once

#include "base/byte_writer.hpp"
#include "base/bytes.hpp"
#include "buildeng/map_file.hpp"

namespace mw::test {

// The map in Blood's format. Each sector needs a positive `extra`.
inline Bytes blood_file(const build::Map& map) {
    constexpr int revision = 3;
    constexpr int sector_extension = 60;
    const Bytes plain = build::write_map(map);
    ByteReader records(plain);
    ByteWriter out;
    const auto scramble = [&](ByteView bytes, int key) {
        for (const std::uint8_t byte : bytes)
            out.u8(byte ^ key++);
    };
    out.append("BLM\x1A");
    out.u16(build::blood_map_version);
    ByteWriter header;
    records.skip(4);
    header.append(records.take(16));
    header.append(Bytes(6));
    header.append("Matt");
    header.u8(0);
    header.u32(revision);
    for (const std::size_t count : {map.sectors.size(), map.walls.size(), map.sprites.size()})
        header.u16(count);
    scramble(header.finish(), 'M');
    Bytes sizes(128);
    sizes[72] = sector_extension;
    scramble(sizes, map.walls.size());
    scramble(Bytes(2), 2); // The one offset of the sky.
    for (const auto& [size, key] :
         {std::pair{40, revision * 40}, {32, revision * 40 | 'M'}, {44, revision * 44 | 'M'}})
        for (int left = records.u16(); left > 0; --left) {
            scramble(records.take(size), key);
            if (size == 40)
                out.append(Bytes(sector_extension, 0xEE));
        }
    Bytes file = out.finish();
    out.append(file);
    out.u32(crc32(file));
    return out.finish();
}

} // namespace mw::test
