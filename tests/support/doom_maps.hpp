#pragma once

#include "doom/nodes.hpp"

#include "support/doom_wads.hpp"

#include <algorithm>

// Small Doom maps for tests, and the writers that the tools themselves have no need of.
namespace mw::test {

inline constexpr int doom_room_side = 128;

inline int add_side(doom::Map& map, int sector, doom::LumpName steps, doom::LumpName middle) {
    map.sides.push_back({{{{steps}, {middle}, {steps}}}, sector});
    return static_cast<int>(map.sides.size()) - 1;
}

inline int add_vertex(doom::Map& map, Vec2 point) {
    const auto found = std::ranges::find(map.vertices, point);
    if (found != map.vertices.end())
        return static_cast<int>(found - map.vertices.begin());
    map.vertices.push_back(point);
    return static_cast<int>(map.vertices.size()) - 1;
}

inline void add_line(doom::Map& map, Vec2 from, Vec2 to, int front, std::optional<int> back = {}) {
    doom::Linedef line{add_vertex(map, from), add_vertex(map, to)};
    line.sides[0] = back ? add_side(map, front, "STEP", "-") : add_side(map, front, "-", "WALL");
    if (back) {
        line.sides[1] = add_side(map, *back, "STEP", "-");
        line.flags = doom::Linedef::two_sided;
    }
    map.lines.push_back(line);
}

// Four lines, clockwise from the west one. Returns the new sector.
inline int add_square(doom::Map& map, Vec2 low, double side, std::optional<int> around = {}) {
    const int sector = static_cast<int>(map.sectors.size());
    map.sectors.push_back({{0, 128}, "FLOOR", "CEILING", 255});
    const Vec2 corners[] = {low, low + Vec2{0, side}, low + Vec2{side, side}, low + Vec2{side, 0}};
    for (int i = 0; i < 4; ++i)
        add_line(map, corners[i], corners[(i + 1) % 4], sector, around);
    return sector;
}

// Square rooms from west to east, with the player in the first, facing east. Line n is the east
// side of room n, and its front faces west.
inline doom::Map doom_rooms(int count) {
    constexpr double side = doom_room_side;
    doom::Map map;
    map.sectors.assign(count, {{0, 128}, "FLOOR", "CEILING", 255});
    for (int room = 0; room < count; ++room)
        add_line(map, {side * (room + 1), side}, {side * (room + 1), 0}, room,
                 room + 1 < count ? std::optional(room + 1) : std::nullopt);
    add_line(map, {0, 0}, {0, side}, 0);
    for (int room = 0; room < count; ++room) {
        add_line(map, {side * room, side}, {side * (room + 1), side}, room);
        add_line(map, {side * (room + 1), 0}, {side * room, 0}, room);
    }
    map.things.push_back({.position = {32, 64}, .type = 1});
    return map;
}

inline doom::SideTexture& panel_of(doom::Map& map, int line, doom::Part part, int side = 0) {
    return map.sides[map.lines[line].sides[side]][part];
}

template <typename... Numbers>
void write_shorts(ByteWriter& out, Numbers... numbers) {
    (out.u16(static_cast<std::uint16_t>(static_cast<int>(numbers))), ...);
}

// The map must be cut at whole coordinates only. Adds the vertices of the cuts.
inline std::array<Bytes, 3> write_classic_nodes(doom::Map& map) {
    const doom::NodeTree tree = doom::build_nodes(map, {});
    ByteWriter segs;
    for (const doom::Seg& seg : tree.segs)
        write_shorts(segs, add_vertex(map, seg.start), add_vertex(map, seg.end), seg.angle >> 16,
                     seg.line, seg.side, seg.offset);
    ByteWriter subsectors;
    for (const doom::Subsector& subsector : tree.subsectors)
        write_shorts(subsectors, subsector.seg_count, subsector.first_seg);
    ByteWriter nodes;
    for (auto node = tree.nodes.rbegin(); node != tree.nodes.rend(); ++node) {
        write_shorts(nodes, node->origin.x, node->origin.y, node->direction.x, node->direction.y);
        for (const doom::Branch& branch : node->branches)
            write_shorts(nodes, branch.bounds.high.y, branch.bounds.low.y, branch.bounds.low.x,
                         branch.bounds.high.x);
        for (const doom::Branch& branch : node->branches)
            write_shorts(nodes, branch.is_leaf ? branch.index | 0x8000
                                               : std::ssize(tree.nodes) - 1 - branch.index);
    }
    return {segs.finish(), subsectors.finish(), nodes.finish()};
}

inline Bytes write_things(const doom::Map& map) {
    ByteWriter out;
    for (const doom::Thing& thing : map.things) {
        if (map.format == doom::MapFormat::hexen)
            write_shorts(out, thing.id, thing.position.x, thing.position.y, thing.height,
                         thing.angle, thing.type, thing.skills | (thing.in_single_player ? 256 : 0),
                         0, 0, 0);
        else
            write_shorts(out, thing.position.x, thing.position.y, thing.angle, thing.type,
                         thing.skills | (thing.is_deaf ? 8 : 0) |
                             (thing.in_single_player ? 0 : 16));
    }
    return out.finish();
}

inline Bytes write_lines(const doom::Map& map) {
    ByteWriter out;
    for (const doom::Linedef& line : map.lines) {
        write_shorts(out, line.start, line.end, line.flags);
        if (map.format == doom::MapFormat::hexen) {
            out.u8(line.special.number);
            for (const int arg : line.special.args)
                out.u8(arg);
        } else {
            write_shorts(out, line.special.number, line.tag());
        }
        write_shorts(out, line.sides[0], line.sides[1]);
    }
    return out.finish();
}

inline std::string write_textmap(const doom::Map& map) {
    using doom::Part;
    std::string text = "namespace = \"zdoom\";\n";
    for (const Vec2 vertex : map.vertices)
        text += fmt::format("vertex {{ x = {}; y = {}; }}\n", vertex.x, vertex.y);
    for (const doom::Linedef& line : map.lines) {
        text += fmt::format(
            "linedef {{ v1 = {}; v2 = {}; sidefront = {}; sideback = {}; twosided = {}; "
            "dontpegtop = {}; dontpegbottom = {}; special = {}; locknumber = {};",
            line.start, line.end, line.sides[0], line.sides[1], line.has(doom::Linedef::two_sided),
            line.has(doom::Linedef::upper_unpegged), line.has(doom::Linedef::lower_unpegged),
            line.special.number, line.lock);
        for (int i = 0; i < 5; ++i)
            text += fmt::format(" arg{} = {};", i, line.special.args[i]);
        text += " }\n";
    }
    for (const doom::Sidedef& side : map.sides)
        text += fmt::format(
            "sidedef {{ sector = {}; offsetx = {}; offsety = {}; texturetop = \"{}\"; "
            "texturemiddle = \"{}\"; texturebottom = \"{}\"; }}\n",
            side.sector, side[Part::middle].offset.x, side[Part::middle].offset.y,
            side[Part::upper].texture, side[Part::middle].texture, side[Part::lower].texture);
    for (const doom::Sector& sector : map.sectors)
        text += fmt::format(
            "sector {{ heightfloor = {}; heightceiling = {}; texturefloor = \"{}\"; "
            "textureceiling = \"{}\"; lightlevel = {}; id = {}; }}\n",
            sector.heights.floor, sector.heights.ceiling, sector.floor_flat, sector.ceiling_flat,
            sector.light, sector.tags.empty() ? 0 : sector.tags[0]);
    for (const doom::Thing& thing : map.things)
        text += fmt::format("thing {{ x = {}; y = {}; angle = {}; type = {}; id = {}; single = {}; "
                            "skill2 = {}; skill3 = {}; skill4 = {}; }}\n",
                            thing.position.x, thing.position.y, thing.angle, thing.type, thing.id,
                            thing.in_single_player, (thing.skills & 1) != 0,
                            (thing.skills & 2) != 0, (thing.skills & 4) != 0);
    return text;
}

// In the map's own format. A side's offset is its middle part's.
inline WadBuilder& add_map(WadBuilder& wad, doom::LumpName name, doom::Map map,
                           bool with_nodes = true) {
    using doom::Part;
    wad.lump(name);
    if (map.format == doom::MapFormat::udmf)
        return wad.text("TEXTMAP", write_textmap(map)).lump("ENDMAP");

    const auto nodes = with_nodes ? write_classic_nodes(map) : std::array<Bytes, 3>();
    ByteWriter sides;
    for (const doom::Sidedef& side : map.sides) {
        write_shorts(sides, side[Part::middle].offset.x, side[Part::middle].offset.y);
        for (const Part part : {Part::upper, Part::lower, Part::middle})
            sides.write(side[part].texture.bits());
        write_shorts(sides, side.sector);
    }
    ByteWriter vertices;
    for (const Vec2 vertex : map.vertices)
        write_shorts(vertices, vertex.x, vertex.y);
    ByteWriter sectors;
    for (const doom::Sector& sector : map.sectors) {
        write_shorts(sectors, sector.heights.floor, sector.heights.ceiling);
        sectors.write(sector.floor_flat.bits());
        sectors.write(sector.ceiling_flat.bits());
        write_shorts(sectors, sector.light, sector.special,
                     sector.tags.empty() ? 0 : sector.tags[0]);
    }
    constexpr std::size_t most_reject_bytes = 1 << 16;
    wad.lump("THINGS", write_things(map)).lump("LINEDEFS", write_lines(map));
    wad.lump("SIDEDEFS", sides.finish()).lump("VERTEXES", vertices.finish());
    wad.lump("SEGS", nodes[0]).lump("SSECTORS", nodes[1]).lump("NODES", nodes[2]);
    wad.lump("SECTORS", sectors.finish())
        .lump("REJECT",
              Bytes(std::min(most_reject_bytes, (map.sectors.size() * map.sectors.size() + 7) / 8)))
        .lump("BLOCKMAP", Bytes(with_nodes ? 8 : 0));
    return map.format == doom::MapFormat::hexen ? wad.lump("BEHAVIOR") : wad;
}

inline WadBuilder map_wad(const doom::Map& map, bool with_nodes = true) {
    WadBuilder wad;
    return add_map(wad, "MAP01", map, with_nodes);
}

// The palette indices of tiny_game()'s pictures.
namespace shade {
enum : std::uint8_t { wall = 200, step, floor, ceiling, sky, bars, barrel, water1, water2 };
} // namespace shade

// All that doom_rooms() needs, in one colour each, with light that changes nothing. In RULER, a
// texel's index is its row; BARS has holes in its top half; TWICE has two patches; SHORT is 64
// high.
inline WadBuilder tiny_game() {
    WadBuilder wad;
    Bytes colormap(32 * 256);
    for (std::size_t i = 0; i < colormap.size(); ++i)
        colormap[i] = i % 256;
    wad.lump("PLAYPAL", write_rgb_palette(distinct_palette())).lump("COLORMAP", colormap);

    doom::Picture ruler = plain_picture(0, 64, 128);
    doom::Picture bars = plain_picture(shade::bars, 64, 128);
    for (std::size_t i = 0; i < ruler.pixels.size(); ++i) {
        ruler.pixels[i] = i % 128;
        bars.opaque[i] = i % 128 >= 64 ? 1 : 0;
    }
    const auto add_picture = [&](doom::LumpName name, const doom::Picture& picture) {
        wad.lump(name, doom::write_picture(picture));
    };
    add_picture("PRULER", ruler);
    add_picture("PBARS", bars);
    add_picture("PWALL", plain_picture(shade::wall, 64, 128));
    add_picture("PSTEP", plain_picture(shade::step, 64, 128));
    add_picture("PSHORT", plain_picture(shade::wall, 64, 64));
    add_picture("PSKY", plain_picture(shade::sky, 64, 128));
    wad.textures({wall("DUMMY", "PWALL"),
                  wall("WALL", "PWALL", 64, 128),
                  wall("STEP", "PSTEP", 64, 128),
                  wall("RULER", "PRULER", 64, 128),
                  wall("BARS", "PBARS", 64, 128),
                  wall("SKY1", "PSKY", 64, 128),
                  wall("SHORT", "PSHORT", 64, 64),
                  wall("CROPPED", "PWALL", 64, 64),
                  {"TWICE", 64, 128, {{"PSHORT"}, {"PSHORT", 0, 64}}}});

    doom::Picture barrel = plain_picture(shade::barrel, 32, 48);
    barrel.left = 16;
    barrel.top = 48;
    wad.lump("S_START");
    add_picture("BAR1A0", barrel);
    wad.lump("S_END");
    return wad.flats({{"FLOOR", shade::floor},
                      {"CEILING", shade::ceiling},
                      {"F_SKY1", 0},
                      {"NUKAGE1", shade::water1},
                      {"NUKAGE2", shade::water2},
                      {"NUKAGE3", 0}},
                     "F_START");
}

} // namespace mw::test
