#include "doom/map.hpp"

#include "base/limits.hpp"
#include "doom/map_udmf.hpp"
#include "target/doom/things.hpp"

// The binary formats. Every field has 16 bits, but for names of 8 bytes and Hexen's specials.
//   vertex   x, y
//   sidedef  x offset, y offset, upper, lower and middle names, sector
//   sector   floor, ceiling, their flats' names, light, special, tag
//   linedef  two vertices, flags, special, tag, two sidedefs
//   thing    x, y, angle, type, flags
// Hexen's linedef has a special and five arguments, a byte each, in place of the special and tag.
// Its thing is an id, x, y, height, angle, type, flags, and such a special.
namespace mw::doom {
namespace {

constexpr std::size_t vertex_bytes = 4;
constexpr std::size_t sidedef_bytes = 30;
constexpr std::size_t sector_bytes = 26;

// As in the engine, a last record that is cut short is skipped.
template <typename Read>
auto read_records(const Lump& lump, std::size_t record_bytes, Read read) {
    ByteReader in(lump.bytes());
    std::vector<decltype(read(in))> records;
    records.reserve(at_most(max_records, in.size() / record_bytes, "records", lump.origin()));
    while (in.remaining() >= record_bytes)
        records.push_back(read(in));
    return records;
}

Vec2 read_point(ByteReader& in) {
    return {double(in.i16()), double(in.i16())};
}

Sidedef read_sidedef(ByteReader& in) {
    Sidedef side;
    const Vec2 offset = read_point(in);
    for (const Part part : {Part::upper, Part::lower, Part::middle})
        side[part] = {LumpName::read(in), offset};
    side.sector = in.u16();
    return side;
}

Sector read_sector(ByteReader& in) {
    Sector sector{{in.i16(), in.i16()}, LumpName::read(in), LumpName::read(in), in.i16(), in.u16()};
    if (const int tag = in.u16(); tag != 0)
        sector.tags = {tag};
    return sector;
}

Special read_doom_special(ByteReader& in) {
    return {in.u16(), {in.u16()}};
}

Special read_hexen_special(ByteReader& in) {
    return {in.u8(), {in.u8(), in.u8(), in.u8(), in.u8(), in.u8()}};
}

template <Special (*ReadSpecial)(ByteReader&)>
Linedef read_linedef(ByteReader& in) {
    Linedef line{.start = in.u16(), .end = in.u16(), .flags = in.u16(), .special = ReadSpecial(in)};
    for (int& side : line.sides) {
        const std::uint16_t index = in.u16();
        side = index == UINT16_MAX ? no_side : index;
    }
    return line;
}

Thing read_doom_thing(ByteReader& in) {
    constexpr int deaf = 8;
    constexpr int multiplayer_only = 16;
    Thing thing{.position = read_point(in), .angle = in.i16(), .type = in.u16()};
    const int flags = in.u16();
    thing.other_flags = flags & ~(Thing::every_skill | multiplayer_only);
    thing.skills = flags & Thing::every_skill;
    thing.in_single_player = (flags & multiplayer_only) == 0;
    thing.is_deaf = (flags & deaf) != 0;
    return thing;
}

Thing read_hexen_thing(ByteReader& in) {
    constexpr int single_player = 256;
    const int id = in.u16();
    Thing thing{read_point(in), in.i16(), in.i16(), in.u16(), id};
    const int flags = in.u16();
    thing.other_flags = flags & ~(Thing::every_skill | single_player);
    thing.skills = flags & Thing::every_skill;
    thing.in_single_player = (flags & single_player) != 0;
    thing.special = read_hexen_special(in);
    return thing;
}

} // namespace

std::vector<const Thing*> starts_of(const Map& map) {
    std::vector<const Thing*> starts(thing::last_player_start);
    for (const Thing& one : map.things) {
        if (one.type >= thing::player_start && one.type <= thing::last_player_start)
            starts[one.type - thing::player_start] = &one;
        else if (one.type == thing::deathmatch_start)
            starts.push_back(&one);
    }
    std::erase(starts, nullptr);
    return starts;
}

Map read_map(const MapLumps& lumps) {
    if (lumps.format == MapFormat::udmf)
        return read_udmf_map(lumps.require("TEXTMAP").blob());
    const bool hexen = lumps.format == MapFormat::hexen;
    const Lump& lines = lumps.require("LINEDEFS");
    const Lump& things = lumps.require("THINGS");
    return {.format = lumps.format,
            .special_set = hexen ? SpecialSet::hexen : SpecialSet::doom,
            .vertices = read_records(lumps.require("VERTEXES"), vertex_bytes, read_point),
            .lines = hexen ? read_records(lines, 16, read_linedef<read_hexen_special>)
                           : read_records(lines, 14, read_linedef<read_doom_special>),
            .sides = read_records(lumps.require("SIDEDEFS"), sidedef_bytes, read_sidedef),
            .sectors = read_records(lumps.require("SECTORS"), sector_bytes, read_sector),
            .things = hexen ? read_records(things, 20, read_hexen_thing)
                            : read_records(things, 10, read_doom_thing)};
}

} // namespace mw::doom
