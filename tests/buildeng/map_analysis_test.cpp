#include "buildeng/sos_sets.hpp"
#include "buildeng/tror.hpp"
#include "buildeng/windows.hpp"

#include "support/build_maps.hpp"

#include <gmock/gmock.h>

namespace mw::test {
namespace {

using testing::ElementsAre;

build::SosSet only_set(const build::Map& map, Port port) {
    const auto sets = build::find_sos_sets(map, *sos_dialect(target_of(port)));
    EXPECT_EQ(sets.size(), 1);
    return sets.at(0);
}

TEST(SosSets, AnchorsGiveTheOffsetBetweenTheLevels) {
    build::Map map = map_with_sos_set();
    map.sectors[2].ceiling.z += 1000;
    const build::SosSet set = only_set(map, Port::cduke);
    EXPECT_EQ(set.offset_through(build::Side::floor).plan, (Vec2{sos_shift, 0}));
    EXPECT_EQ(set.offset_through(build::Side::ceiling).z, -1000);
    EXPECT_EQ(only_set(map, Port::jfduke).downward->z, 0);

    map.sprites[0].ang = 1536;
    map.sprites[0].z -= 24;
    EXPECT_EQ(only_set(map, Port::cduke).downward->z, 1024);
}

TEST(SosSets, Effector42StartsAViewInCdukeOnly) {
    const build::Map map = map_with_sos_set();
    EXPECT_TRUE(only_set(map, Port::cduke).upper.viewers.at(0).starts_view);
    EXPECT_FALSE(only_set(map, Port::dos).upper.viewers.at(0).starts_view);
    EXPECT_TRUE(only_set(map, Port::dos).lower.viewers.at(0).starts_view);
}

TEST(SosSets, Eduke32TakesTheAnchorNearerItsFloorForTheUpper) {
    build::Map map = map_with_sos_set();
    map.sprites[1].lotag = 40;
    map.sprites[0].z -= 4096;
    const build::SosSet set = only_set(map, Port::eduke32);
    EXPECT_THAT(set.upper.anchors, ElementsAre(1));
    EXPECT_THAT(set.lower.anchors, ElementsAre(0));
}

TEST(Tror, OnlyVersion9HasBunches) {
    build::Map map = map_with_bunch();
    const auto bunches = build::find_bunches(map);
    ASSERT_EQ(bunches.size(), 1);
    EXPECT_THAT(bunches[0].above, ElementsAre(0));
    EXPECT_THAT(bunches[0].below, ElementsAre(1));
    EXPECT_EQ(build::tror_link(map, 6, build::Side::ceiling), 2);
    EXPECT_EQ(build::wall_tag(map, 6), 0);

    map.version = 8;
    EXPECT_TRUE(build::find_bunches(map).empty());
    EXPECT_EQ(build::wall_tag(map, 6), 2);
}

TEST(Windows, AGuestMustFaceItsFarWall) {
    build::Map map = map_with_window();
    EXPECT_THAT(build::find_windows(map), ElementsAre(build::NextwallWindow{9, 7, 1}));
    map.walls[9].start.x = map.walls[10].start.x = 2048;
    EXPECT_TRUE(build::find_windows(map).empty());
}

} // namespace
} // namespace mw::test
