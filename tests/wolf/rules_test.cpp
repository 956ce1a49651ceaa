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
    EXPECT_THAT(check(WolfRooms().wall(3, 6, 91)), ElementsAre("warning door-without-area"));
    EXPECT_THAT(check(WolfRooms().wall(3, 6, 97)),
                ElementsAre("note door-without-area", "note key-missing"));
    EXPECT_THAT(check(WolfRooms().wall(9, 2, 90)), ElementsAre("warning door-without-jamb"));
    EXPECT_THAT(check(WolfRooms().wall(3, 6, 91).wall(3, 7, 106)),
                ElementsAre("note ambush-beside-door"));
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

TEST_F(WolfRules, TheEndMarkOfTheStaticsIsHarmless) {
    EXPECT_THAT(check(WolfRooms().object(3, 1, 72)), IsEmpty());
    EXPECT_FALSE(wolf_object(engine, 72).is_drawn());
}

TEST_F(WolfRules, AWipedDoorIsAFaultOnlyWhereItCutsOffTheExitOrAKey) {
    EXPECT_THAT(check(WolfRooms().wall(5, 3, 106)),
                ElementsAre("warning door-wiped-by-ambush", "warning no-reachable-exit"));
    const auto fenced = [] { return WolfRooms().wall(3, 5, 106).wall(3, 6, 91).wall(3, 7, 106); };
    EXPECT_THAT(check(fenced()), ElementsAre("note door-wiped-by-ambush"));
    EXPECT_THAT(check(fenced().object(3, 7, 43)), ElementsAre("warning door-wiped-by-ambush"));
}

TEST_F(WolfRules, AnAmbushTakesItsAreaFromCellsThatHaveOneByThen) {
    const auto niche = [] { return WolfRooms().wall(3, 6, 106).wall(3, 7, 106).object(3, 7, 108); };
    EXPECT_THAT(check(niche()), ElementsAre("warning ambush-without-area"));
    EXPECT_THAT(check(niche().object(3, 6, 108)), IsEmpty());
}

TEST_F(WolfRules, APatrolQuitsTheGameOnlyAtTheEastAndWestBorders) {
    constexpr int patrol_north = 113;
    constexpr int patrol_west = 114;
    EXPECT_THAT(check(WolfRooms().object(1, 1, patrol_west), false),
                ElementsAre("error patrol-faces-wall"));
    EXPECT_THAT(check(WolfRooms().object(1, 1, patrol_north), false),
                ElementsAre("warning patrol-faces-wall"));
    EXPECT_THAT(check(WolfRooms().object(7, 1, patrol_west), false),
                ElementsAre("warning patrol-faces-wall"));
    EXPECT_THAT(check(WolfRooms().object(2, 1, patrol_west).object(1, 2, 110), false), IsEmpty());
}

TEST_F(WolfRules, AbsentArtIsSeenPastAnObstacleButNotRoundABend) {
    const auto alcove = [] {
        return WolfRooms().wall(3, 6, 108).object(3, 6, 24).wall(3, 7, 108).wall(3, 8, 108);
    };
    EXPECT_THAT(check(alcove().wall(3, 9, 10)), ElementsAre("error wall-page-absent"));
    EXPECT_THAT(check(alcove().wall(3, 9, 74)), Contains("error wall-page-absent"));
    EXPECT_THAT(check(alcove().object(3, 8, 116)), ElementsAre("error sprite-page-absent"));
    EXPECT_THAT(check(alcove().wall(4, 8, 108).wall(5, 8, 108).wall(5, 7, 108).object(5, 7, 116)),
                ElementsAre("warning sprite-page-absent"));
}

TEST_F(WolfRules, APushwallMustLeaveRoomWhereverItRests) {
    // The way on from the pushwall at 6,3 is one cell wide from x `from` to `to`.
    const auto passage = [](int from, int to) {
        WolfRooms rooms = WolfRooms().wall(6, 3, 1).object(6, 3, 98);
        for (int x = from; x <= to; ++x)
            for (const int y : {1, 2, 4, 5})
                rooms.wall(x, y, 1);
        return rooms;
    };
    EXPECT_THAT(check(passage(11, 11)), IsEmpty());
    EXPECT_THAT(check(passage(7, 10)), ElementsAre("warning pushwall-plugs-way"));
    EXPECT_THAT(check(passage(9, 9)), ElementsAre("warning pushwall-plugs-way"));
    EXPECT_THAT(check(passage(11, 11).wall(7, 3, 1).wall(6, 4, 109)),
                ElementsAre("warning areas-touch"));
    EXPECT_THAT(check(passage(7, 10).object(8, 3, 98)),
                ElementsAre("warning pushwall-without-wall"));
}

TEST_F(WolfRules, AFillerIsPassedOverUnlessItIsTheFirstMap) {
    const wolf::Level level(WolfRooms().object(2, 3, 0).wall(6, 3, 1).map, engine);
    EXPECT_THAT(verdicts(lint::check_wolf_map(level, 1, {}, nullptr)),
                ElementsAre("note filler-map"));
    EXPECT_THAT(verdicts(lint::check_wolf_map(level, 0, {}, nullptr)),
                ElementsAre("error no-player-start"));
}

TEST_F(WolfRules, AnAlteredEngineDeclaresItsCodes) {
    engine.declare_codes(
        "wall=1001-1200:1, gold-door=144-145, floor=200, gold-key=300, item=100-104");
    engine.declare_codes("teleporter=400-401, marker=134-137");
    engine.set_limits("flag-cells=3");
    WolfRooms rooms =
        WolfRooms().wall(3, 0, 1005).wall(12, 3, 1021).wall(6, 3, 144).wall(5, 3, 200);
    rooms.wall(1, 0, 0).wall(63, 63, 90).object(1, 1, 102).object(1, 2, 134);
    rooms.wall(20, 20, 110).wall(21, 20, 110).object(21, 20, 300).object(20, 20, 401);
    EXPECT_THAT(check(rooms), Contains("warning key-missing"));
    EXPECT_THAT(check(rooms.object(1, 5, 400)), IsEmpty());
    EXPECT_THAT(check(rooms.wall(3, 0, 1010)), ElementsAre("error wall-page-absent"));
    EXPECT_THAT([&] { engine.declare_codes("door=9-3"); }, fails_with("last code"));
    EXPECT_THAT([&] { engine.declare_codes("gate=9"); }, fails_with("gate"));
}

} // namespace
} // namespace mw::test
