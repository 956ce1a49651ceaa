#include "lint/doom_map.hpp"

#include "base/text.hpp"
#include "support/doom_halls.hpp"
#include "support/doom_mods.hpp"
#include "support/expect.hpp"
#include "support/verdicts.hpp"

namespace mw::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr int blue_card = 5;
constexpr int imp = 3001;
constexpr int demon = 3002;
constexpr int landing = 14;
constexpr int medikit = 2012;
constexpr const char* unfinishable = "error exit-unreachable";

Findings played(DoomHall& hall, Port port = Port::boom, doom::LumpName slot = "MAP01",
                lint::PlayedMap* result = nullptr) {
    WadBuilder wad;
    const doom::FoundMap found = found_map(add_map(wad, slot, hall.map()), port);
    return lint::check_doom_map(doom::read_map(found.lumps), found, true, result);
}

std::string as_built(DoomHall hall, Port port = Port::boom, doom::LumpName slot = "MAP01") {
    return listed(verdicts(played(hall, port, slot)));
}

// With an exit switch at its east end.
std::string judged(DoomHall hall, Port port = Port::boom, doom::LumpName slot = "MAP01") {
    hall.exit();
    return as_built(hall, port, slot);
}

std::string first_message(DoomHall hall) {
    hall.exit();
    return played(hall).at(0).message;
}

DoomHall with_thing(DoomHall hall, int type, double x, double y, int skills = 7) {
    hall.thing(type, x, y, skills);
    return hall;
}

DoomHall locked_hall(int special = 26) {
    DoomHall hall{{512, {}}, {16, shut_door}, {512, {}}};
    hall.door(512, special);
    return hall;
}

// Rooms 128 wide that lead north from a plain hall.
DoomHall side_rooms(std::initializer_list<std::pair<int, DoomRoom>> rooms) {
    DoomHall hall{{768, {}}};
    int y = 256;
    for (const auto& [length, room] : rooms) {
        hall.box(256, y, 384, y + length, room);
        y += length;
    }
    return hall;
}

TEST(DoomPlay, AStepIsAtMost24) {
    EXPECT_EQ(judged({{512, {}}, {256, {.floor = 24}}}), "");
    EXPECT_EQ(judged({{512, {}}, {256, {.floor = 25}}}), unfinishable);
    EXPECT_THAT(first_message({{512, {}}, {256, {.floor = 25}}}), HasSubstr("a step of 25"));
}

TEST(DoomPlay, AnOpeningIsAtLeast56) {
    EXPECT_EQ(judged({{512, {}}, {64, {.ceiling = 56}}, {256, {}}}), "");
    const DoomHall low{{512, {.ceiling = 68}}, {256, {.floor = 16}}};
    EXPECT_EQ(judged(low), unfinishable);
    EXPECT_THAT(first_message(low), HasSubstr("an opening only 52 high"));
}

TEST(DoomPlay, ASlotPassesIfNoDecorationFillsIt) {
    const auto slot = [](int width, int thing) {
        DoomHall hall{{512, {}}};
        hall.box(512, 101, 576, 101 + width);
        hall.box(576, 0, 832, 256);
        hall.thing(thing, 544, 101 + width / 2.0);
        hall.across(832, 11);
        return as_built(hall);
    };
    EXPECT_EQ(slot(32, medikit), "");
    EXPECT_EQ(slot(20, medikit), unfinishable);
    EXPECT_EQ(slot(48, 2035), "");
    EXPECT_EQ(slot(48, 30), unfinishable);
}

TEST(DoomPlay, ALeapIsLongerWithADrop) {
    const auto leap = [](int gap, int drop) {
        return judged({{1024, {}}, {gap, {.floor = -512, .special = 5}}, {256, {.floor = -drop}}});
    };
    EXPECT_EQ(leap(196, 0), "");
    EXPECT_EQ(leap(384, 0), unfinishable);
    EXPECT_EQ(leap(384, 256), "");
}

TEST(DoomPlay, AnArchVileThrowsAPlayerOntoALedge) {
    EXPECT_EQ(judged(with_thing({{512, {}}, {256, {.floor = 79}}}, 64, 40, 216)), "");
    EXPECT_EQ(judged(with_thing({{512, {}}, {256, {.floor = 80}}}, 64, 40, 216)), unfinishable);
}

TEST(DoomPlay, ASecretMayTakeAnArchVileToo) {
    const auto with_monster = [](int type) {
        DoomHall hall{{512, {}}};
        hall.box(128, 256, 256, 384, {.floor = 64, .special = 9});
        hall.thing(type, 400, 40);
        return judged(hall);
    };
    EXPECT_EQ(with_monster(64), "");
    EXPECT_THAT(with_monster(3001), testing::HasSubstr("secret-unreachable"));
}

TEST(DoomPlay, ASwitchIsUsedAtAnyHeightButOnlyFromItsFront) {
    EXPECT_EQ(judged({{512, {}}, {32, {.floor = 200}}}), "");
    EXPECT_EQ(judged({{512, {}}, {96, {.floor = 200}}}), unfinishable);
    DoomHall hall{{512, {}}, {16, shut_door}, {256, {}}};
    hall.line({528, 0}, {528, 256}, 1);
    EXPECT_EQ(judged(hall), unfinishable);
}

TEST(DoomPlay, ASwitchIsUsedOnceItsNicheOpens) {
    DoomHall hall{{128, {}}, {384, {}}, {16, {.ceiling = 0, .tag = 1}}, {256, {}}};
    hall.box(400, 256, 408, 280);
    hall.box(400, 280, 408, 288, {.ceiling = 0, .tag = 2});
    hall.box(-512, 0, 0, 256);
    hall.line({400, 288}, {408, 288}, 103, 1);
    EXPECT_EQ(judged(hall), unfinishable);
    hall.line({-512, 0}, {-512, 256}, 103, 2);
    EXPECT_EQ(judged(hall), "");
}

TEST(DoomPlay, ALineIsNotCrossedFromBesideABlockThatItBounds) {
    DoomHall hall{{512, {}}};
    hall.box(256, 256, 320, 320, {.ceiling = 24});
    hall.box(320, 256, 384, 320, {.ceiling = 24});
    hall.line({320, 320}, {320, 256}, 52);
    EXPECT_EQ(as_built(hall), unfinishable);
}

TEST(DoomPlay, ARouteTakesATeleporterBeforeItWalksPastOne) {
    DoomHall hall{{256, {}}, {256, {}}, {256, {.tag = 1}}};
    hall.thing(landing, 640, 128);
    hall.across(256, 97, 1);
    hall.exit();
    lint::PlayedMap result;
    played(hall, Port::boom, "MAP01", &result);
    EXPECT_THAT(result.routes.at(0).steps.at(0).message, HasSubstr("cross the teleporter"));
}

TEST(DoomPlay, ALineIsShotThroughARailing) {
    DoomHall hall{{512, {}}, {16, {.ceiling = 0, .tag = 1}}, {256, {}}};
    hall.box(-512, 0, 0, 256);
    hall.across(0, 0, 0, doom::Linedef::impassable);
    hall.line({-512, 0}, {-512, 256}, 46, 1);
    EXPECT_EQ(judged(hall), "");
}

TEST(DoomPlay, OnlyAFloorThatRisesIsALift) {
    const auto lift = [](int x, int special) {
        DoomHall hall{{512, {}}, {64, {.floor = 128, .tag = 1}}, {256, {.floor = 128}}};
        hall.across(x, special, 1);
        return judged(hall);
    };
    EXPECT_EQ(lift(512, 62), "");
    EXPECT_EQ(lift(576, 88), unfinishable);
    EXPECT_EQ(lift(512, 23), unfinishable);
}

TEST(DoomPlay, AFloorRisesOnceForEachUseOfItsLine) {
    const auto raised = [](int special) {
        DoomHall hall{{512, {}}, {64, {.tag = 1}}, {256, {.floor = 96}}};
        hall.across(512, special, 1);
        return judged(hall);
    };
    EXPECT_EQ(raised(92), "");
    EXPECT_EQ(raised(58), unfinishable);
}

TEST(DoomPlay, OnlyInVanillaIsASectorItsOwnNeighbour) {
    DoomHall hall{{512, {}}, {64, {.floor = 64, .tag = 1}}, {256, {}}};
    hall.across(512, 102, 1);
    add_line(hall.map(), {544, 64}, {544, 192}, 1, 1);
    EXPECT_THAT(judged(hall), testing::Not(HasSubstr(unfinishable)));
    EXPECT_THAT(judged(hall, Port::vanilla), HasSubstr(unfinishable));
}

TEST(DoomPlay, StairsAreBuiltStepByStep) {
    DoomHall hall{{512, {}}, {64, {.tag = 1}}, {64, {}}, {64, {}}, {256, {.floor = 64}}};
    EXPECT_EQ(judged(hall), unfinishable);
    hall.across(512, 127, 1);
    hall.map().sectors[4].floor_flat = "CEILING";
    EXPECT_EQ(judged(hall), "");
}

TEST(DoomPlay, ATeleporterMustTakePlayersAndHaveALanding) {
    const auto teleporter = [](int special, int skills) {
        DoomHall hall{{512, {}}, {64, {}}, {16, shut_door}, {256, {.tag = 1}}};
        hall.across(512, special, 1);
        return judged(with_thing(hall, landing, 700, 128, skills));
    };
    EXPECT_EQ(teleporter(97, 7), "");
    EXPECT_EQ(teleporter(126, 7), unfinishable);
    EXPECT_THAT(teleporter(97, 6), HasSubstr(unfinishable));
}

TEST(DoomPlay, AKeyBehindItsOwnDoorIsNamed) {
    EXPECT_EQ(judged(with_thing(locked_hall(), blue_card, 256, 128)), "");
    DoomHall hall =
        with_thing(with_thing(locked_hall(), blue_card, 256, 128, 6), blue_card, 800, 128, 1);
    const int door = hall.door(512, 26);
    EXPECT_EQ(judged(hall), unfinishable);
    EXPECT_THAT(first_message(hall), HasSubstr("cannot be finished on easy"));
    EXPECT_THAT(first_message(hall),
                HasSubstr(fmt::format(
                    "the blue keycard (thing 2) lies behind the blue door (line {})", door)));
}

TEST(DoomPlay, AKeyIsSnatchedThroughBarsIfItIsLowEnough) {
    const auto niche = [](int floor) {
        DoomHall hall{{512, {}}, {16, shut_door}, {256, {}}};
        hall.box(-256, 0, 0, 256, {.floor = floor});
        hall.door(512, 26);
        hall.across(0, 0, 0, doom::Linedef::impassable);
        return judged(with_thing(hall, 40, -24, 128));
    };
    EXPECT_EQ(niche(56), "");
    EXPECT_EQ(niche(57), unfinishable);
}

TEST(DoomPlay, AGeneralisedLockCountsColoursOrKeys) {
    const auto with_cards = [](int special) {
        return judged(with_thing(
            with_thing(with_thing(locked_hall(special), 5, 200, 128), 6, 264, 128), 13, 328, 128));
    };
    EXPECT_EQ(with_cards(0x3BC7), "");
    EXPECT_THAT(with_cards(0x39C7), HasSubstr(unfinishable));
}

TEST(DoomPlay, ADollOpensADoorOnceItIsLetGo) {
    DoomHall hall{{256, {}}, {256, {}}, {16, {.ceiling = 0, .tag = 1}}, {256, {}}};
    hall.box(0, -192, 128, -128, {.tag = 2});
    hall.box(128, -192, 144, -128, {.ceiling = 0, .tag = 3});
    hall.box(144, -192, 192, -128, {.tag = 2});
    hall.box(192, -192, 320, -128, {.tag = 2});
    hall.doll(64, -160);
    hall.line({0, -128}, {128, -128}, 252, 2);
    hall.line({192, -128}, {192, -192}, 2, 1);
    EXPECT_EQ(judged(hall), unfinishable);
    hall.across(256, 2, 3);
    EXPECT_EQ(judged(hall), "");
}

TEST(DoomPlay, ADeadDollSlidesOverTheExit) {
    DoomHall hall{{512, {}}, {64, {}}};
    hall.box(0, -192, 128, -128, {.tag = 2});
    hall.box(128, -192, 160, -128, {.ceiling = 32, .tag = 2});
    hall.box(160, -192, 256, -128, {.ceiling = 32, .tag = 2});
    hall.doll(104, -160);
    hall.thing(landing, 104, -160);
    hall.across(512, 97, 2);
    hall.line({0, -128}, {128, -128}, 252, 2);
    hall.line({160, -128}, {160, -192}, 52);
    EXPECT_EQ(as_built(hall), "");
}

TEST(DoomPlay, AMonsterOpensADoorFromBeyond) {
    DoomHall hall{{512, {}}, {16, shut_door}, {256, {}}};
    hall.line({528, 0}, {528, 256}, 1);
    EXPECT_EQ(judged(with_thing(hall, imp, 640, 128)), "");
}

TEST(DoomPlay, ABossActsOnlyInItsSlotAndOnItsSkills) {
    const DoomHall hall{{768, {}}, {64, {.floor = 128, .tag = 666}}, {256, {}}};
    EXPECT_EQ(judged(with_thing(hall, 67, 640, 128), Port::boom, "MAP07"), "");
    EXPECT_EQ(judged(with_thing(hall, 67, 640, 128), Port::boom, "MAP08"), unfinishable);
    EXPECT_EQ(judged(with_thing(hall, 67, 640, 128, 6), Port::boom, "MAP07"),
              "error exit-unreachable, warning boss-absent");
}

TEST(DoomPlay, OnlyAMapWithMonstersNeedsAnExit) {
    EXPECT_EQ(as_built({{512, {}}}), "");
    EXPECT_EQ(as_built(with_thing({{512, {}}}, imp, 448, 32)), "error no-exit");
    EXPECT_EQ(
        as_built(with_thing({{512, {}}, {256, {.floor = -128, .special = 11}}}, imp, 448, 32)), "");
}

TEST(DoomPlay, ARouteHoldsOnlyWhatTheExitDependsOn) {
    DoomHall hall{{512, {}}, {16, shut_door}, {512, {}}, {16, {.ceiling = 0, .tag = 1}}, {256, {}}};
    hall.box(-64, 0, 0, 256, {.floor = 64, .tag = 2});
    hall.thing(blue_card, 256, 128);
    hall.thing(13, 128, 128);
    hall.across(0, 62, 2);
    const int lines[] = {hall.door(512, 26), hall.line({528, 256}, {1040, 256}, 103, 1),
                         hall.exit()};
    lint::PlayedMap result;
    played(hall, Port::boom, "MAP01", &result);
    ASSERT_EQ(result.routes.size(), 1U);
    std::vector<Object> named;
    for (const doom::RouteStep& step : result.routes[0].steps)
        named.push_back(step.objects.at(0));
    EXPECT_THAT(named, ElementsAre(object("thing", 1), object("line", lines[0]),
                                   object("line", lines[1]), object("line", lines[2])));
}

TEST(DoomPlay, APitIsATrapUnlessItKillsOrHasALift) {
    EXPECT_EQ(judged(side_rooms({{128, {.floor = -64}}})), "warning player-trapped");
    EXPECT_EQ(judged(side_rooms({{128, {.floor = -64, .special = 7}}})), "");
    DoomHall hall = side_rooms({{64, {.tag = 1}}, {128, {.floor = -64}}});
    hall.line({384, 320}, {256, 320}, 62, 1);
    EXPECT_EQ(judged(hall), "");
}

TEST(DoomPlay, ADoorThatShutsMustOpenFromInside) {
    DoomHall hall = side_rooms({{16, shut_door}, {512, {}}});
    hall.line({256, 256}, {384, 256}, 1);
    EXPECT_EQ(judged(hall), "warning player-trapped");
    hall.line({384, 272}, {256, 272}, 1);
    EXPECT_EQ(judged(hall), "");

    DoomHall ambush = side_rooms({{16, {.ceiling = 72, .tag = 1}}, {768, {}}, {128, {}}});
    ambush.line({256, 1040}, {384, 1040}, 110, 1);
    EXPECT_EQ(judged(ambush), "warning player-trapped");
    ambush.line({256, 1168}, {384, 1168}, 61, 1);
    EXPECT_EQ(judged(ambush), "");
}

TEST(DoomPlay, ASecretNeedsFeetOnItsFloor) {
    EXPECT_EQ(judged(side_rooms({{16, shut_door}, {128, {.special = 9}}})),
              "warning secret-unreachable");
    EXPECT_EQ(judged({{512, {}}, {24, {.floor = -8, .special = 9}}, {256, {}}}),
              "warning secret-unreachable");
    EXPECT_EQ(judged({{512, {}}, {8, {.floor = 8, .special = 9}}, {256, {}}}), "");
}

TEST(DoomPlay, AMonsterIsStuckOnlyIfNoStrideFreesIt) {
    const DoomHall hall{{768, {}}};
    const char* const stuck = "warning monster-stuck";
    EXPECT_EQ(judged(with_thing(hall, demon, 512, 16)), stuck);
    EXPECT_EQ(judged(with_thing(hall, demon, 512, 22)), "");
    EXPECT_EQ(judged(with_thing(with_thing(hall, demon, 512, 128), demon, 536, 128)), stuck);
    EXPECT_EQ(judged(with_thing(with_thing(hall, imp, 512, 128, 1), demon, 512, 128, 6)), "");
    EXPECT_EQ(judged(with_thing({{768, {.ceiling = 104}}}, 16, 512, 128)), stuck);
    EXPECT_EQ(judged(with_thing(side_rooms({{128, {.floor = 64}}}), imp, 320, 260)), stuck);
    EXPECT_EQ(judged(with_thing(side_rooms({{128, {.floor = 64}}}), imp, 320, 280)), "");
}

TEST(DoomPlay, ThingsThatNoOneMeetsAreFound) {
    const DoomHall hall{{768, {}}};
    EXPECT_EQ(judged(with_thing(hall, medikit, 400, 600)), "warning thing-in-void");
    EXPECT_EQ(judged(with_thing(hall, medikit, 400, 264)), "");
    EXPECT_EQ(judged(with_thing(hall, imp, 512, 128, 0)), "warning thing-on-no-skill");
    EXPECT_EQ(
        judged(with_thing(side_rooms({{16, {.ceiling = 0, .tag = 4}}, {128, {}}}), imp, 288, 336)),
        "warning closet-dead");
}

TEST(DoomPlay, AClosetMustHearAndLetItsMonstersOverTheLine) {
    const auto closet = [](int pipe, bool is_deaf, int step) {
        DoomHall hall{{768, {.tag = 1}}};
        hall.box(32, 256, 40, 648, {.ceiling = pipe});
        hall.box(40, 640, 256, 648, {.ceiling = pipe});
        hall.box(256, 512, 384, 768);
        hall.box(256, 384, 384, 512, {.floor = step});
        hall.thing(landing, 512, 128);
        hall.line({384, 512}, {256, 512}, 126, 1);
        hall.exit();
        hall.thing(demon, 320, 640).is_deaf = is_deaf;
        const Findings found = played(hall);
        return found.empty() ? "" : found[0].message;
    };
    EXPECT_EQ(closet(1, false, 0), "");
    EXPECT_THAT(closet(0, false, 0), HasSubstr("no sound reaches"));
    EXPECT_THAT(closet(1, true, 0), HasSubstr("deaf"));
    EXPECT_THAT(closet(1, false, -32), HasSubstr("never step over"));
}

TEST(DoomPlay, ALineTakesTheUseKeyUnlessThereIsRoomOrItPassesItOn) {
    const auto before_door = [](int gap, int flags) {
        DoomHall hall{{512, {.tag = 1}}, {gap, {}}, {16, shut_door}, {256, {}}};
        hall.door(512 + gap, 31);
        hall.across(512, 88, 1, flags);
        return judged(hall);
    };
    EXPECT_EQ(before_door(8, 0), "warning use-blocked");
    EXPECT_EQ(before_door(24, 0), "");
    EXPECT_EQ(before_door(8, doom::Linedef::passes_use), "");
}

TEST(DoomPlay, NoVerdictIsGivenWhereThePortCouldChangeIt) {
    EXPECT_EQ(judged({{512, {}}, {256, {.floor = 40}}}, Port::zdoom), "note play-not-judged");
}

std::string judged_with(DoomHall hall, doom::LumpName lump, std::string_view text) {
    hall.exit();
    const doom::FoundMap found =
        found_map(map_wad(hall.map()).text(lump, std::string(text)), Port::mbf21);
    return listed(verdicts(lint::check_doom_map(doom::read_map(found.lumps), found, true)));
}

TEST(DoomPlay, APatchsSizesAreAppliedAndItsCodeIsNotJudged) {
    const DoomHall hall = with_thing({{768, {.ceiling = 104}}}, 16, 512, 128);
    const std::string patch =
        "Patch File for DeHackEd v3.0\nDoom version = 21\nPatch format = 6\n\n";
    const auto stuck = HasSubstr("monster-stuck");
    EXPECT_THAT(judged_with(hall, "DEHACKED", patch + "Thing 22\nHit points = 9\n"), stuck);
    EXPECT_THAT(judged_with(hall, "DEHACKED", patch + "Thing 22\nHeight = 4194304\n"),
                testing::Not(stuck));
    EXPECT_THAT(judged_with(hall, "DEHACKED", patch + "Thing 1\nHeight = 1048576\n"),
                HasSubstr("play-not-judged"));
    EXPECT_THAT(judged_with(hall, "DECORATE", "actor A {}"), HasSubstr("play-not-judged"));
}

TEST(DoomPlay, UmapinfoGivesABossItsAction) {
    const DoomHall hall =
        with_thing({{768, {}}, {64, {.floor = 128, .tag = 9}}, {256, {}}}, 67, 640, 128);
    EXPECT_THAT(judged_with(hall, "UMAPINFO", "map MAP01 { bossaction = Fatso, 23, 9 }"),
                testing::Not(HasSubstr(unfinishable)));
    EXPECT_THAT(judged_with(hall, "UMAPINFO", "map MAP01 { bossaction = clear }"),
                HasSubstr(unfinishable));
}

TEST(DoomPlay, AVastMapIsCutShort) {
    DoomHall hall{{512, {}}};
    hall.box(-32000, 256, 32000, 32000);
    EXPECT_THAT(judged(hall), HasSubstr("warning check-cut-short"));
}

} // namespace
} // namespace mw::test
