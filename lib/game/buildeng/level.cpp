#include "game/buildeng/level.hpp"

#include "game/buildeng/spawn.hpp"
#include "game/buildeng/stand_ins.hpp"
#include "target/buildeng/limits.hpp"

#include <algorithm>

namespace mw::build {
namespace {

// How near to a floor or ceiling the games let the eye come.
constexpr int eye_clearance = 4 * 256;
constexpr int sprite_texels_per_repeat = 4;

// The engine draws tile 0 for a wall or surface whose tile is past its table.
void replace_wild_tiles(Map& map, int tile_count) {
    const auto tame = [&](std::int16_t& picnum) {
        if (picnum < 0 || picnum >= tile_count)
            picnum = 0;
    };
    for (Sector& sector : map.sectors)
        for (const Side side : both_sides)
            tame(sector.surface(side).picnum);
    for (Wall& wall : map.walls) {
        tame(wall.picnum);
        tame(wall.overpicnum);
    }
}

// Whether a player at `point` would stand on this sprite, as on a bridge.
bool carries(const Sprite& sprite, const Tile& tile, Point point) {
    const Vec2 facing = heading(sprite.ang);
    const Vec2 offset = to_vec(point) - to_vec(sprite.position);
    const auto within = [](double distance, int texels, int repeat) {
        return std::abs(distance) * 2 * sprite_texels_per_repeat <= texels * repeat;
    };
    return sprite.has(Sprite::blocking) && sprite.has(Sprite::floor_aligned) &&
           within(cross(facing, offset), tile.width, sprite.xrepeat) &&
           within(dot(facing, offset), tile.height, sprite.yrepeat);
}

} // namespace

Level::Level(Map map, const Assets& assets, std::string_view name, Findings& findings)
    : map_(std::move(map)), assets_(assets), view_(build_view(assets.target())),
      sprites_by_sector_(map_.sectors.size()), bunches_(find_bunches(map_)),
      sos_dialect_(mw::sos_dialect(assets.target())) {
    if (sos_dialect_ != nullptr)
        sos_sets_ = find_sos_sets(map_, *sos_dialect_);
    if (assets.files().find(map_art_name(name, 0)))
        add_map_tiles(own_tiles_.emplace(assets.tiles()), name, assets.files(), assets.target(),
                      findings);
    replace_wild_tiles(map_, build_limits(assets.target()).tiles);
    spawn_sprites();
    if (!assets.has_game_data())
        add_stand_ins();
}

void Level::spawn_sprites() {
    for (int index = 0; index < std::ssize(map_.sprites); ++index) {
        Sprite& sprite = map_.sprites[index];
        if (!map_.has_sector(sprite.sectnum))
            sprite.sectnum = find_sector(map_, sprite.position).value_or(-1);
        if (sprite.sectnum >= 0 && spawn(sprite, map_.sectors[sprite.sectnum], assets_))
            sprites_by_sector_[sprite.sectnum].push_back(index);
        else
            sprite.cstat |= Sprite::invisible;
    }
}

void Level::add_stand_ins() {
    std::map<int, TileUse> missing;
    const auto need = [&](int picnum, TileUse use) {
        if (picnum >= 0 && tiles()[picnum].empty())
            missing[picnum] = std::max(missing[picnum], use);
    };
    for (int index = 0; index < std::ssize(map_.sectors); ++index) {
        for (const Side side : both_sides)
            if (const Surface& surface = map_.sectors[index].surface(side);
                !is_opening_tile(surface.picnum))
                need(surface.picnum, surface.has(Surface::sky) ? TileUse::sky : TileUse::surface);
        for (const int sprite : sprites_in(index))
            need(map_.sprites[sprite].picnum, TileUse::sprite);
    }
    for (const Wall& wall : map_.walls) {
        need(wall.picnum, TileUse::surface);
        if (wall.has(Wall::one_way) ? wall.overpicnum != view_.mirror_tile : wall.has(Wall::masked))
            need(wall.overpicnum, wall.has(Wall::one_way) ? TileUse::surface : TileUse::mask);
    }

    if (!own_tiles_)
        own_tiles_ = assets_.tiles();
    StandInPainter painter(assets_.colours().palette);
    for (const auto& [picnum, use] : missing) {
        painter.add(*own_tiles_, picnum, use);
        stand_ins_.push_back(picnum);
    }
}

void Level::remove_sprites() {
    sprites_by_sector_.assign(map_.sectors.size(), {});
}

Pose Level::pose(int sprite, Vec2 eye, Vec2 forward) const {
    const Sprite& placed = map_.sprites[sprite];
    const Pose as_placed{placed.picnum, placed.has(Sprite::flip_x)};
    const script::con::Actor* actor = assets_.actor(placed.picnum);
    if (actor == nullptr || !actor->first_action)
        return as_placed;
    const auto first =
        static_cast<std::int16_t>(placed.picnum + std::int64_t{actor->first_action->first_frame});
    if (assets_.voxel(first) != nullptr)
        return {first, as_placed.flip_x}; // A model turns by itself.
    const Pose turned = turned_pose(placed, first, actor->first_action->view_type, eye, forward);
    return tiles()[turned.picnum].empty() ? as_placed : turned;
}

std::span<const int> Level::sectors_of(int bunch, Side side) const {
    const auto found = std::ranges::find(bunches_, bunch, &Bunch::number);
    return found == bunches_.end() ? std::span<const int>() : found->sectors(side);
}

bool Level::is_opening_tile(int picnum) const {
    return sos_dialect_ != nullptr && sos_dialect_->is_opening_tile(picnum);
}

std::optional<int> Level::sector_at(Point point, int z, int hint) const {
    std::optional<int> sector = find_sector(map_, point, hint);
    // Each step passes one bunch, so more steps than bunches would be going in a circle.
    for (std::size_t step = 0; sector && step < bunches_.size(); ++step) {
        const Side side = z > plane_of(map_, *sector, Side::floor).z_at(to_vec(point))
                              ? Side::floor
                              : Side::ceiling;
        const auto bunch = bunch_of(map_, *sector, side);
        if (!bunch ||
            (side == Side::ceiling && z >= plane_of(map_, *sector, side).z_at(to_vec(point))))
            break;
        for (const int beyond : sectors_of(*bunch, opposite(side)))
            if (sector_holds(map_, beyond, point))
                sector = beyond;
    }
    return sector;
}

int Level::eye_z(int sector, Point point, int z) const {
    if (!view_.eye_height)
        return z;
    double ground = plane_of(map_, sector, Side::floor).z_at(to_vec(point));
    for (const int index : sprites_in(sector))
        if (const Sprite& sprite = map_.sprites[index];
            sprite.z >= z && carries(sprite, tiles()[sprite.picnum], point))
            ground = std::min<double>(ground, sprite.z);
    const double ceiling = plane_of(map_, sector, Side::ceiling).z_at(to_vec(point));
    const double eye = std::min(std::max(ground - *view_.eye_height, ceiling + eye_clearance),
                                ground - eye_clearance);
    return static_cast<int>(std::clamp<double>(eye, INT32_MIN, INT32_MAX));
}

} // namespace mw::build
