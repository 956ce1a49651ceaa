#include "buildeng/sos_sets.hpp"
#include "buildeng/tror.hpp"
#include "lint/rules/buildeng/checks.hpp"
#include "target/buildeng/blood_types.hpp"

#include <map>

namespace mw::lint {
namespace {

constexpr Rule tile_out_of_range{
    "tile-out-of-range", Severity::warning,
    "A wall, floor or ceiling uses a tile past the target's table.",
    "The renderer draws tile 0 instead. DOS Duke3D has 6,144 tiles, JFDuke3D 9,216 and EDuke32 "
    "30,720. Choose a lower tile, or another target."};

constexpr Rule tile_missing{
    "tile-missing", Severity::warning, "The map shows a tile that the art does not have.",
    "A wall, floor or ceiling with an empty tile is not painted, so the view smears; a sprite is "
    "invisible. Checked only with --base, and only for faces that can be seen. Add the ART file "
    "that holds the tile, or choose another."};

class TileUses {
public:
    explicit TileUses(MapCheck& check) : check_(check) {}

    void add(int tile, MakePart part, int index) {
        const build::TileSet* tiles = check_.game.tiles;
        if (!in_table(tile, check_.limits.tiles) || (tiles != nullptr && (*tiles)[tile].empty()))
            faulty_[tile].push_back(part(index));
    }

    void report() {
        for (auto& [tile, users] : faulty_) {
            const std::string others = as_more_do(users);
            const Objects culprits = with(check_.by_place(std::move(users)), object("tile", tile));
            if (in_table(tile, check_.limits.tiles))
                check_.report(tile_missing, culprits,
                              "shows tile {}{}, which the art lacks, so nothing is drawn; add it, "
                              "or choose another",
                              tile, others);
            else
                check_.report(tile_out_of_range, culprits,
                              "shows tile {}{}, and {} has {}, so tile 0 is drawn; choose another",
                              tile, others, check_.target.title, check_.limits.tiles);
        }
    }

private:
    MapCheck& check_;
    std::map<int, Objects> faulty_;
};

// Tiles that the game leaves undrawn, or replaces.
bool needs_no_art(const MapCheck& check, int tile) {
    const SosDialect* dialect = sos_dialect(check.target);
    if (dialect != nullptr && dialect->is_opening_tile(tile))
        return true;
    return check.map.is_blood() ? tile == blood::mirror_tile
                                : check.has_duke_tags && tile == duke::tile::mirror;
}

// Whether a red wall has an upper or lower part.
bool has_step(const MapCheck& check, int sector, int neighbour, build::Side side) {
    const build::Surface& own = check.map.sectors[sector].surface(side);
    const build::Surface& other = check.map.sectors[neighbour].surface(side);
    if (own.has(build::Surface::sky) && other.has(build::Surface::sky))
        return false;
    return side == build::Side::floor ? other.z < own.z : other.z > own.z;
}

void add_wall_tiles(const MapCheck& check, int sector, int index, TileUses& uses) {
    const build::Wall& wall = check.map.walls[index];
    if (!check.map.has_sector(wall.nextsector)) {
        uses.add(wall.picnum, the_wall, index);
        return;
    }
    const bool lower = has_step(check, sector, wall.nextsector, build::Side::floor);
    const bool swapped = wall.has(build::Wall::swap_bottom) && check.map.has_wall(wall.nextwall);
    if ((lower && !swapped) || has_step(check, sector, wall.nextsector, build::Side::ceiling))
        uses.add(wall.picnum, the_wall, index);
    if (lower && swapped)
        uses.add(check.map.walls[wall.nextwall].picnum, the_wall, wall.nextwall);
    if ((wall.has(build::Wall::masked) || wall.has(build::Wall::one_way)) &&
        !needs_no_art(check, wall.overpicnum))
        uses.add(wall.overpicnum, the_wall, index);
}

bool is_drawn(const MapCheck& check, const build::Sprite& sprite) {
    if (sprite.has(build::Sprite::invisible) || !in_table(sprite.picnum, check.limits.tiles) ||
        check.game.scripted_tiles.contains(sprite.picnum) || needs_no_art(check, sprite.picnum))
        return false;
    return !check.has_duke_tags || !duke::is_control_tile(sprite.picnum);
}

void check_tiles(MapCheck& check) {
    const build::Map& map = check.map;
    TileUses uses(check);
    for (const int sector : indexes_of(map.sectors)) {
        if (check.stays_shut(sector))
            continue;
        for (const build::Side side : build::both_sides)
            if (const int tile = map.sectors[sector].surface(side).picnum;
                !needs_no_art(check, tile) && !build::bunch_of(map, sector, side))
                uses.add(tile, the_sector, sector);
        for (const int wall : check.shape.walls(sector))
            add_wall_tiles(check, sector, wall, uses);
    }
    if (check.game.tiles != nullptr)
        for (const int sprite : indexes_of(map.sprites))
            if (is_drawn(check, map.sprites[sprite]))
                uses.add(map.sprites[sprite].picnum, the_sprite, sprite);
    uses.report();
}

constexpr const Rule* tile_rules[] = {&tile_out_of_range, &tile_missing};

} // namespace

const BuildChecks tile_checks{{"Build: tiles", tile_rules}, check_tiles};

} // namespace mw::lint
