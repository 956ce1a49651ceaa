#pragma once

#include "buildeng/sos_sets.hpp"
#include "buildeng/tror.hpp"
#include "game/buildeng/assets.hpp"
#include "game/buildeng/blood/links.hpp"
#include "game/buildeng/map_hacks.hpp"
#include "game/buildeng/spawn.hpp"
#include "target/buildeng/view.hpp"

namespace mw::build {

// A map as the target's game has it once a single-player level has come to rest. Sprites keep
// their numbers; those that the game removes or hides are invisible, and in no sector's list.
class Level {
public:
    // `name` is the map's in the load order, for the ART files that belong to it.
    Level(Map map, const Assets& assets, std::string_view name, Findings& findings);

    const Map& map() const { return map_; }
    const Map& stored_map() const { return stored_map_; }
    const Assets& assets() const { return assets_; }
    const BuildView& view() const { return view_; }
    const TileSet& tiles() const { return own_tiles_ ? *own_tiles_ : assets_.tiles(); }
    // Those of the walls that turn theirs, turned.
    const TileSet& turned_tiles() const { return turned_tiles_; }
    // How fast things fade with distance.
    int visibility() const {
        return map_.is_blood() ? map_.blood.visibility : assets_.visibility();
    }
    // The tiles that are drawn with a stand-in, in order.
    const std::vector<int>& stand_ins() const { return stand_ins_; }

    // With those that reach into it through a TROR floor or ceiling.
    std::span<const int> sprites_in(int sector) const { return sprites_by_sector_[sector]; }
    void remove_sprites();
    // What stands on its floor goes with that.
    void move_sector(int sector, int ceiling_z, int floor_z);
    // An actor shows its first action, turned to the eye.
    Pose pose(int sprite, Vec2 eye, Vec2 forward) const;
    // The model that it shows in place of tile `picnum`, or null.
    const VoxelModel* voxel(int sprite, int picnum) const;
    // `drawn` as the map's hack turns and moves the model of that sprite.
    Sprite as_voxel(int sprite, Sprite drawn) const;
    // The height at which its shadow lies, if it casts one.
    std::optional<int> shadow_z(int sprite) const { return spawned_[sprite].shadow_z; }

    // The sectors whose `side` belongs to a TROR bunch.
    std::span<const int> sectors_of(int bunch, Side side) const;
    // Null if the target has no sector over sector.
    const SosDialect* sos_dialect() const { return sos_dialect_; }
    const std::vector<SosSet>& sos_sets() const { return sos_sets_; }
    const blood::Links& open_links() const { return open_links_; }
    // Whether a floor or ceiling with this tile is left open on purpose.
    bool is_opening_tile(int picnum) const;

    // The sector that holds a point in space, which a hint decides where several do.
    std::optional<int> sector_at(Point point, int z, int hint) const;
    // Where the eye of a player who starts at `z` comes to rest.
    int eye_z(int sector, Point point, int z) const;

private:
    void spawn_sprites();
    void list_beyond_bunches(int sprite);
    void add_stand_ins();

    Map stored_map_;
    Map map_;
    const Assets& assets_;
    BuildView view_;
    std::optional<TileSet> own_tiles_;
    TileSet turned_tiles_;
    std::vector<int> stand_ins_;
    std::vector<SpawnedSprite> spawned_;
    std::vector<std::vector<int>> sprites_by_sector_;
    std::map<int, script::def::SpriteHack> hacks_;
    blood::Links open_links_;
    std::vector<Bunch> bunches_;
    const SosDialect* sos_dialect_;
    std::vector<SosSet> sos_sets_;
};

} // namespace mw::build
