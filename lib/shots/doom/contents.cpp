#include "shots/doom/contents.hpp"

#include "base/name.hpp"
#include "doom/areas.hpp"
#include "doom/map_udmf.hpp"

#include <fmt/ranges.h>

namespace mw::shots {
namespace {

std::string art_name(doom::Surface surface, doom::LumpName name) {
    return to_upper(fmt::format("{}", name))
        .insert(0, surface == doom::Surface::flat ? "flat:" : "texture:");
}

std::string sprite_art_name(std::string_view sprite) {
    return fmt::format("sprite:{}", sprite.substr(0, 4));
}

std::vector<Property> line_properties(const doom::Map& map, const doom::Linedef& line) {
    const bool has_args = map.special_set != doom::SpecialSet::doom;
    return {property("special", line.special.number, Property::unseen),
            has_args ? property("arguments", fmt::format("{}", fmt::join(line.special.args, " ")),
                                Property::unseen)
                     : property("tag", line.tag(), Property::unseen),
            property("lock", line.lock, Property::unseen), property("flags", line.flags)};
}

Element face_element(const doom::Map& map, int number, int side) {
    constexpr std::string_view names[][2] = {{"upper texture", "upper offset"},
                                             {"middle texture", "middle offset"},
                                             {"lower texture", "lower offset"}};
    const doom::Linedef& line = map.lines[number];
    const doom::Sidedef& sidedef = map.sides[line.sides[side]];
    Element face{.object = object("line", number),
                 .index = doom::face_of(number, side),
                 .from = map.vertices[side == 0 ? line.start : line.end],
                 .to = map.vertices[side == 0 ? line.end : line.start],
                 .sector = sidedef.sector,
                 .title_prefix = side == 0 ? "" : "the back of "};
    // Flipping a line changes nothing unless it has a special, so its direction picks no face.
    if (!map.is_sound_side(line.sides[1]) ||
        std::pair(face.from.x, face.from.y) < std::pair(face.to.x, face.to.y)) {
        face.properties = line_properties(map, line);
        if (line.special.number != 0)
            face.properties.push_back(property(
                "first vertex",
                fmt::format("({}, {})", map.vertices[line.start].x, map.vertices[line.start].y),
                Property::unseen));
    }
    face.shared = face.properties.size();
    for (const doom::Part part : doom::all_parts) {
        const auto& [texture, offset] = sidedef[part];
        const auto& [texture_name, offset_name] = names[static_cast<int>(part)];
        face.properties.push_back(property(texture_name, texture));
        if (const bool is_udmf = map.format == doom::MapFormat::udmf;
            is_udmf || part == doom::Part::middle)
            face.properties.push_back(property(is_udmf ? offset_name : "offset",
                                               fmt::format("({}, {})", offset.x, offset.y),
                                               Property::alignment));
        if (texture != "-")
            face.art.push_back(art_name(doom::Surface::wall, texture));
    }
    return face;
}

Element sector_element(const doom::Level& level, int number) {
    const doom::Sector& sector = level.map().sectors[number];
    Element element{
        .object = object("sector", number),
        .index = number,
        .properties = {
            property("floor height", sector.heights.floor),
            property("ceiling height", sector.heights.ceiling),
            property("floor", sector.floor_flat), property("ceiling", sector.ceiling_flat),
            property("light", sector.light), property("special", sector.special, Property::unseen),
            property("tag",
                     sector.tags.empty() ? "0" : fmt::format("{}", fmt::join(sector.tags, " ")),
                     Property::unseen)}};
    element.art = {"palette:PLAYPAL", "palette:COLORMAP"};
    for (const doom::DrawnPlane& plane : {level.sector(number).floor, level.sector(number).ceiling})
        element.art.push_back(plane.is_sky()
                                  ? art_name(doom::Surface::wall, level.skies()[plane.sky].texture)
                                  : art_name(doom::Surface::flat, plane.flat));
    return element;
}

Element thing_element(const doom::Thing& thing, int number) {
    return {.object = object("thing", number),
            .index = number,
            .from = thing.position,
            .to = thing.position,
            .properties = {
                property("type", thing.type), property("angle", thing.angle),
                property("height", thing.height), property("id", thing.id, Property::unseen),
                property("skills", thing.skills), property("single player", thing.in_single_player),
                property("flags", thing.other_flags, Property::unseen),
                property("special", thing.special.number, Property::unseen),
                property("arguments", fmt::format("{}", fmt::join(thing.special.args, " ")),
                         Property::unseen)}};
}

std::uint32_t checksum_of(const doom::Picture& picture) {
    const std::string shape =
        fmt::format("{} {} {} {}", picture.width, picture.height, picture.left, picture.top);
    return crc32(picture.opaque, crc32(picture.pixels, crc32(bytes_of(shape))));
}

ArtChecksum checksum_of(const doom::Texture& texture, const doom::Picture& picture) {
    ArtChecksum checksum{checksum_of(picture)};
    if (texture.is_listed() || texture.script)
        for_each_picture(texture, [&](const doom::Lump& patch) {
            checksum.parts[fmt::format("patch:{}", patch.name)] = crc32(patch.bytes());
        });
    return checksum;
}

void add_further_keys(MapContents& contents, const doom::Map& map, doom::FurtherKeys keys) {
    for (Element& face : contents.walls) {
        const int line = doom::line_of(face.index);
        face.keys = keys.sides[map.lines[line].sides[doom::side_of(face.index)]];
        if (face.shared > 0)
            face.keys.merge(keys.lines[line]);
    }
    for (Element& sector : contents.sectors)
        sector.keys = std::move(keys.sectors[sector.index]);
    for (Element& thing : contents.things)
        thing.keys = std::move(keys.things[thing.index]);
}

} // namespace

MapContents contents_of(const doom::Level& level, const doom::MapLumps& lumps) {
    const doom::Map& map = level.map();
    MapContents contents{.room_size = 256};
    for (int line = 0; line < std::ssize(map.lines); ++line)
        for (const int side : {0, 1})
            if (map.is_sound(map.lines[line]) && map.is_sound_side(map.lines[line].sides[side]))
                contents.walls.push_back(face_element(map, line, side));
    contents.things.reserve(map.things.size());
    for (int thing = 0; thing < std::ssize(map.things); ++thing)
        contents.things.push_back(thing_element(map.things[thing], thing));
    contents.sectors.reserve(map.sectors.size());
    for (int sector = 0; sector < std::ssize(map.sectors); ++sector) {
        contents.sectors.push_back(sector_element(level, sector));
        for (const doom::PlacedThing& placed : level.sector(sector).things)
            contents.things[placed.number].art.push_back(sprite_art_name(placed.kind->frame));
    }
    if (map.format == doom::MapFormat::udmf)
        add_further_keys(contents, map, doom::read_further_keys(lumps.require("TEXTMAP").blob()));
    return contents;
}

ArtChecksums checksums_of(const doom::Art& art) {
    const doom::TextureSet& textures = art.mod().textures();
    ArtChecksums checksums;
    for (const doom::Surface surface : {doom::Surface::wall, doom::Surface::flat})
        for (const doom::Texture& texture : textures.table(surface))
            if (const doom::Picture* picture = surface == doom::Surface::wall
                                                   ? textures.sky_picture(texture.name())
                                                   : textures.picture(surface, texture.name()))
                checksums[art_name(surface, texture.name())] = checksum_of(texture, *picture);
    for (const doom::Wad& wad : textures.wads())
        for (const std::string_view name : {"PLAYPAL", "COLORMAP"})
            if (const doom::Lump* table = wad.find(name))
                checksums[fmt::format("palette:{}", name)] = {crc32(table->bytes())};
    std::map<std::string, const doom::Lump*> sprite_lumps;
    for (const doom::Wad& wad : textures.wads())
        for (const doom::Lump& lump : wad.lumps())
            if (lump.section == doom::Section::sprites)
                sprite_lumps[std::string(lump.name.text())] = &lump;
    for (const auto& [name, lump] : sprite_lumps) {
        std::uint32_t& checksum = checksums[sprite_art_name(name)].whole;
        checksum = crc32(lump->bytes(), crc32(bytes_of(name), checksum));
    }
    return checksums;
}

} // namespace mw::shots
