#include "game/buildeng/blood/first_frame.hpp"

#include "buildeng/geometry.hpp"
#include "target/buildeng/blood_types.hpp"

#include <algorithm>
#include <cmath>

namespace mw::build::blood {
namespace {

namespace sprite_type = mw::blood::sprite;

constexpr int middle_skill = 2;
constexpr int most_detail = 4;
constexpr int sectors_that_rise[] = {600, 602, 614, 615, 616, 617};
constexpr int two_way_switches[] = {20, 21};
constexpr int combination_switch = 22;
constexpr int torch = 30;
constexpr int candle = 32;
constexpr int key_count = 7;
constexpr int hidden_trap = 459;
constexpr int statuses_in_coloured_light[] = {0, 3,
                                              mw::blood::status::dude}; // Ornaments and items.
constexpr std::uint16_t floor_lights_sprites = 32768;                   // Even under a sky.

bool is_one_of(std::span<const int> numbers, int number) {
    return std::ranges::count(numbers, number) > 0;
}

std::int8_t held_shade(int shade) {
    return static_cast<std::int8_t>(std::clamp(shade, INT8_MIN, INT8_MAX));
}

// What the wave adds when the clock reads 0. Those that flicker are left out.
int first_shade_of(const XSector::Light& light) {
    const int time = 8 * light.phase % full_turn;
    const int step = time / 8;
    switch (light.wave) {
    case 0:
        return light.amplitude;
    case 1:
        return time >= full_turn / 2 ? light.amplitude : 0;
    case 2:
        return light.amplitude * std::abs(128 - step) >> 7;
    case 3:
        return light.amplitude * step >> 8;
    case 4:
        return light.amplitude * (255 - step) >> 8;
    case 5:
        return static_cast<int>(std::floor(light.amplitude * (1 + heading(time).y) / 2));
    default:
        return 0;
    }
}

void start_sector(Map& map, int index, const XSector& extra) {
    Sector& sector = map.sectors[index];
    const auto rest = [&](Surface& surface, XSector::Heights heights) {
        if (is_one_of(sectors_that_rise, sector.lotag) && heights.off != heights.on)
            surface.z = extra.state ? heights.on : heights.off;
    };
    rest(sector.floor, extra.floor);
    rest(sector.ceiling, extra.ceiling);

    const int shade = extra.light.always || extra.state ? first_shade_of(extra.light) : 0;
    const auto light = [&](std::int8_t& own, bool is_named) {
        own = held_shade(own + (is_named ? shade : 0));
    };
    light(sector.floor.shade, extra.light.on_floor);
    light(sector.ceiling.shade, extra.light.on_ceiling);
    for (const int wall : walls_of(map, index))
        light(map.walls[wall].shade, extra.light.on_walls);
}

bool is_absent(const XSprite& extra) {
    return extra.absent_in_single_play || (extra.absent_on_skills >> middle_skill & 1) != 0;
}

bool is_never_shown(const Sprite& sprite, const XSprite* extra) {
    if (sprite.blend > most_detail ||
        sprite.lotag == hidden_trap) // There the byte is a level of detail.
        return true;
    return extra != nullptr && (is_absent(*extra) || sprite.lotag == sprite_type::start ||
                                sprite.lotag == sprite_type::bloodbath_start ||
                                is_one_of(sprite_type::upper_links, sprite.lotag) ||
                                is_one_of(sprite_type::lower_links, sprite.lotag));
}

void show_frame(Sprite& sprite, const SeqFrame& frame) {
    const auto unless_zero = [](std::uint8_t& own, int given) {
        own = given != 0 ? static_cast<std::uint8_t>(given) : own;
    };
    sprite.picnum = static_cast<std::int16_t>(frame.tile);
    sprite.shade = held_shade(frame.shade);
    unless_zero(sprite.xrepeat, frame.xrepeat);
    unless_zero(sprite.yrepeat, frame.yrepeat);
    unless_zero(sprite.pal, frame.pal);
}

// Steps the sprite's tile on by its state, and gives the views that it has from there.
std::optional<Views> choose_tile(Sprite& sprite, const XSprite* extra, const Tile& tile,
                                 int floor_z) {
    const int stride = tile.attributes.frames + 1;
    const TileView view = view_of(tile);
    int steps = 0;
    if (view == TileView::plain && extra != nullptr && is_one_of(two_way_switches, sprite.lotag))
        steps = int{extra->state};
    else if (view == TileView::plain && extra != nullptr && sprite.lotag == combination_switch)
        steps = extra->data1;
    else if (view == TileView::airborne)
        steps =
            int{sprite.z + (sprite.has(Sprite::centred) ? 2 * sprite.yrepeat * tile.height : 0) <
                floor_z};
    const bool burns = sprite.lotag == torch && (extra == nullptr || extra->state);
    sprite.picnum = static_cast<std::int16_t>(sprite.picnum + steps * stride + int{burns});
    if (view != TileView::five_views && view != TileView::eight_views)
        return std::nullopt;
    return Views{.first_picture = sprite.picnum,
                 .type = view == TileView::five_views ? 5 : 8,
                 .turns_as_in_blood = true,
                 .stride = stride};
}

void light_sprite(Sprite& sprite, const XSprite* extra, const Map& map, const Art& art) {
    const Sector& sector = map.sectors[sprite.sectnum];
    const bool is_under_sky =
        sector.ceiling.has(Surface::sky) && (sector.floor.stat & floor_lights_sprites) == 0;
    const Surface& source = is_under_sky ? sector.ceiling : sector.floor;
    const int key = sprite.lotag - sprite_type::before_first_key;
    const bool glows = (key >= 1 && key <= key_count) ||
                       (sprite.lotag == candle && (extra == nullptr || extra->state));
    sprite.shade = held_shade(glows ? INT8_MIN
                                    : sprite.shade + art.shade_of(sprite.picnum) + source.shade +
                                          art.shade_of(source.picnum));

    const XSector* room = extra_of(map.blood.sectors, sprite.sectnum);
    if (room != nullptr && room->light.is_coloured && sector.floor.pal != 0 &&
        is_one_of(statuses_in_coloured_light, sprite.statnum))
        sprite.pal = sector.floor.pal;
}

SpawnedSprite start_sprite(Map& map, int index, const TileSet& tiles, const Art& art) {
    constexpr int flags_flip_x = 1024;
    constexpr int flags_flip_y = 2048;
    Sprite& sprite = map.sprites[index];
    const XSprite* extra = extra_of(map.blood.sprites, index);
    if (extra != nullptr && !is_absent(*extra) && sprite.lotag == sprite_type::start &&
        extra->data1 == 0)
        map.start = {sprite.position, sprite.z, sprite.ang, sprite.sectnum};
    if (is_never_shown(sprite, extra) || !map.has_sector(sprite.sectnum)) {
        sprite.cstat |= Sprite::invisible;
        return {};
    }
    sprite.blend = 0;
    if ((sprite.hitag & flags_flip_x) != 0)
        sprite.cstat |= Sprite::flip_x;
    if ((sprite.hitag & flags_flip_y) != 0)
        sprite.cstat |= Sprite::flip_y;
    if (const auto dude = art.dudes.find(sprite.lotag);
        dude != art.dudes.end() && sprite.statnum == mw::blood::status::dude)
        show_frame(sprite, dude->second);
    const std::optional<Views> views =
        choose_tile(sprite, extra, tiles[sprite.picnum], map.sectors[sprite.sectnum].floor.z);
    light_sprite(sprite, extra, map, art);
    return {views};
}

} // namespace

void choose_sky(BuildScenery& scenery, const MapData& header) {
    const std::size_t panels = std::min(header.sky_offsets.size(), scenery.sky.tile_offsets.size());
    scenery.sky.count = std::max(static_cast<int>(panels), 1);
    std::copy_n(header.sky_offsets.begin(), panels, scenery.sky.tile_offsets.begin());
    if (header.parallax_type >= 0 && header.parallax_type <= static_cast<int>(Parallax::cylinder))
        scenery.parallax = static_cast<Parallax>(header.parallax_type);
}

std::vector<SpawnedSprite> start_level(Map& map, const TileSet& tiles, const Art& art) {
    for (const auto& [index, extra] : map.blood.sectors)
        start_sector(map, index, extra);
    for (Wall& wall : map.walls) {
        if (wall.picnum == mw::blood::mirror_tile) {
            wall.overpicnum = wall.picnum;
            wall.cstat |= Wall::one_way;
        }
    }
    std::vector<SpawnedSprite> spawned(map.sprites.size());
    for (int index = 0; index < std::ssize(spawned); ++index)
        spawned[index] = start_sprite(map, index, tiles, art);
    return spawned;
}

} // namespace mw::build::blood
