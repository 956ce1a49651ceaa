#include "game/buildeng/duke/at_rest.hpp"

#include "buildeng/duke_sprites.hpp"
#include "game/buildeng/duke/lights.hpp"
#include "game/buildeng/duke/planes.hpp"
#include "game/buildeng/duke/shapes.hpp"
#include "target/buildeng/duke_switches.hpp"
#include "target/buildeng/duke_tiles.hpp"
#include "target/buildeng/view.hpp"

namespace mw::build {
namespace {

using script::con::Actor;

class DukeLevelStart {
public:
    DukeLevelStart(Map& map, std::span<const Bunch> bunches, const TileSet& tiles,
                   const Assets& assets)
        : map_(map), bunches_(bunches), assets_(assets), code_(duke_code(assets.target())),
          slopes_sprites_(build_view(assets.target()).renderer.slopes_sprites),
          ground_(map, tiles, assets), spawned_(map.sprites.size()), is_prop_(map.sprites.size()) {}

    std::vector<SpawnedSprite> run() && {
        set_force_fields(map_);
        // In order, so a thing rests on its floor as that is when its turn comes.
        for (int index = 0; index < std::ssize(map_.sprites); ++index)
            if (map_.has_sector(map_.sprites[index].sectnum))
                spawn(index);
        level_warp_lifts(effectors_, map_);
        const std::vector<bool> lights_wall_sprites = set_lights(effectors_, map_);
        for (int index = 0; index < std::ssize(map_.sprites); ++index) {
            Sprite& sprite = map_.sprites[index];
            if (!map_.has_sector(sprite.sectnum) || sprite.has(Sprite::invisible))
                continue;
            const SpriteRole role = role_of(sprite.picnum);
            sprite.shade = shade_of(index, role, lights_wall_sprites[sprite.sectnum]);
            sprite.pal = pal_of(sprite, role);
        }
        return std::move(spawned_);
    }

private:
    // The game's own code comes first; failing that, an actor's script.
    SpriteRole role_of(int tile) const {
        if (const SpriteRole* known = duke_role(tile))
            return *known;
        const Actor* actor = assets_.actor(tile);
        const bool is_enemy = actor != nullptr && actor->is_enemy;
        return {.lotag_is_skill = actor != nullptr, .is_enemy = is_enemy, .falls = is_enemy};
    }

    static bool is_absent(const Sprite& sprite, const SpriteRole& role) {
        return role.hidden || (role.lotag_is_skill && sprite.lotag > default_skill) ||
               (role.pal_is_multiplayer && sprite.pal != 0);
    }

    static bool is_absent_even_as_prop(const Sprite& sprite) {
        return sprite.picnum == duke::tile::effector || sprite.picnum == duke::tile::cycler ||
               sprite.picnum == duke::tile::speed ||
               (sprite.pal != 0 && sprite.has(Sprite::wall_aligned) && sprite.shade != prop_shade &&
                duke::is_multiplayer_switch(sprite.picnum));
    }

    void spawn(int index) {
        Sprite& sprite = map_.sprites[index];
        const bool is_sloped = (sprite.cstat & Sprite::alignment) == Sprite::alignment;
        if (is_stood_up(sprite, code_) || (is_sloped && !slopes_sprites_))
            sprite.cstat &= ~Sprite::alignment;
        const bool is_prop = is_prop_[index] = is_left_as_prop(sprite);
        if (!is_prop) {
            move_planes_for(sprite, map_, bunches_);
            if (sprite.picnum == duke::tile::effector)
                effectors_.push_back(index);
        }

        const SpriteRole role = role_of(sprite.picnum);
        if (is_absent_even_as_prop(sprite) || (!is_prop && is_absent(sprite, role))) {
            sprite.cstat = Sprite::invisible;
            return;
        }
        const Actor* actor = is_prop ? nullptr : assets_.actor(sprite.picnum);
        if (actor != nullptr && duke_role(sprite.picnum) == nullptr &&
            (sprite.xrepeat == 0 || sprite.yrepeat == 0))
            sprite.xrepeat = sprite.yrepeat = 1;
        if (!is_prop)
            shape_sprite(sprite, role, map_, ground_, code_);
        spawned_[index] = {views_of(sprite, role, actor), shadow_of(sprite, role)};
    }

    std::optional<Views> views_of(const Sprite& sprite, const SpriteRole& role,
                                  const Actor* actor) const {
        if (role.view_type != 0)
            return Views{sprite.picnum, role.view_type, role.turns_by_facing,
                         code_.rounds_seven_views};
        if (actor == nullptr || !actor->first_action)
            return std::nullopt;
        const script::con::Action& action = *actor->first_action;
        return Views{static_cast<std::int16_t>(sprite.picnum + std::int64_t{action.first_frame}),
                     action.view_type, false, code_.rounds_seven_views};
    }

    std::optional<int> shadow_of(const Sprite& sprite, const SpriteRole& role) const {
        if (!role.is_enemy && !assets_.has_flag(sprite.picnum, script::con::shadow_flag))
            return std::nullopt;
        const bool may_move = (map_.sectors[sprite.sectnum].lotag & 0xFF) > duke::st::underwater;
        const int z = role.shadow_ignores_bridges || may_move ? ground_.floor_under(sprite)
                                                              : ground_.under(sprite);
        constexpr double sunk_too_deep = 2048;
        return double(sprite.z) - z < sunk_too_deep ? std::optional(z) : std::nullopt;
    }

    int shade_of(int index, const SpriteRole& role, bool lights_wall_sprites) const {
        const Sprite& sprite = map_.sprites[index];
        if (role.shade)
            return *role.shade;
        if (role.keeps_shade || assets_.has_flag(sprite.picnum, script::con::no_shade_flag))
            return sprite.shade;
        const Sector& sector = map_.sectors[sprite.sectnum];
        const int of_sector =
            sector.ceiling.has(Surface::sky) ? sector.ceiling.shade : sector.floor.shade;
        if (lights_wall_sprites && sprite.has(Sprite::wall_aligned))
            return of_sector;
        if (role.is_enemy)
            return is_prop_[index] ? sprite.shade : of_sector;
        const bool is_on_wall = (sprite.cstat & Sprite::alignment) == Sprite::wall_aligned &&
                                sprite.picnum != duke::tile::chair;
        return is_on_wall || (code_.reads_no_shade_bit && sprite.has(Sprite::no_shade))
                   ? sprite.shade
                   : of_sector;
    }

    int pal_of(const Sprite& sprite, const SpriteRole& role) const {
        const int floor_pal = map_.sectors[sprite.sectnum].floor.pal;
        if (floor_pal == 0 || role.keeps_pal ||
            assets_.has_flag(sprite.picnum, script::con::no_pal_flag))
            return sprite.pal;
        const Pal* defined = assets_.pal(floor_pal);
        const bool tints = defined != nullptr ? defined->tints_sprites : code_.undefined_pal_tints;
        return tints ? floor_pal : sprite.pal;
    }

    Map& map_;
    std::span<const Bunch> bunches_;
    const Assets& assets_;
    const DukeCode& code_;
    bool slopes_sprites_;
    Ground ground_;
    std::vector<SpawnedSprite> spawned_;
    std::vector<bool> is_prop_;
    std::vector<int> effectors_; // Those that act.
};

} // namespace

std::vector<SpawnedSprite> bring_duke_level_to_rest(Map& map, std::span<const Bunch> bunches,
                                                    const TileSet& tiles, const Assets& assets) {
    return DukeLevelStart(map, bunches, tiles, assets).run();
}

} // namespace mw::build
