#include "game/buildeng/mod.hpp"
#include "game/doom/level.hpp"
#include "play/buildeng/reach.hpp"
#include "play/doom/reach.hpp"
#include "play/wolf/reach.hpp"

#include "support/build_maps.hpp"
#include "support/doom_mods.hpp"
#include "support/wolf_files.hpp"

#include <gmock/gmock.h>

namespace mw::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

build::Reach duke_reach(const build::Map& map) {
    Findings findings;
    const build::Assets assets{build::Mod({}, target_of(Port::eduke32))};
    return reach_of(build::Level(map, assets, "TEST.MAP", findings));
}

TEST(BuildReach, EndsAtAShutGapUnlessItIsADoor) {
    build::Map map = row_of_rooms(3);
    map.sectors[1].ceiling.z = room_floor;
    EXPECT_THAT(duke_reach(map).reached, ElementsAre(0));
    EXPECT_THAT(duke_reach(map).scenery, ElementsAre(1, 2));
    map.sectors[1].lotag = duke::st::ceiling_door;
    EXPECT_THAT(duke_reach(map).reached, ElementsAre(0, 1, 2));
}

TEST(BuildReach, TakesNoDeadlyFall) {
    build::Map map = row_of_rooms(2);
    map.sectors[1].floor.z = room_floor + build::deadly_fall;
    EXPECT_THAT(duke_reach(map).scenery, IsEmpty());
    ++map.sectors[1].floor.z;
    EXPECT_THAT(duke_reach(map).scenery, ElementsAre(1));
}

TEST(BuildReach, FollowsTeleportersAndTrorAndLeavesOutScrap) {
    build::Map map = map_with_bunch();
    add_sector(map, box(9000, 0, 10000, 1000));
    EXPECT_THAT(duke_reach(map).reached, ElementsAre(0, 1));
    EXPECT_THAT(duke_reach(map).scenery, IsEmpty());
    add_effector(map, duke::se::teleporter, {100, 100}, 70);
    add_effector(map, duke::se::teleporter, {9500, 500}, 70);
    EXPECT_THAT(duke_reach(map).reached, ElementsAre(0, 1, 2));
}

bool sees_third_room(const doom::Map& map) {
    const doom::FoundMap found = found_map(map_wad(map), Port::vanilla);
    const doom::Art art(found.mod, std::nullopt);
    const doom::Level level(found, art, true);
    const doom::MapLinks links(level.map());
    const auto triggers = find_triggers(level.map(), links, false);
    const auto poses = find_poses(level.map(), {}, links, triggers, [](auto) { return 0; });
    return doom::Reach(level.map(), links, level.tree(), triggers, poses)
        .sees(2, {2.5 * doom_room_side, 64});
}

TEST(DoomReach, EndsAtASlitUnlessItIsADoor) {
    doom::Map map = doom_rooms(3);
    EXPECT_TRUE(sees_third_room(map));
    map.sectors[1].heights.ceiling = 8;
    EXPECT_FALSE(sees_third_room(map));
    map.lines[0].special = {1};
    EXPECT_TRUE(sees_third_room(map));
}

TEST(DoomReach, IsEverywhereInAMapWithNoStart) {
    doom::Map map = doom_rooms(3);
    map.sectors[1].heights.ceiling = 0;
    map.things.clear();
    EXPECT_TRUE(sees_third_room(map));
}

bool enters_second_room(const WolfRooms& rooms, const wolf::Obstructions& obstructions = {}) {
    const WolfEngine engine = stock_wolf_engine(target_of(Port::wolf3d));
    const wolf::Level level(rooms.map, engine);
    return wolf::Reach(level, obstructions).contains({9, 3});
}

TEST(WolfReach, ALockedDoorNeedsItsKeyOnThisSide) {
    constexpr int gold_door = 92;
    constexpr int gold_key = 43;
    constexpr int silver_key = 44;
    EXPECT_TRUE(enters_second_room(WolfRooms().wall(6, 3, gold_door).object(1, 1, gold_key)));
    EXPECT_FALSE(enters_second_room(WolfRooms().wall(6, 3, gold_door).object(1, 1, silver_key)));
    EXPECT_FALSE(enters_second_room(WolfRooms().wall(6, 3, gold_door).object(9, 1, gold_key)));
}

TEST(WolfReach, APushwallGivesWayOnlyIfSecretsCount) {
    constexpr int pushwall = 98;
    const WolfRooms rooms = WolfRooms().wall(6, 3, 1).object(6, 3, pushwall);
    EXPECT_FALSE(enters_second_room(rooms, {.pushwalls = true}));
    EXPECT_TRUE(enters_second_room(rooms));
}

} // namespace
} // namespace mw::test
