#include "buildeng/geometry.hpp"
#include "buildeng/map_records.hpp"

#include <algorithm>

// MAP versions 5 (Witchaven, TekWar) and 6 (PowerSlave): the frame of version 7 around records that
// hold fewer or narrower fields, in another order.
namespace mw::build {
namespace {

// A record, with room for the fields that version 7 stores otherwise or not at all.
struct OldSector : Sector {
    std::uint8_t ceiling_stat = 0;
    std::uint8_t floor_stat = 0;
};
struct Version5Wall : Wall {
    std::uint32_t second_link = 0;
};
struct Version5Sprite : Sprite {
    std::uint8_t narrow_cstat = 0;
};

constexpr auto old_sector_fields = [](OldSector& s) {
    Surface& c = s.ceiling;
    Surface& f = s.floor;
    return std::tie(s.wallptr, s.wallnum, c.picnum, f.picnum, c.heinum, f.heinum, c.z, f.z, c.shade,
                    f.shade, c.xpanning, f.xpanning, c.ypanning, f.ypanning, s.ceiling_stat,
                    s.floor_stat, c.pal, f.pal, s.visibility, s.lotag, s.hitag, s.extra);
};
constexpr auto version5_wall_fields = [](Version5Wall& w) {
    return std::tie(w.start.x, w.start.y, w.point2, w.picnum, w.overpicnum, w.shade, w.cstat,
                    w.xrepeat, w.yrepeat, w.xpanning, w.ypanning, w.nextsector, w.nextwall,
                    w.second_link, w.lotag, w.hitag, w.extra);
};
constexpr auto version6_wall_fields = [](Wall& w) {
    return std::tie(w.start.x, w.start.y, w.point2, w.nextsector, w.nextwall, w.picnum,
                    w.overpicnum, w.shade, w.pal, w.cstat, w.xrepeat, w.yrepeat, w.xpanning,
                    w.ypanning, w.lotag, w.hitag, w.extra);
};
constexpr auto old_sprite_tail = [](Sprite& s) {
    return std::tie(s.picnum, s.ang, s.xvel, s.yvel, s.zvel, s.owner, s.sectnum, s.statnum, s.lotag,
                    s.hitag, s.extra);
};
constexpr auto version5_sprite_fields = [](Version5Sprite& s) {
    return std::tuple_cat(
        std::tie(s.position.x, s.position.y, s.z, s.narrow_cstat, s.shade, s.xrepeat, s.yrepeat),
        old_sprite_tail(s));
};
constexpr auto version6_sprite_fields = [](Sprite& s) {
    return std::tuple_cat(std::tie(s.position.x, s.position.y, s.z, s.cstat, s.shade, s.pal,
                                   s.clipdist, s.xrepeat, s.yrepeat, s.xoffset, s.yoffset),
                          old_sprite_tail(s));
};

void upgrade_surface(Surface& surface, std::uint8_t stat) {
    constexpr int finer_slope = 32;
    surface.stat = stat;
    surface.heinum = surface.has(Surface::sloped)
                         ? std::clamp(surface.heinum * finer_slope, INT16_MIN, INT16_MAX)
                         : 0;
}

// Walls and sprites have no pal of their own in version 5, and take their sector's.
void read_version5_lists(ByteReader& in, Map& map) {
    for (const Wall& wall : read_list<Version5Wall>(in, version5_wall_fields, 35, "walls"))
        map.walls.push_back(wall);
    const std::vector<int> owners = wall_owners(map);
    for (std::size_t wall = 0; wall < owners.size(); ++wall)
        if (owners[wall] >= 0)
            map.walls[wall].pal = map.sectors[owners[wall]].floor.pal;

    for (Version5Sprite& old :
         read_list<Version5Sprite>(in, version5_sprite_fields, 38, "sprites")) {
        old.cstat = old.narrow_cstat;
        if (map.has_sector(old.sectnum)) {
            const Sector& sector = map.sectors[old.sectnum];
            old.pal = sector.ceiling.has(Surface::sky) ? sector.ceiling.pal : sector.floor.pal;
        }
        map.sprites.push_back(old);
    }
}

} // namespace

void read_old_lists(ByteReader& in, Map& map) {
    for (OldSector& old : read_list<OldSector>(in, old_sector_fields, 37, "sectors")) {
        upgrade_surface(old.ceiling, old.ceiling_stat);
        upgrade_surface(old.floor, old.floor_stat);
        map.sectors.push_back(old);
    }
    if (map.version == 5) {
        read_version5_lists(in, map);
    } else {
        map.walls = read_list<Wall>(in, version6_wall_fields, 32, "walls");
        map.sprites = read_list<Sprite>(in, version6_sprite_fields, 43, "sprites");
    }
}

} // namespace mw::build
