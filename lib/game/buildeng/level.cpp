#include "game/buildeng/level.hpp"

#include "buildeng/sprite_shape.hpp"
#include "game/buildeng/blood/first_frame.hpp"
#include "game/buildeng/duke/at_rest.hpp"
#include "game/buildeng/duke/sky.hpp"
#include "game/buildeng/stand_ins.hpp"
#include "game/buildeng/turned_tiles.hpp"
#include "target/buildeng/games.hpp"
#include "target/buildeng/limits.hpp"

#include <algorithm>

namespace mw::build {
namespace {

// How near to a floor or ceiling the games let the eye come.
constexpr int eye_clearance = 4 * 256;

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

} // namespace

Level::Level(Map map, const Assets& assets, std::string_view name, Findings& findings)
    : stored_map_(map), map_(std::move(map)), assets_(assets), view_(assets.view()),
      sprites_by_sector_(map_.sectors.size()), bunches_(find_bunches(map_)),
      sos_dialect_(mw::sos_dialect(assets.target())) {
    if (sos_dialect_ != nullptr)
        sos_sets_ = find_sos_sets(map_, *sos_dialect_);
    MapCompanions companions = find_map_companions(name, assets, findings);
    hacks_ = std::move(companions.hacks);
    if (assets.files().find(map_art_name(companions.art_name, 0)))
        add_map_tiles(own_tiles_.emplace(assets.tiles()), companions.art_name, assets.files(),
                      assets.target(), findings);
    replace_wild_tiles(map_, build_limits(assets.target()).tiles);
    spawn_sprites();
    if (!assets.has_game_data() || !assets.undrawn_tiles().empty())
        add_stand_ins();
    if (view_.renderer.turns_walls)
        turned_tiles_ = turn_wall_tiles(map_, tiles());
}

void Level::spawn_sprites() {
    for (Sprite& sprite : map_.sprites)
        if (!map_.has_sector(sprite.sectnum))
            sprite.sectnum = find_sector(map_, sprite.position).value_or(-1);
    if (build_game(assets_.target()).has_duke_tags) {
        choose_duke_sky(view_, map_, duke_code(assets_.target()));
        spawned_ = bring_duke_level_to_rest(map_, bunches_, tiles(), assets_);
    } else if (map_.is_blood()) {
        blood::choose_sky(view_, map_.blood);
        spawned_ = blood::start_level(map_, tiles(), assets_.blood_art());
        open_links_ = blood::find_open_links(map_);
    } else {
        spawned_ = spawn_as_placed(map_, assets_);
    }
    for (int index = 0; index < std::ssize(map_.sprites); ++index) {
        Sprite& sprite = map_.sprites[index];
        if (sprite.sectnum < 0 || sprite.xrepeat == 0 || sprite.yrepeat == 0)
            sprite.cstat |= Sprite::invisible;
        if (sprite.has(Sprite::invisible))
            continue;
        sprites_by_sector_[sprite.sectnum].push_back(index);
        list_beyond_bunches(index);
    }
}

void Level::list_beyond_bunches(int sprite) {
    const Sprite& placed = map_.sprites[sprite];
    if (bunches_.empty() || (placed.cstat & Sprite::alignment) == Sprite::floor_aligned)
        return;
    const SpriteHeights heights = upright_heights(placed, tiles()[placed.picnum]);
    for (const Side side : both_sides) {
        const auto bunch = bunch_of(map_, placed.sectnum, side);
        const double z = plane_of(map_, placed.sectnum, side).z_at(to_vec(placed.position));
        if (!bunch || (side == Side::floor ? heights.bottom <= z : heights.top >= z))
            continue;
        const std::span<const int> beyond = sectors_of(*bunch, opposite(side));
        const auto sector = std::ranges::find_if(
            beyond, [&](int other) { return sector_holds(map_, other, placed.position); });
        if (sector != beyond.end())
            sprites_by_sector_[*sector].push_back(sprite);
    }
}

void Level::add_stand_ins() {
    std::map<int, TileUse> missing;
    const auto need = [&](int picnum, TileUse use) {
        if (picnum >= 0 && tiles()[picnum].empty() &&
            (!assets_.has_game_data() || assets_.undrawn_tiles().contains(picnum)))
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

void Level::move_sector(int sector, int ceiling_z, int floor_z) {
    Sector& moved = map_.sectors[sector];
    for (const int sprite : sprites_in(sector)) {
        if (map_.sprites[sprite].z == moved.floor.z)
            map_.sprites[sprite].z = floor_z;
        if (spawned_[sprite].shadow_z == moved.floor.z)
            spawned_[sprite].shadow_z = floor_z;
    }
    moved.ceiling.z = ceiling_z;
    moved.floor.z = floor_z;
}

Pose Level::pose(int sprite, Vec2 eye, Vec2 forward) const {
    const Sprite& placed = map_.sprites[sprite];
    const Pose as_placed{placed.picnum, placed.has(Sprite::flip_x)};
    const std::optional<Views>& views = spawned_[sprite].views;
    if (!views)
        return as_placed;
    if (voxel(sprite, views->first_picture) != nullptr)
        return {views->first_picture, as_placed.flip_x}; // A model turns by itself.
    const Pose turned = turned_pose(placed, *views, eye, forward);
    return tiles()[turned.picnum].empty() ? as_placed : turned;
}

const VoxelModel* Level::voxel(int sprite, int picnum) const {
    const auto hack = hacks_.find(sprite);
    return hack != hacks_.end() && hack->second.is_flat ? nullptr : assets_.voxel(picnum);
}

Sprite Level::as_voxel(int sprite, Sprite drawn) const {
    if (const auto found = hacks_.find(sprite); found != hacks_.end()) {
        const script::def::SpriteHack& hack = found->second;
        drawn.position = {to_map_units(double(drawn.position.x) + hack.x),
                          to_map_units(double(drawn.position.y) + hack.y)};
        drawn.z = to_map_units(double(drawn.z) + hack.z);
        drawn.ang = static_cast<std::int16_t>(drawn.ang + hack.ang % full_turn);
    }
    return drawn;
}

std::span<const int> Level::sectors_of(int bunch, Side side) const {
    const auto found = std::ranges::find(bunches_, bunch, &Bunch::number);
    return found == bunches_.end() ? std::span<const int>() : found->sectors(side);
}

bool Level::is_opening_tile(int picnum) const {
    if (map_.is_blood())
        return picnum == view_.mirror_tile;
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
            sprite.z >= z && sprite.has(Sprite::blocking) && sprite.has(Sprite::floor_aligned) &&
            lies_under(sprite, tiles()[sprite.picnum], point, 0))
            ground = std::min<double>(ground, sprite.z);
    const double ceiling = plane_of(map_, sector, Side::ceiling).z_at(to_vec(point));
    const double eye = std::min(std::max(ground - *view_.eye_height, ceiling + eye_clearance),
                                ground - eye_clearance);
    return to_map_units(eye);
}

} // namespace mw::build
