#include "game/buildeng/blood/links.hpp"

#include "buildeng/geometry.hpp"
#include "target/buildeng/blood_types.hpp"

#include <algorithm>

namespace mw::build::blood {
namespace {

bool is_open(const Map& map, int sector, Side side) {
    return map.has_sector(sector) &&
           map.sectors[sector].surface(side).picnum == mw::blood::mirror_tile;
}

struct LinkMarker {
    const Sprite* sprite;
    int id;
    double z;
};

// By sector, in which the last counts. An upper link is in the room above, so its side is the
// floor.
std::map<int, LinkMarker> markers_of(const Map& map, Side side) {
    const auto& types =
        side == Side::floor ? mw::blood::sprite::upper_links : mw::blood::sprite::lower_links;
    std::map<int, LinkMarker> markers;
    for (const auto& [index, extra] : map.blood.sprites) {
        const Sprite& sprite = map.sprites[index];
        if (std::ranges::count(types, sprite.lotag) == 0 || !map.has_sector(sprite.sectnum))
            continue;
        const bool is_plain = sprite.lotag == types[0]; // The others are moved to their surface.
        markers[sprite.sectnum] = {
            &sprite, extra.data1,
            is_plain ? sprite.z
                     : plane_of(map, sprite.sectnum, side).z_at(to_vec(sprite.position))};
    }
    return markers;
}

void add_links(Links& links, const Map& map, Side side) {
    std::map<int, LinkMarker> far_by_id;
    for (const auto& [sector, marker] : markers_of(map, opposite(side)))
        far_by_id[marker.id] = marker;
    std::vector<int> linked;
    for (const auto& [sector, own] : markers_of(map, side)) {
        const auto other = far_by_id.find(own.id);
        if (other == far_by_id.end() || !is_open(map, sector, side))
            continue;
        const Vec2 offset = to_vec(other->second.sprite->position) - to_vec(own.sprite->position);
        links[{sector, side}] = {other->second.sprite->sectnum, offset.x, offset.y,
                                 other->second.z - own.z};
        linked.push_back(sector);
    }
    for (std::size_t next = 0; next < linked.size(); ++next)
        for (const int wall : walls_of(map, linked[next]))
            if (const int beside = map.walls[wall].nextsector;
                is_open(map, beside, side) &&
                links.try_emplace({beside, side}, links.at({linked[next], side})).second)
                linked.push_back(beside);
}

} // namespace

Links find_open_links(const Map& map) {
    Links links;
    for (const Side side : both_sides)
        add_links(links, map, side);
    return links;
}

} // namespace mw::build::blood
