#include "game/buildeng/level.hpp"
#include "game/buildeng/mod.hpp"

#include "support/archives.hpp"
#include "support/art.hpp"
#include "support/build_maps.hpp"

namespace mw::test {
namespace {

using namespace build;

struct BuildLevel : testing::Test {
    Level level_of(const Map& map) { return {map, assets, "TEST.MAP", findings}; }

    Findings findings;
    Assets assets{
        Mod({.own = archive_of({{"TILES001.ART", art_of(300, {"x"})}})}, target_of(Port::eduke32))};
};

TEST_F(BuildLevel, SpritesTakeTheirSectorsShadeAndPal) {
    Map map = row_of_rooms(2);
    map.sectors[0].floor = {.shade = 11, .pal = 2};
    map.sectors[1].ceiling = {.stat = Surface::sky, .shade = 5};
    add_sprite(map, 300, {100, 100});
    add_sprite(map, 300, {100, 100}).cstat = Sprite::wall_aligned;
    add_sprite(map, 300, {5000, 100});
    const Level level = level_of(map);
    const std::vector<Sprite>& sprites = level.map().sprites;
    EXPECT_EQ(std::tuple(sprites[0].shade, sprites[1].shade, sprites[2].shade),
              std::tuple(11, 0, 5));
    EXPECT_EQ(sprites[0].pal, 0) << "EDuke32 passes on only the pals that it has";
    const Assets stock(Mod({}, target_of(Port::jfduke)));
    EXPECT_EQ(Level(map, stock, "TEST.MAP", findings).map().sprites[0].pal, 2);
}

TEST_F(BuildLevel, AThingRestsOnItsFloorAsThatIsWhenItsTurnComes) {
    constexpr int medkit = 53;
    Map map = row_of_rooms(1);
    add_sprite(map, medkit, {100, 100});
    add_effector(map, duke::se::floor_mover, {200, 200}).z = 1024;
    add_sprite(map, medkit, {300, 300});
    const Level level = level_of(map);
    EXPECT_EQ(level.map().sectors[0].floor.z, 1024);
    EXPECT_EQ(level.map().sprites[0].z, room_floor - 256);
    EXPECT_EQ(level.map().sprites[2].z, 1024 - 256);
}

TEST_F(BuildLevel, ThingsFallMoreSlowlyUnderWater) {
    Map map = row_of_rooms(2);
    map.sectors[1].lotag = duke::st::underwater;
    add_sprite(map, 53, {100, 100}).z = 0;
    add_sprite(map, 53, {5000, 100}).z = 0;
    const Level level = level_of(map);
    EXPECT_EQ(std::tuple(level.map().sprites[0].z, level.map().sprites[1].z), std::tuple(176, 29));
}

TEST_F(BuildLevel, AnEffectorMovesBothSidesOfABunch) {
    Map map = map_with_bunch();
    Sprite& mover = add_effector(map, duke::se::floor_mover, {200, 200});
    mover.sectnum = 0;
    mover.z = 1024;
    EXPECT_EQ(level_of(map).map().sectors[1].ceiling.z, 1024);
}

TEST_F(BuildLevel, ThePlayerDropsToTheFloorOrOntoABridge) {
    Map map = row_of_rooms(1);
    Sprite& bridge = add_sprite(map, 300, {1000, 1000});
    bridge.cstat = Sprite::floor_aligned | Sprite::blocking;
    bridge.z = 4096;
    const Level level = level_of(map);
    EXPECT_EQ(level.eye_z(0, {2048, 2048}, -9000), room_floor - 40 * 256);
    EXPECT_EQ(level.eye_z(0, {1000, 1000}, -9000), 4096 - 40 * 256);
}

TEST_F(BuildLevel, AWallWhoseTileIsPastTheTableShowsTileZero) {
    Map map = row_of_rooms(1);
    map.walls[0].picnum = 31000;
    EXPECT_EQ(level_of(map).map().walls[0].picnum, 0);
}

TEST_F(BuildLevel, HeightDecidesBetweenTrorLevels) {
    const Level level = level_of(map_with_bunch());
    EXPECT_EQ(level.sector_at({100, 100}, 0, -1), 0);
    EXPECT_EQ(level.sector_at({100, 100}, room_floor + 100, 0), 1);
    EXPECT_EQ(level.sector_at({-100, 100}, 0, 0), std::nullopt);
}

TEST_F(BuildLevel, WithoutGameDataOnlyMissingTilesGetStandIns) {
    Map map = row_of_rooms(1);
    map.walls[0].picnum = 300;
    map.walls[1].picnum = 301;
    map.sectors[0].floor.picnum = duke::tile::blank_opening;
    add_effector(map, 0, {100, 100});
    const Level level = level_of(map);
    EXPECT_THAT(level.stand_ins(), testing::ElementsAre(0, 301));
    EXPECT_EQ(level.tiles()[300].width, 1);
    EXPECT_EQ(level.tiles()[301].width, 64);
}

} // namespace
} // namespace mw::test
