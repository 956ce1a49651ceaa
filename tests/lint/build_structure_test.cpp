#include "build_faults.hpp"

#include "game/buildeng/mod.hpp"
#include "lint/build_repair.hpp"
#include "support/expect.hpp"

namespace mw::test {
namespace {

using build::Map;
using testing::ElementsAre;
using testing::HasSubstr;

std::size_t repairs_of(Map& map) {
    return lint::repair_build_map(map, {&target_of(Port::jfduke)}).size();
}

TEST(BuildStructure, TheMapsThatTestsStartFromAreSound) {
    EXPECT_EQ(faults(row_of_rooms(3)), "");
    EXPECT_EQ(faults(map_with_sos_set(), Port::cduke), "");
    EXPECT_EQ(faults(map_with_bunch(), Port::eduke32), "");
    EXPECT_EQ(faults(map_with_window()), "note nextwall-window");
}

TEST(BuildStructure, AStartSectorOfMinusOneIsFoundFromThePosition) {
    Map map = row_of_rooms(2);
    map.start = {.position = {6000, 100}, .sectnum = -1};
    EXPECT_EQ(faults(map), "note start-sector-stale");
    EXPECT_EQ(repairs_of(map), 1);
    EXPECT_EQ(map.start.sectnum, 1);
}

TEST(BuildStructure, CountsAreHeldToThePortAndTheVersion) {
    EXPECT_EQ(faults(row_of_rooms(1024), Port::dos), "");
    Map map = row_of_rooms(1025);
    EXPECT_EQ(faults(map, Port::eduke32), "error map-too-large");
    map.version = 8;
    EXPECT_EQ(faults(map, Port::eduke32), "");
    map.sprites.resize(16385);
    EXPECT_EQ(faults(map, Port::eduke32), "error map-too-large");
}

TEST(BuildStructure, OldAndBloodMapsChooseTheirTarget) {
    Map map = row_of_rooms(1);
    map.version = 6;
    const Target& dos = target_of(Port::dos);
    EXPECT_EQ(build::target_for(map, dos, nullptr).port, Port::build);
    EXPECT_EQ(faults(map, Port::build), "");
    EXPECT_EQ(faults(map, build::target_for(map, dos, &dos).port), "error map-version-refused");
    map.version = build::blood_map_version;
    EXPECT_EQ(build::target_for(map, dos, &dos).port, Port::blood);
    EXPECT_EQ(faults(map, Port::blood), "");
}

TEST(BuildStructure, DamageThatNothingLeadsToIsNoError) {
    Map map = row_of_rooms(1);
    add_sector(map, box(8192, 0, 9000, 900));
    map.walls[5].point2 = 30000;
    EXPECT_EQ(faults(map), "warning point2-out-of-range");
    add_sprite(map, 40, {0, 0}).sectnum = 1;
    EXPECT_EQ(faults(map), "error point2-out-of-range");
}

TEST(BuildStructure, ATwoWallScrapIsOneNote) {
    Map map = row_of_rooms(2);
    add_sector(map, {{4096, 0}, {4096, 4096}});
    point_at(map, 8, 7);
    point_at(map, 9, 8);
    EXPECT_EQ(faults(map), "note sector-without-area");
}

TEST(BuildStructure, WhatMapsterScoresAsTrivialIsNotedWithNoCap) {
    Map map = row_of_rooms(70);
    for (int room = 0; room < 70; ++room) {
        map.sectors[room].floor.heinum = 512;
        add_sprite(map, duke::tile::sound, {room * 4096 + 9, 9}).cstat =
            build::Sprite::wall_aligned;
    }
    const Findings findings = findings_in(map);
    ASSERT_EQ(count(findings, Severity::note), 71);
    EXPECT_EQ(findings[0].objects.size(), 70);

    map = row_of_rooms(2);
    map.sectors[1].ceiling.z = room_floor + 1024;
    map.walls[0].nextwall = map.walls[0].nextsector = -5;
    add_sprite(map, 40, {1 << 29, 0});
    EXPECT_EQ(faults(map), "note ceiling-below-floor, note nextwall-stale, note sprite-off-grid");
}

TEST(BuildStructure, SectorsThatShareWallsAreFound) {
    Map map = row_of_rooms(1);
    map.sectors.push_back(map.sectors[0]);
    EXPECT_THAT(faults(map), HasSubstr("warning wall-list-out-of-order"));
}

TEST(BuildStructure, AnOverlapThatHeightHidesIsFine) {
    Map map;
    add_sector(map, {{0, 0},
                     {6000, 0},
                     {6000, 500},
                     {6000, 2500},
                     {6000, 3500},
                     {6000, 5500},
                     {6000, 6000},
                     {0, 6000}});
    add_sector(map, {{6000, 500}, {12000, 500}, {12000, 5000}, {8000, 5000}, {6000, 2500}});
    add_sector(map, {{6000, 3500}, {7000, 1000}, {10000, 1000}, {10000, 5500}, {6000, 5500}});
    join_sectors(map);
    map.start.position = {100, 100};
    EXPECT_EQ(faults(map), "warning overlap-visible");
    map.sectors[2].floor.z = room_ceiling;
    map.sectors[2].ceiling.z = 3 * room_ceiling;
    EXPECT_EQ(faults(map), "");
}

TEST(BuildSprites, OnlyThoseThatNeedTheirPlaceAreWarnedOf) {
    Map map = row_of_rooms(2);
    add_sprite(map, 40, {-2000, 100});
    add_sprite(map, 40, {-20, 100});
    add_sprite(map, duke::tile::sound, {-2000, 100});
    add_sprite(map, 40, {5000, 100}).sectnum = 0;
    EXPECT_EQ(faults(map), "warning sprite-outside-map, note sprite-outside-map, "
                           "note sprite-outside-map, note sprite-in-other-sector");
}

TEST(BuildSprites, Eduke32SurvivesAWildIndex) {
    Map map = row_of_rooms(1);
    add_sprite(map, 40, {100, 100}).statnum = 2000;
    EXPECT_EQ(faults(map), "error sprite-index-out-of-range");
    EXPECT_EQ(faults(map, Port::eduke32), "warning sprite-index-out-of-range");
}

TEST(BuildTiles, OnlyTilesThatAreSeenMustBeInTheArt) {
    static const Bytes pixel{1};
    build::TileSet tiles;
    tiles.set(0, {1, 1, {}, pixel});
    Map map = row_of_rooms(2);
    map.walls[1].picnum = 7000; // Red, with no step.
    map.walls[0].picnum = map.walls[2].picnum = 50;
    add_sprite(map, duke::tile::sound, {9, 9});
    const Findings findings = lint::check_build_map(map, {}, {&target_of(Port::dos), &tiles});
    ASSERT_THAT(verdicts(findings), ElementsAre("warning tile-missing"));
    EXPECT_THAT(objects_of(findings[0]), ElementsAre("wall:0", "wall:2", "tile:50", "sector:0"));
    map.sectors[1].floor.z -= 1024;
    EXPECT_EQ(faults(map, Port::dos), "warning tile-out-of-range");
}

TEST(BuildWindows, ABreakablePaneIsAWarning) {
    Map map = map_with_window();
    map.walls[9].cstat = build::Wall::masked;
    map.walls[9].overpicnum = duke::tile::glass;
    EXPECT_EQ(faults(map), "warning window-disturbed");
}

TEST(BuildRepair, AStaleNextwallIsPointedAtItsMatch) {
    Map map = row_of_rooms(2);
    map.walls[1].nextwall = 5;
    map.walls[0].nextwall = 2;
    EXPECT_EQ(repairs_of(map), 2);
    EXPECT_TRUE(map == row_of_rooms(2));
}

TEST(BuildRepair, WindowsAndLinksThatTheGameReadsAreLeft) {
    Map window = map_with_window();
    EXPECT_EQ(repairs_of(window), 0);

    Map stale = row_of_rooms(3);
    stale.walls[1].nextwall = 5;
    Map swapped = stale;
    swapped.walls[1].cstat = build::Wall::swap_bottom;
    EXPECT_EQ(repairs_of(swapped), 0);
    add_effector(stale, duke::se::swing_door, {5000, 100});
    EXPECT_EQ(repairs_of(stale), 0);
}

TEST(BuildSos, ASetBuiltForAnotherPortIsToldWhich) {
    for (const Port port : {Port::dos, Port::eduke32}) {
        const Findings findings = findings_in(map_with_sos_set(), port);
        ASSERT_EQ(findings.size(), 1);
        EXPECT_THAT(findings[0].message, HasSubstr("built for cDuke3D (--target cduke)"));
    }
}

TEST(BuildSos, TheLevelsNeedAWayBetweenThem) {
    Map map = map_with_sos_set();
    map.sprites.resize(6);
    EXPECT_EQ(faults(map, Port::cduke), "warning sos-levels-unlinked");
}

} // namespace
} // namespace mw::test
