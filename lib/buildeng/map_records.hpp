#pragma once

#include "base/byte_reader.hpp"
#include "buildeng/map.hpp"

// What the readers of the MAP versions share. Callers want map_file.hpp.
namespace mw::build {

inline constexpr std::size_t sector_size = 40;
inline constexpr std::size_t wall_size = 32;
inline constexpr std::size_t sprite_size = 44;

// Each version 7 record's fields in file order, for reading and for writing.
inline constexpr auto start_fields = [](auto& s) {
    return std::tie(s.position.x, s.position.y, s.z, s.ang, s.sectnum);
};
inline constexpr auto sector_fields = [](auto& s) {
    const auto look = [](auto& surface) {
        return std::tie(surface.picnum, surface.heinum, surface.shade, surface.pal,
                        surface.xpanning, surface.ypanning);
    };
    return std::tuple_cat(
        std::tie(s.wallptr, s.wallnum, s.ceiling.z, s.floor.z, s.ceiling.stat, s.floor.stat),
        look(s.ceiling), look(s.floor),
        std::tie(s.visibility, s.fogpal, s.lotag, s.hitag, s.extra));
};
inline constexpr auto wall_fields = [](auto& w) {
    return std::tie(w.start.x, w.start.y, w.point2, w.nextwall, w.nextsector, w.cstat, w.picnum,
                    w.overpicnum, w.shade, w.pal, w.xrepeat, w.yrepeat, w.xpanning, w.ypanning,
                    w.lotag, w.hitag, w.extra);
};
inline constexpr auto sprite_fields = [](auto& s) {
    return std::tie(s.position.x, s.position.y, s.z, s.cstat, s.picnum, s.shade, s.pal, s.clipdist,
                    s.blend, s.xrepeat, s.yrepeat, s.xoffset, s.yoffset, s.sectnum, s.statnum,
                    s.ang, s.owner, s.xvel, s.yvel, s.zvel, s.lotag, s.hitag, s.extra);
};

// A 16-bit count, then that many records.
template <typename Record, typename Fields>
std::vector<Record> read_list(ByteReader& in, Fields fields, std::size_t record_size,
                              std::string_view what) {
    std::vector<Record> records(in.checked_count(in.u16(), record_size, what));
    for (Record& record : records)
        in.read_into(fields(record));
    return records;
}

// Reads the three lists of a version 5 or 6 map.
void read_old_lists(ByteReader& in, Map& map);

// `in` stands after the magic.
Map read_blood_map(ByteReader in);

} // namespace mw::build
