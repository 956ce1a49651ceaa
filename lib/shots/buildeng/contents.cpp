#include "shots/buildeng/contents.hpp"

#include "buildeng/geometry.hpp"

#include <algorithm>

namespace mw::shots {
namespace {

constexpr const char* palette_name = "palette:PALETTE.DAT";

std::string tile_name(int tile) {
    return fmt::format("tile:{}", tile);
}

std::string pair_text(int x, int y) {
    return fmt::format("({}, {})", x, y);
}

void add_tags(Element& element, const auto& tagged) {
    element.properties.insert(element.properties.end(),
                              {property("lotag", tagged.lotag, Property::unseen),
                               property("hitag", tagged.hitag, Property::unseen),
                               property("extra", tagged.extra, Property::unseen)});
}

void add_keys(Element& element, std::initializer_list<std::pair<const char*, int>> fields) {
    for (const auto& [name, value] : fields)
        if (value != 0)
            element.keys[name] = std::to_string(value);
}

void add_keys(Element& element, const build::blood::XSprite& extra) {
    add_keys(element, {{"data1", extra.data1},
                       {"data2", extra.data2},
                       {"data3", extra.data3},
                       {"data4", extra.data4},
                       {"dropped item", extra.dropped_item},
                       {"skills without it", extra.absent_on_skills},
                       {"absent in single play", int{extra.absent_in_single_play}}});
}

void add_keys(Element& element, const build::blood::XWall& extra) {
    add_keys(element, {{"data", extra.data}});
}

void add_keys(Element& element, const build::blood::XSector& extra) {
    add_keys(element, {{"data", extra.data},
                       {"underwater", int{extra.underwater}},
                       {"light amplitude", extra.light.amplitude},
                       {"light frequency", extra.light.frequency},
                       {"light phase", extra.light.phase},
                       {"light wave", extra.light.wave},
                       {"off ceiling z", extra.ceiling.off},
                       {"on ceiling z", extra.ceiling.on},
                       {"off floor z", extra.floor.off},
                       {"on floor z", extra.floor.on}});
}

template <typename Record>
void add_blood_records(std::vector<Element>& elements, const std::map<int, Record>& records) {
    for (Element& element : elements)
        if (const Record* extra = extra_of(records, element.index)) {
            add_keys(element, {{"state", int{extra->state}},
                               {"TX ID", extra->tx},
                               {"RX ID", extra->rx},
                               {"command", extra->command},
                               {"key", extra->key},
                               {"push", int{extra->is_pushed}}});
            add_keys(element, *extra);
        }
}

Element wall_element(const build::Map& map, int number, int sector) {
    build::Wall wall = map.walls[number];
    // There these hold the numbers of other walls.
    if (map.version == 9 && wall.has(build::Wall::tror_up))
        wall.lotag = 0;
    if (map.version == 9 && wall.has(build::Wall::tror_down))
        wall.extra = -1;
    Element element{
        .object = object("wall", number),
        .index = number,
        .from = to_vec(wall.start),
        .to = to_vec(end_of(map, wall)),
        .sector = sector,
        .properties = {property("tile", wall.picnum), property("overpicnum", wall.overpicnum),
                       property("cstat", wall.cstat), property("shade", int(wall.shade)),
                       property("pal", int(wall.pal)),
                       property("colour", map.has_sector(wall.nextsector) ? "red" : "white"),
                       property("repeat", pair_text(wall.xrepeat, wall.yrepeat),
                                Property::alignment),
                       property("panning", pair_text(wall.xpanning, wall.ypanning),
                                Property::alignment)},
        .art = {tile_name(wall.picnum)}};
    if (wall.has(build::Wall::masked) || wall.has(build::Wall::one_way))
        element.art.push_back(tile_name(wall.overpicnum));
    add_tags(element, wall);
    return element;
}

Element build_sector_element(const build::Map& map, int number) {
    constexpr std::string_view names[][7] = {{"ceiling z", "ceiling tile", "ceiling stat",
                                              "ceiling slope", "ceiling shade", "ceiling pal",
                                              "ceiling panning"},
                                             {"floor z", "floor tile", "floor stat", "floor slope",
                                              "floor shade", "floor pal", "floor panning"}};
    const build::Sector& sector = map.sectors[number];
    Element element{.object = object("sector", number),
                    .index = number,
                    .properties = {property("visibility", int(sector.visibility)),
                                   property("fog pal", int(sector.fogpal))}};
    element.art = {palette_name};
    bool has_hinge = false;
    for (const build::Side side : build::both_sides) {
        const build::Surface& surface = sector.surface(side);
        const auto& name = names[static_cast<int>(side)];
        const bool holds_bunch = map.version == 9 && surface.has(build::Surface::tror);
        element.properties.insert(
            element.properties.end(),
            {property(name[0], surface.z), property(name[1], surface.picnum),
             property(name[2], surface.stat), property(name[3], surface.heinum),
             property(name[4], int(surface.shade)), property(name[5], int(surface.pal)),
             property(name[6], pair_text(holds_bunch ? 0 : surface.xpanning, surface.ypanning))});
        element.art.push_back(tile_name(surface.picnum));
        has_hinge = has_hinge || surface.has(build::Surface::sloped) ||
                    surface.has(build::Surface::relative);
    }
    if (has_hinge && map.has_wall(sector.wallptr)) {
        const build::Point start = map.walls[sector.wallptr].start;
        element.properties.push_back(property("first wall's start", pair_text(start.x, start.y)));
    }
    add_tags(element, sector);
    return element;
}

Element sprite_element(const build::Sprite& sprite, int number) {
    Element element{
        .object = object("sprite", number),
        .index = number,
        .from = to_vec(sprite.position),
        .to = to_vec(sprite.position),
        .properties = {property("tile", sprite.picnum), property("z", sprite.z),
                       property("angle", sprite.ang), property("cstat", sprite.cstat),
                       property("shade", int(sprite.shade)), property("pal", int(sprite.pal)),
                       property("blend", int(sprite.blend)),
                       property("repeat", pair_text(sprite.xrepeat, sprite.yrepeat)),
                       property("offset", pair_text(sprite.xoffset, sprite.yoffset)),
                       property("clipdist", int(sprite.clipdist), Property::unseen),
                       property("statnum", sprite.statnum, Property::unseen),
                       property("velocity",
                                fmt::format("({}, {}, {})", sprite.xvel, sprite.yvel, sprite.zvel),
                                Property::unseen)},
        .art = {tile_name(sprite.picnum)}};
    add_tags(element, sprite);
    return element;
}

} // namespace

MapContents contents_of(const build::Map& stored) {
    MapContents contents{.room_size = 4096};
    const std::vector<int> owners = wall_owners(stored);
    for (int wall = 0; wall < std::ssize(stored.walls); ++wall)
        if (owners[wall] >= 0)
            contents.walls.push_back(wall_element(stored, wall, owners[wall]));
    contents.sectors.reserve(stored.sectors.size());
    for (int sector = 0; sector < std::ssize(stored.sectors); ++sector)
        contents.sectors.push_back(build_sector_element(stored, sector));
    contents.things.reserve(stored.sprites.size() + 1);
    for (int sprite = 0; sprite < std::ssize(stored.sprites); ++sprite)
        contents.things.push_back(sprite_element(stored.sprites[sprite], sprite));
    add_blood_records(contents.walls, stored.blood.walls);
    add_blood_records(contents.sectors, stored.blood.sectors);
    add_blood_records(contents.things, stored.blood.sprites);
    const Vec2 start = to_vec(stored.start.position);
    contents.things.push_back(
        {.object = object("player", "start"),
         .index = -1,
         .from = start,
         .to = start,
         .properties = {property("kind", "start", Property::unseen),
                        property("z", stored.start.z, Property::unseen),
                        property("angle", stored.start.ang, Property::unseen)}});
    return contents;
}

ArtChecksums checksums_of(const build::Level& level) {
    ArtChecksums checksums;
    for (int number = 0; number < level.tiles().size(); ++number)
        if (const build::Tile& tile = level.tiles()[number];
            !tile.empty() && !std::ranges::binary_search(level.stand_ins(), number)) {
            const std::string shape = fmt::format("{} {}", tile.width, tile.attributes.pack());
            checksums[tile_name(number)] = {crc32(tile.pixels, crc32(bytes_of(shape)))};
        }
    for (const Rgb colour : level.assets().colours().palette) {
        std::uint32_t& checksum = checksums[palette_name].whole;
        checksum = crc32(std::array{colour.r, colour.g, colour.b}, checksum);
    }
    return checksums;
}

} // namespace mw::shots
