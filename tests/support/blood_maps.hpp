#pragma once

#include "base/byte_writer.hpp"
#include "base/bytes.hpp"
#include "buildeng/map_file.hpp"
#include "support/build_maps.hpp"

namespace mw::test {

// An extra record of `size` bytes. Each field is given by its first bit.
inline Bytes extra_record(std::size_t size, std::initializer_list<std::pair<int, int>> fields) {
    Bytes record(size);
    for (const auto& [first, value] : fields)
        for (int bit = 0; bit < 16; ++bit)
            if ((value >> bit & 1) != 0)
                record[(first + bit) / 8] |= 1 << (first + bit) % 8;
    return record;
}

inline Bytes record_of(const build::blood::XSector& s) {
    return extra_record(60,
                        {{32, s.data}, {48, s.tx}, {64, s.rx}, {183, s.key}, {186, s.is_pushed}});
}
inline Bytes record_of(const build::blood::XWall& w) {
    return extra_record(24,
                        {{32, w.data}, {48, w.tx}, {64, w.rx}, {130, w.key}, {133, w.is_pushed}});
}
inline Bytes record_of(const build::blood::XSprite& s) {
    return extra_record(56, {{32, s.tx},
                             {42, s.rx},
                             {96, s.dropped_item},
                             {107, s.key},
                             {110, s.is_pushed},
                             {124, s.absent_in_single_play},
                             {128, s.data1},
                             {144, s.data2},
                             {160, s.data3}});
}

// The map in Blood's format. Whatever has a positive `extra` or a record in `map.blood` gets one.
inline Bytes blood_file(build::Map map) {
    constexpr int revision = 3;
    const auto mark = [](auto& owners, const auto& extras) {
        for (const auto& [index, extra] : extras)
            owners[index].extra = 1;
    };
    mark(map.sectors, map.blood.sectors);
    mark(map.walls, map.blood.walls);
    mark(map.sprites, map.blood.sprites);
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
    sizes[64] = 56;
    sizes[68] = 24;
    sizes[72] = 60;
    scramble(sizes, map.walls.size());
    scramble(Bytes(2), 2); // The one offset of the sky.
    const auto write_list = [&](const auto& owners, auto& extras, int size, int key) {
        for (int index = 0, count = records.u16(); index < count; ++index) {
            scramble(records.take(size), key);
            if (owners[index].extra > 0)
                out.append(record_of(extras[index]));
        }
    };
    write_list(map.sectors, map.blood.sectors, 40, revision * 40);
    write_list(map.walls, map.blood.walls, 32, revision * 40 | 'M');
    write_list(map.sprites, map.blood.sprites, 44, revision * 44 | 'M');
    Bytes file = out.finish();
    out.append(file);
    out.u32(crc32(file));
    return out.finish();
}

// Returns its number.
inline int add_blood_sprite(build::Map& map, int type, const build::blood::XSprite& extra = {},
                            int room = 0, int status = 0) {
    const int index = static_cast<int>(map.sprites.size());
    add_sprite(map, 1, {room * 4096 + 512 + 128 * index, 1024}, type).statnum = status;
    map.blood.sprites[index] = extra;
    return index;
}

// Two rooms with a start and an exit switch.
inline build::Map blood_level() {
    build::Map map = row_of_rooms(2);
    add_blood_sprite(map, 1);
    add_blood_sprite(map, 21, {{.tx = 4, .is_pushed = true}});
    return map;
}

struct RffEntry {
    std::string name;
    std::string bytes;
    std::optional<int> id;
};

// Version 2, which is not scrambled.
inline std::string rff_of(const std::vector<RffEntry>& entries) {
    constexpr int header_size = 32;
    std::string contents;
    ByteWriter directory;
    for (const RffEntry& entry : entries) {
        const std::size_t dot = entry.name.find('.');
        directory.name("", 16);
        directory.u32(header_size + contents.size());
        directory.u32(entry.bytes.size());
        directory.name("", 8);
        directory.u8(entry.id ? 1 : 0);
        directory.name(entry.name.substr(dot + 1), 3);
        directory.name(entry.name.substr(0, dot), 8);
        directory.u32(entry.id.value_or(0));
        contents += entry.bytes;
    }
    ByteWriter out;
    out.append("RFF\x1A");
    out.u32(0x200);
    out.u32(header_size + contents.size());
    out.u32(entries.size());
    out.name("", 16);
    out.append(contents);
    out.append(directory.finish());
    return std::string(text_of(out.finish()));
}

inline std::string sfx_of(const std::string& samples) {
    return std::string(20, '\0') + samples + '\0';
}

} // namespace mw::test
