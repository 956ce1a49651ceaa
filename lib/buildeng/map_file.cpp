#include "buildeng/map_file.hpp"

#include "base/byte_writer.hpp"
#include "base/limits.hpp"
#include "buildeng/map_records.hpp"

namespace mw::build {
namespace {

template <typename Record, typename Fields>
void write_list(ByteWriter& out, const std::vector<Record>& records, Fields fields) {
    out.u16(records.size());
    for (const Record& record : records)
        out.write_from(fields(record));
}

constexpr std::string_view blood_magic = "BLM\x1A";

constexpr bool is_known_version(std::int32_t version) {
    return version >= 5 && version <= 9;
}

} // namespace

bool starts_like_map(ByteReader in) {
    return in.accept(blood_magic) || (in.remaining() >= 4 && is_known_version(in.i32()));
}

Map read_map(ByteReader in) {
    if (in.accept(blood_magic))
        return read_blood_map(in);
    Map map;
    map.version = in.i32();
    if (!is_known_version(map.version))
        in.at(0).fail("not a Build map of version 5 to 9: its version reads {}", map.version);
    in.read_into(start_fields(map.start));
    if (map.version < 7) {
        read_old_lists(in, map);
    } else {
        map.sectors = read_list<Sector>(in, sector_fields, sector_size, "sectors");
        map.walls = read_list<Wall>(in, wall_fields, wall_size, "walls");
        map.sprites = read_list<Sprite>(in, sprite_fields, sprite_size, "sprites");
    }
    const ByteView trailer = read_trailer(in);
    map.trailer.assign(trailer.begin(), trailer.end());
    return map;
}

bool can_write(const Map& map) {
    return map.version >= 7 && !map.is_blood();
}

Bytes write_map(const Map& map) {
    if (!can_write(map))
        fail("only maps of version 7, 8 and 9 can be written");
    ByteWriter out;
    out.i32(map.version);
    out.write_from(start_fields(map.start));
    write_list(out, map.sectors, sector_fields);
    write_list(out, map.walls, wall_fields);
    write_list(out, map.sprites, sprite_fields);
    out.append(map.trailer);
    return out.finish();
}

} // namespace mw::build
