#include "build_faults.hpp"

namespace mw::test {
namespace {

using build::Map;
using build::Wall;
namespace tile = duke::tile;

constexpr int light_switch = 134;
constexpr build::Point first_room{100, 100};
constexpr build::Point second_room{5000, 100};

// Expects the last of `most` additions to fit, and one more to give `fault`.
template <typename Add>
void expect_limit(Map map, int most, const std::string& fault, Add add, Port port = Port::jfduke) {
    for (int i = 0; i < most; ++i)
        add(map, i);
    EXPECT_THAT(faults(map, port), testing::Not(testing::HasSubstr(fault)));
    add(map, most);
    EXPECT_THAT(faults(map, port), testing::HasSubstr(fault));
}

TEST(DukeLimits, Cyclers) {
    const auto add = [](Map& map, int) { add_sprite(map, tile::cycler, first_room); };
    expect_limit(row_of_rooms(1), 256, "error too-many-cyclers", add);
    expect_limit(row_of_rooms(1), 1024, "error too-many-cyclers", add, Port::eduke32);
}

TEST(DukeLimits, ChannelsSwitchedOn) {
    expect_limit(row_of_rooms(1), 64, "error too-many-switches-on", [](Map& map, int i) {
        for (const int picnum : {light_switch + 1, light_switch + 1})
            add_sprite(map, picnum, first_room, 100 + i);
        add_sprite(map, light_switch, first_room, 500 + i);
    });
}

TEST(DukeLimits, Mirrors) {
    expect_limit(row_of_rooms(70), 64, "error too-many-mirrors", [](Map& map, int i) {
        map.walls[4 * i + 1].overpicnum = tile::mirror;
        map.walls[4 * i + 1].cstat = Wall::one_way;
    });
}

TEST(DukeLimits, AnimatedWallsUnlessTheLastWallFillsTheTable) {
    constexpr int screen = 263;
    const auto add = [](Map& map, int i) { map.walls[i].picnum = screen; };
    expect_limit(row_of_rooms(129), 511, "error too-many-animated-walls", add);
    Map full = row_of_rooms(128);
    for (int wall = 0; wall < 512; ++wall)
        add(full, wall);
    EXPECT_EQ(faults(full), "");
}

TEST(DukeLimits, MovingPoints) {
    Map map = row_of_rooms(1);
    add_sprite(map, tile::crane, first_room);
    expect_limit(map, 511, "error too-many-moving-points",
                 [](Map& m, int) { add_effector(m, duke::se::earthquake, first_room); });
}

TEST(DukeLimits, TheSpriteTableMustHoldThePlayerAndSomeShots) {
    const auto add = [](Map& map, int) { add_sprite(map, 40, first_room); };
    expect_limit(row_of_rooms(1), 4095, "error sprite-table-full", add, Port::dos);
    expect_limit(row_of_rooms(1), 4063, "warning sprite-table-full", add, Port::dos);
}

TEST(DukeLimits, SoundNumbers) {
    expect_limit(row_of_rooms(1), 450, "warning sound-out-of-range",
                 [](Map& map, int i) { map.sectors[0].lotag = duke::st::first_sound + i; });
}

TEST(DukeMovers, AnAlignedEffectorWithAHitagNeverActs) {
    Map map = row_of_rooms(1);
    add_effector(map, duke::se::rotator, first_room, 4).cstat = build::Sprite::wall_aligned;
    EXPECT_EQ(faults(map), "warning control-sprite-aligned");
    map.sprites[0].cstat = 0;
    EXPECT_EQ(faults(map), "error pivot-missing");
    EXPECT_EQ(faults(map, Port::eduke32), "warning pivot-missing");
    EXPECT_EQ(faults(map, Port::build), "");
}

TEST(DukeMovers, APartOfAMoverMayShareItsType) {
    Map map = row_of_rooms(2);
    map.sectors[0].lotag = map.sectors[1].lotag = duke::st::swing_door;
    add_effector(map, duke::se::swing_door, first_room);
    EXPECT_EQ(faults(map), "note effector-missing");
}

TEST(DukeMovers, ASlidingDoorNeedsCornersInLineWithItsMiddle) {
    Map map = row_of_rooms(1);
    map.sectors[0].lotag = duke::st::star_door;
    EXPECT_EQ(faults(map), "warning star-door-misshapen");
}

TEST(DukeMovers, ATwoWayTrainNeedsBothLocators) {
    Map map = row_of_rooms(2);
    add_sprite(map, tile::locator, first_room, 0);
    add_effector(map, duke::se::two_way_train, second_room);
    EXPECT_EQ(faults(map), "warning locator-missing");
    add_sprite(map, tile::locator, first_room, 1);
    EXPECT_EQ(faults(map), "");
}

Map map_with_door_on_channel(int channel) {
    Map map = row_of_rooms(2);
    map.sectors[1].lotag = duke::st::ceiling_door;
    map.sectors[1].ceiling.z = room_floor;
    add_sprite(map, tile::activator, second_room, channel);
    return map;
}

TEST(DukeChannels, EveryKindOfSenderOpensADoor) {
    EXPECT_EQ(faults(map_with_door_on_channel(0)), "note activator-without-sender");
    for (const auto& [picnum, lotag] :
         {std::pair{tile::four_way_switch, 47}, {tile::gallery_duck, 50}, {162, 50}}) {
        Map map = map_with_door_on_channel(50);
        add_sprite(map, picnum, first_room, lotag);
        EXPECT_EQ(faults(map), "") << picnum;
    }
}

TEST(DukeMovers, ADoorIsJudgedAmongSectorsAtRest) {
    Map map = row_of_rooms(2);
    map.start.position = {6000, 2048};
    map.start.sectnum = 1;
    map.sectors[0].lotag = duke::st::ceiling_door;
    map.sectors[0].ceiling.z = map.sectors[1].ceiling.z = room_floor;
    EXPECT_THAT(faults(map), testing::HasSubstr("warning mover-without-room"));
    add_effector(map, duke::se::ceiling_mover, second_room).z = room_ceiling;
    EXPECT_THAT(faults(map), testing::Not(testing::HasSubstr("mover-without-room")));
}

TEST(DukeMovers, AWarpLiftFindsItsDoorwayBeforeItJoinsItsPartner) {
    Map map = row_of_rooms(2);
    for (const int left : {16384, 20480})
        add_sector(map, box(left, 0, left + 4096, 4096), {}, room_ceiling - 65536,
                   room_floor - 65536);
    join_sectors(map);
    map.sectors[0].lotag = map.sectors[2].lotag = duke::st::warp_lift;
    add_effector(map, duke::se::warp_lift, first_room, 9).shade = 32;
    add_effector(map, duke::se::warp_lift, {16484, 100}, 9);
    EXPECT_THAT(faults(map), testing::Not(testing::HasSubstr("mover-without-room")));
}

TEST(DukeProps, EachNeedsItsPartner) {
    Map map = row_of_rooms(1);
    add_sprite(map, tile::crane, first_room, 0, 3);
    add_sprite(map, tile::respawn, first_room, 0, -4);
    add_sprite(map, tile::viewscreen, first_room, 0, 9);
    EXPECT_EQ(faults(map), "warning crane-pole-missing, warning respawn-tile-out-of-range, "
                           "warning camera-missing");
    map.sprites[1].hitag = 40;
    add_sprite(map, tile::crane_pole, first_room, 0, 3);
    add_sprite(map, tile::camera + 3, first_room, 9);
    EXPECT_EQ(faults(map), "");
}

TEST(DukeProps, ThreeTeleportersOnOneTagAreANote) {
    Map map = row_of_rooms(1);
    for (int i = 0; i < 3; ++i)
        add_effector(map, duke::se::teleporter, first_room, 8);
    EXPECT_EQ(faults(map), "note teleporter-crowded");
}

TEST(DukeLoading, EDuke32StandsUpAlignedControlSprites) {
    Map map = row_of_rooms(1);
    for (const build::Point at : {first_room, build::Point{2000, 2000}})
        add_effector(map, duke::se::teleporter, at, 3).cstat = build::Sprite::floor_aligned;
    EXPECT_EQ(faults(map, Port::eduke32), "");
    EXPECT_THAT(faults(map), testing::HasSubstr("warning control-sprite-aligned"));
}

TEST(DukeLoading, EDuke32RefusesAWildWallListThatNothingLeadsTo) {
    Map map = row_of_rooms(1);
    add_sector(map, box(8192, 0, 9216, 1024));
    map.sectors[1].wallptr = 6;
    EXPECT_THAT(faults(map, Port::eduke32), testing::HasSubstr("error wall-list-out-of-range"));
    EXPECT_THAT(faults(map), testing::HasSubstr("warning wall-list-out-of-range"));
}

TEST(DukeLoading, TheStatusInTheFileIsBelieved) {
    constexpr int prop = 815;
    expect_limit(row_of_rooms(1), 15, "error too-many-player-starts", [](Map& map, int) {
        add_sprite(map, prop, first_room).statnum = duke::status::player;
    });
    Map map = row_of_rooms(1);
    add_sprite(map, prop, first_room, duke::se::subway_engine);
    EXPECT_EQ(faults(map), "");
    map.sprites[0].statnum = duke::status::effector;
    EXPECT_EQ(faults(map), "error locator-missing");
}

TEST(DukeLoading, OnlyAStrayWallToTheWestPutsTheStartOutside) {
    const auto with_stray_wall = [](build::Point start, std::int16_t point2) {
        Map map = row_of_rooms(1);
        map.walls.push_back({start, point2});
        ++map.sectors[0].wallnum;
        return faults(map, Port::eduke32);
    };
    EXPECT_THAT(with_stray_wall({3000, 3000}, 1), testing::Not(testing::HasSubstr("error")));
    EXPECT_THAT(with_stray_wall({500, 3000}, 0), testing::HasSubstr("error start-outside-map"));
}

} // namespace
} // namespace mw::test
