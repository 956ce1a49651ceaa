#include "buildeng/map_file.hpp"

#include "base/byte_writer.hpp"

namespace mw::build {
namespace {

// Each record's fields in file order, for reading and for writing.
constexpr auto start_fields = [](auto& s) {
    return std::tie(s.position.x, s.position.y, s.z, s.ang, s.sectnum);
};
constexpr auto sector_fields = [](auto& s) {
    const auto look = [](auto& surface) {
        return std::tie(surface.picnum, surface.heinum, surface.shade, surface.pal,
                        surface.xpanning, surface.ypanning);
    };
    return std::tuple_cat(
        std::tie(s.wallptr, s.wallnum, s.ceiling.z, s.floor.z, s.ceiling.stat, s.floor.stat),
        look(s.ceiling), look(s.floor),
        std::tie(s.visibility, s.fogpal, s.lotag, s.hitag, s.extra));
};
constexpr auto wall_fields = [](auto& w) {
    return std::tie(w.start.x, w.start.y, w.point2, w.nextwall, w.nextsector, w.cstat, w.picnum,
                    w.overpicnum, w.shade, w.pal, w.xrepeat, w.yrepeat, w.xpanning, w.ypanning,
                    w.lotag, w.hitag, w.extra);
};
constexpr auto sprite_fields = [](auto& s) {
    return std::tie(s.position.x, s.position.y, s.z, s.cstat, s.picnum, s.shade, s.pal, s.clipdist,
                    s.blend, s.xrepeat, s.yrepeat, s.xoffset, s.yoffset, s.sectnum, s.statnum,
                    s.ang, s.owner, s.xvel, s.yvel, s.zvel, s.lotag, s.hitag, s.extra);
};

template <typename Record, typename Fields>
std::vector<Record> read_list(ByteReader& in, Fields fields, std::size_t record_size,
                              std::string_view what) {
    std::vector<Record> records(in.checked_count(in.u16(), record_size, what));
    for (Record& record : records)
        in.read_into(fields(record));
    return records;
}

template <typename Record, typename Fields>
void write_list(ByteWriter& out, const std::vector<Record>& records, Fields fields) {
    out.u16(records.size());
    for (const Record& record : records)
        out.write_from(fields(record));
}

} // namespace

Map read_map(ByteReader in) {
    Map map;
    map.version = in.i32();
    if (map.version < 7 || map.version > 9)
        in.at(0).fail("not a Build map of version 7, 8 or 9: its version reads {}", map.version);
    in.read_into(start_fields(map.start));
    map.sectors = read_list<Sector>(in, sector_fields, 40, "sectors");
    map.walls = read_list<Wall>(in, wall_fields, 32, "walls");
    map.sprites = read_list<Sprite>(in, sprite_fields, 44, "sprites");
    const ByteView trailer = in.rest();
    map.trailer.assign(trailer.begin(), trailer.end());
    return map;
}

Bytes write_map(const Map& map) {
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
