#include "buildeng/map_records.hpp"

// Blood's MAP: a magic and a version; a header with the start and the counts; 128 bytes that give
// the sizes of the game's own records; the sky's offsets; version 7 records, each followed by one
// of the game's if its `extra` is positive; and a CRC-32. Most of it is scrambled.
namespace mw::build {
namespace {

constexpr std::size_t blood_header_size = 37;
constexpr std::size_t marker_offset = 22;
constexpr std::uint32_t matt = 0x7474614D; // The marker, which is also a key.
constexpr std::uint32_t matt_reversed = 0x4D617474;

Bytes unscrambled(ByteView bytes, std::uint32_t key) {
    Bytes plain(bytes.begin(), bytes.end());
    for (std::uint8_t& byte : plain)
        byte ^= key++;
    return plain;
}

struct BloodList {
    std::string_view what;
    std::size_t record_size;
    std::uint16_t count = 0;
    std::uint32_t key = 0;
    std::uint32_t extension_size = 0;
};

template <typename Record, typename Fields, typename Extra>
std::vector<Record> read_blood_list(ByteReader& in, Fields fields, const BloodList& list,
                                    Extra (*read_extra)(ByteView), std::map<int, Extra>& extras) {
    std::vector<Record> records(in.checked_count(list.count, list.record_size, list.what));
    for (int index = 0; Record & record : records) {
        const Bytes plain = unscrambled(in.take(list.record_size), list.key);
        ByteReader(plain).read_into(fields(record));
        if (record.extra > 0)
            extras.emplace_hint(extras.end(), index, read_extra(in.take(list.extension_size)));
        ++index;
    }
    return records;
}

Bytes read_blood_header(ByteReader& in) {
    const ByteView stored = in.take(blood_header_size);
    const std::uint32_t marker = ByteReader(stored).at(marker_offset).u32();
    if (marker == 0 || marker == matt || marker == matt_reversed)
        return {stored.begin(), stored.end()};
    return unscrambled(stored, matt);
}

} // namespace

Map read_blood_map(ByteReader in) {
    Map map;
    map.version = in.u16();
    if ((map.version & ~0xFF) != blood_map_version)
        in.fail("a Blood map of version {}.{}; only version 7 can be read", map.version >> 8,
                map.version & 0xFF);

    BloodList sectors{"sectors", sector_size};
    BloodList walls{"walls", wall_size};
    BloodList sprites{"sprites", sprite_size};
    const Bytes header_bytes = read_blood_header(in);
    ByteReader header(header_bytes);
    header.read_into(start_fields(map.start));
    const int sky_bits = header.u16();
    map.blood.visibility = header.i32();
    header.skip(sizeof matt);
    map.blood.parallax_type = header.u8();
    const std::uint32_t revision = header.u32();
    header.read_into(std::tie(sectors.count, walls.count, sprites.count));
    sectors.key = revision * sector_size;
    walls.key = sectors.key | matt;
    sprites.key = revision * sprite_size | matt;

    const Bytes sizes = unscrambled(in.take(128), walls.count);
    ByteReader(sizes).at(64).read_into(
        std::tie(sprites.extension_size, walls.extension_size, sectors.extension_size));
    if (sky_bits > 15)
        in.fail("the header is damaged: it gives the sky 2^{} tiles", sky_bits);
    const std::size_t sky_size = sizeof(std::int16_t) << sky_bits;
    const Bytes sky = unscrambled(in.take(sky_size), sky_size);
    for (ByteReader offsets(sky); !offsets.at_end();)
        map.blood.sky_offsets.push_back(offsets.i16());

    map.sectors =
        read_blood_list<Sector>(in, sector_fields, sectors, blood::read_xsector, map.blood.sectors);
    map.walls = read_blood_list<Wall>(in, wall_fields, walls, blood::read_xwall, map.blood.walls);
    map.sprites =
        read_blood_list<Sprite>(in, sprite_fields, sprites, blood::read_xsprite, map.blood.sprites);
    const std::uint32_t stored_crc = in.u32();
    if (stored_crc != crc32(in.at(0).take(in.size() - sizeof stored_crc)))
        in.fail("the checksum does not match, so Blood refuses the map");
    return map;
}

} // namespace mw::build
