#include "lint/wolf_map.hpp"

#include "support/expect.hpp"
#include "support/verdicts.hpp"
#include "support/wolf_files.hpp"

namespace mw::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

class WolfRules : public testing::Test {
protected:
    // "severity rule" for each finding.
    std::vector<std::string> check(const WolfRooms& rooms, bool with_art = true) const {
        return verdicts(lint::check_wolf_map(wolf::Level(rooms.map, engine), 0, {},
                                             with_art ? &vswap : nullptr));
    }

    // The rooms, and a sealed hall with so many of one object.
    static WolfRooms crowd(int count, int code) {
        WolfRooms rooms;
        for (int i = 0; i < count; ++i)
            rooms.wall(1 + i % 60, 10 + i / 60, 110).object(1 + i % 60, 10 + i / 60, code);
        return rooms;
    }

    WolfEngine engine = stock_wolf_engine(target_of(Port::wolf3d));
    wolf::Vswap vswap{Blob({}, test_vswap())};
};

TEST_F(WolfRules, AHealthyMapWithAnAnimatedWallPasses) {
    EXPECT_THAT(check(WolfRooms().wall(3, 0, 22).object(3, 0, 100)), IsEmpty());
}

TEST_F(WolfRules, AMarkerMustBeOnAWall) {
    EXPECT_THAT(check(WolfRooms().object(3, 1, 101)),
                ElementsAre("warning animation-marker-not-on-wall"));
    EXPECT_THAT(check(WolfRooms().object(6, 3, 101)),
                ElementsAre("warning animation-marker-not-on-wall"));
    engine.set_animations("101=off");
    EXPECT_THAT(check(WolfRooms().object(3, 1, 101)), IsEmpty());
}

TEST_F(WolfRules, FramesMustHaveWallArt) {
    EXPECT_THAT(check(WolfRooms().wall(3, 0, 23).object(3, 0, 100)),
                ElementsAre("warning wall-shows-door-art"));
    EXPECT_THAT(check(WolfRooms().wall(3, 0, 8).object(3, 0, 100)),
                ElementsAre("error wall-page-absent"));
    EXPECT_THAT(check(WolfRooms().wall(3, 0, 8)), IsEmpty());
    EXPECT_THAT(check(WolfRooms().wall(40, 40, 10)), IsEmpty());
    EXPECT_THAT(check(WolfRooms().wall(3, 0, 19).object(3, 0, 100)),
                ElementsAre("note animation-shows-exit-switch"));
}

TEST_F(WolfRules, CodesMustStayBelowTheFlagBits) {
    EXPECT_THAT(check(WolfRooms().wall(3, 0, 61).object(3, 0, 100), false), IsEmpty());
    EXPECT_THAT(check(WolfRooms().wall(3, 0, 62).object(3, 0, 100), false),
                ElementsAre("warning animation-spills-into-flags"));
    EXPECT_THAT(check(WolfRooms().wall(6, 2, 62).object(6, 2, 100), false),
                ElementsAre("error animation-spills-into-flags"));
    EXPECT_THAT(check(WolfRooms().wall(3, 0, 70)),
                ElementsAre("warning wall-code-spills-into-flags"));
}

TEST_F(WolfRules, LimitsHoldExactly) {
    EXPECT_THAT(check(crowd(398, 23)), IsEmpty());
    EXPECT_THAT(check(crowd(399, 23)), ElementsAre("note static-list-full"));
    EXPECT_THAT(check(crowd(400, 23)), ElementsAre("error too-many-statics"));
    EXPECT_THAT(check(crowd(149, 180)), IsEmpty());
    EXPECT_THAT(check(crowd(149, 180).object(3, 1, 124), false),
                ElementsAre("error too-many-actors"));
    engine.set_limits("doors=1, statics=500");
    EXPECT_THAT(check(crowd(400, 23)), IsEmpty());
    EXPECT_THAT(check(WolfRooms().wall(6, 1, 90)), ElementsAre("error too-many-doors"));
}

TEST_F(WolfRules, BadSettingsAreRefused) {
    EXPECT_THAT([&] { engine.set_limits("door=9"); }, fails_with("no Wolfenstein limit door"));
    EXPECT_THAT([&] { engine.set_animations("100=0"); }, fails_with("PERIOD"));
}

TEST_F(WolfRules, ADoorNeedsJambsAndAreas) {
    EXPECT_THAT(check(WolfRooms().wall(3, 6, 91)), ElementsAre("error door-without-area"));
    EXPECT_THAT(check(WolfRooms().wall(3, 6, 97)),
                ElementsAre("note door-without-area", "note key-missing"));
    EXPECT_THAT(check(WolfRooms().wall(9, 2, 90)), ElementsAre("warning door-without-jamb"));
    EXPECT_THAT(check(WolfRooms().wall(5, 3, 106)), ElementsAre("note ambush-beside-door"));
    EXPECT_THAT(check(WolfRooms().wall(7, 3, 106)), ElementsAre("warning ambush-beside-door"));
}

TEST_F(WolfRules, FloorsMustBeAreasThatDoorsDivide) {
    EXPECT_THAT(check(WolfRooms().wall(6, 1, 108)), ElementsAre("warning areas-touch"));
    EXPECT_THAT(check(WolfRooms().wall(1, 1, 144)), ElementsAre("warning invalid-floor-code"));
}

TEST_F(WolfRules, AnOpenBorderIsAnErrorOnlyInPlainReach) {
    EXPECT_THAT(check(WolfRooms().wall(3, 0, 108)), ElementsAre("error open-border"));
    EXPECT_THAT(
        check(WolfRooms().wall(3, 7, 108).wall(2, 7, 108).wall(1, 7, 108).wall(0, 7, 108).object(
            3, 6, 98)),
        ElementsAre("note open-border"));
}

TEST_F(WolfRules, ThereMustBeOneStartOnAFloor) {
    EXPECT_THAT(check(WolfRooms().object(2, 3, 0)), ElementsAre("error no-player-start"));
    EXPECT_THAT(check(WolfRooms().object(1, 1, 19)), ElementsAre("warning several-player-starts"));
    EXPECT_THAT(check(WolfRooms().wall(2, 3, 1)), ElementsAre("error object-in-wall"));
}

TEST_F(WolfRules, AKeyMustComeBeforeItsDoor) {
    const auto gold_door = [] { return WolfRooms().wall(6, 3, 92); };
    EXPECT_THAT(check(gold_door()),
                ElementsAre("warning key-missing", "warning no-reachable-exit"));
    EXPECT_THAT(check(gold_door().object(9, 1, 43)), Contains("warning key-missing"));
    EXPECT_THAT(check(gold_door().object(1, 1, 44)), Contains("warning key-missing"));
    EXPECT_THAT(check(gold_door().object(1, 1, 43)), IsEmpty());
    EXPECT_THAT(check(gold_door().object(1, 1, 214), false), IsEmpty()); // Hans drops it.
}

TEST_F(WolfRules, TheExitSwitchWorksOnlyEastAndWest) {
    EXPECT_THAT(check(WolfRooms().wall(12, 3, 1).wall(9, 0, 21)),
                ElementsAre("warning no-reachable-exit"));
}

TEST_F(WolfRules, ObjectsMustExistInTheGameAndItsArt) {
    EXPECT_THAT(check(WolfRooms().object(3, 1, 98)), ElementsAre("warning pushwall-without-wall"));
    EXPECT_THAT(check(WolfRooms().object(3, 1, 116)), ElementsAre("error sprite-page-absent"));
    EXPECT_THAT(check(WolfRooms().object(3, 1, 134)),
                ElementsAre("warning object-not-implemented"));
    EXPECT_THAT(check(WolfRooms().object(3, 1, 73)), ElementsAre("error object-not-implemented"));
    engine = stock_wolf_engine(target_of(Port::spear));
    EXPECT_THAT(check(WolfRooms().object(3, 1, 73)), IsEmpty());
}

} // namespace
} // namespace mw::test
