#include "lint/doom_map.hpp"

#include "base/text.hpp"
#include "support/doom_mods.hpp"
#include "support/expect.hpp"
#include "support/verdicts.hpp"

namespace mw::test {
namespace {

class DoomRules : public testing::Test {
protected:
    using Part = doom::Part;

    Findings findings(Port port = Port::boom) const {
        const doom::FoundMap found = found_map(map_wad(map, with_nodes), port);
        Findings all = lint::check_doom_map(doom::read_map(found.lumps), found, true);
        std::erase_if(all, [](const Finding& one) { return one.rule->name == "play-not-judged"; });
        return all;
    }
    // "warning missing-texture, note medusa".
    std::string verdict(Port port = Port::boom) const { return listed(verdicts(findings(port))); }
    doom::LumpName& texture(int line, Part part, int side = 0) {
        return panel_of(map, line, part, side).texture;
    }
    // DrawnSector 1 is level with room 0, and drops to room 2.
    void make_lift(int special) {
        map.sectors[2].heights.floor = -64;
        map.sectors[1].tags = {7};
        map.lines[0].special = {special, {7}};
    }
    void add_thing(int type, int room) {
        map.things.push_back({.position = {room * 128.0 + 64, 64}, .type = type});
    }

    doom::Map map = doom_rooms(3);
    bool with_nodes = true;
};

TEST_F(DoomRules, ASoundMapHasNoFindings) {
    for (const Port port : {Port::vanilla, Port::boom, Port::zdoom})
        EXPECT_EQ(verdict(port), "");
}

TEST_F(DoomRules, UnknownNamesStopOnlyVanilla) {
    texture(2, Part::middle) = "WALK";
    map.sectors[1].floor_flat = "WALL";
    EXPECT_EQ(verdict(Port::vanilla), "error unknown-texture, error unknown-flat");
    EXPECT_EQ(verdict(), "warning unknown-texture, warning unknown-flat");
    EXPECT_EQ(verdict(Port::zdoom), "warning unknown-texture");
    EXPECT_THAT(findings()[0].message, testing::HasSubstr("did you mean WALL?"));
}

TEST_F(DoomRules, OnlyZdoomTakesADashForNoFlat) {
    map.sectors[1].floor_flat = "-";
    EXPECT_EQ(verdict(), "warning unknown-flat");
    EXPECT_EQ(verdict(Port::zdoom), "");
}

TEST_F(DoomRules, AColourMapOnAFakeFloorLineIsNoTexture) {
    map.sectors[1].tags = {7};
    map.lines[2].special = {242, {7}};
    texture(2, Part::lower) = "WATERMAP";
    EXPECT_EQ(verdict(), "");
}

TEST_F(DoomRules, OnlyAWallThatShowsNeedsATexture) {
    texture(0, Part::upper) = texture(0, Part::upper, 1) = "-";
    EXPECT_EQ(verdict(), "");
    map.sectors[1].heights.ceiling = 96;
    EXPECT_EQ(verdict(), "warning missing-texture");
    map.sectors[0].ceiling_flat = map.sectors[1].ceiling_flat = "F_SKY1";
    EXPECT_EQ(verdict(), "");
    texture(2, Part::middle) = "DUMMY";
    EXPECT_EQ(verdict(), "warning missing-texture");
}

TEST_F(DoomRules, ABareClosetIsANoteUntilAPlayerCanGetThere) {
    const int closet = add_square(map, {0, 256}, 64);
    map.sides.back()[Part::middle].texture = "-";
    map.sectors[closet].tags = {7};
    map.things.push_back({.position = {32, 288}, .type = 14});
    map.things.insert(map.things.begin(), {.position = {16, 288}, .type = 1}); // A voodoo doll.
    map.lines[0].special = {126, {7}};
    EXPECT_EQ(verdict(), "note missing-texture");
    map.lines[0].special = {97, {7}};
    EXPECT_EQ(verdict(), "warning missing-texture");
}

TEST_F(DoomRules, AClosetThatIsJoinedToARoomIsStillOutOfSight) {
    add_square(map, {0, 256}, 64);
    map.sectors.pop_back();
    for (auto side = map.sides.end() - 4; side != map.sides.end(); ++side)
        *side = {};
    EXPECT_EQ(verdict(), "note missing-texture");
}

TEST_F(DoomRules, APitThatIsBareAllRoundIsMeant) {
    const int first = static_cast<int>(map.lines.size());
    map.sectors[add_square(map, {160, 32}, 64, 1)].heights.floor = -64;
    texture(first, Part::lower) = "-";
    EXPECT_EQ(verdict(), "warning missing-texture");
    for (int line = first; line < first + 4; ++line)
        texture(line, Part::lower) = "-";
    EXPECT_EQ(verdict(), "note missing-texture");
}

TEST_F(DoomRules, TheBackOfAStepIsSeenOnlyByWhoCanGetBehindIt) {
    map.sectors[2].heights.floor = -24;
    texture(1, Part::lower, 1) = "-";
    EXPECT_EQ(verdict(), "warning missing-texture");
    map.lines[1].flags |= doom::Linedef::impassable;
    EXPECT_EQ(verdict(), "note missing-texture");

    map.lines[1].flags = doom::Linedef::two_sided;
    map.sectors[1].heights.ceiling = 56;
    EXPECT_EQ(verdict(), "warning missing-texture");
    map.sectors[1].heights.ceiling = 55;
    EXPECT_EQ(verdict(), "note missing-texture");
}

TEST_F(DoomRules, AWallBeyondAWindowIsSeenIfTheEyeIsHighEnough) {
    map.sectors[1].heights = {32, 64};
    texture(2, Part::middle) = "-";
    EXPECT_EQ(verdict(), "warning missing-texture");
    map.sectors[1].heights = {112, 128};
    EXPECT_EQ(verdict(), "note missing-texture");
}

TEST_F(DoomRules, OnlyAWholeMiddleTextureHidesWhatIsBehindIt) {
    map.lines[0].flags |= doom::Linedef::impassable;
    texture(2, Part::middle) = "-";
    for (const char* curtain : {"BARS", "SHORT"}) {
        texture(0, Part::middle) = curtain;
        EXPECT_EQ(verdict(), "warning missing-texture") << curtain;
    }
    texture(0, Part::middle) = "WALL";
    EXPECT_EQ(verdict(), "note missing-texture");
}

TEST_F(DoomRules, NoPlayerStandsInAGapThatIsTooNarrow) {
    map.sectors[2].heights.floor = -24;
    texture(1, Part::lower, 1) = "-";
    for (const int end : {map.lines[2].start, map.lines[2].end})
        map.vertices[end].x = 2 * doom_room_side + 8;
    EXPECT_EQ(verdict(), "note missing-texture");
}

TEST_F(DoomRules, TheInsideOfAClosetsDoorIsSeenOnlyIfItShutsAgain) {
    constexpr int lowering_floor = 23;
    constexpr int lift = 62;
    map.sectors[1].heights.floor = 128;
    map.sectors[1].tags = {7};
    texture(1, Part::lower, 1) = "-";
    map.lines[3].special = {lowering_floor, {7}};
    EXPECT_EQ(verdict(), "note missing-texture");
    map.lines[3].special = {lift, {7}};
    EXPECT_EQ(verdict(), "warning missing-texture");
}

TEST_F(DoomRules, OfADoorThatOpensOnTheWayInOnlyTheLipIsSeen) {
    constexpr int opens_by_walking = 109;
    constexpr int opens_by_switch = 103;
    map = doom_rooms(4);
    map.sectors[3].heights.ceiling = 0;
    map.sectors[3].tags = {7};
    texture(2, Part::upper) = "-";
    texture(1, Part::middle) = "WALL"; // A curtain, which the player walks through.
    map.lines[0].special = {opens_by_switch, {7}};
    EXPECT_THAT(findings().at(0).message, testing::HasSubstr("smears"));
    map.lines[0].special = {opens_by_walking, {7}};
    EXPECT_THAT(findings().at(0).message, testing::HasSubstr("bleeds"));
}

TEST_F(DoomRules, ABareStepSmearsOnlyIfNothingBehindItFillsTheGap) {
    const auto outcome = [&] { return findings().at(0).message; };
    texture(0, Part::lower) = "-";
    map.sectors[1].heights.floor = map.sectors[2].heights.floor = 24;
    EXPECT_THAT(outcome(), testing::HasSubstr("bleeds"));
    map.sectors[1].heights.floor = map.sectors[2].heights.floor = 64;
    EXPECT_THAT(outcome(), testing::HasSubstr("smears"));
    const Viewpoint view = findings().at(0).view.value();
    EXPECT_LT(view.x, doom_room_side);
    EXPECT_EQ(view.z, 41);

    // The player looks under a platform, at the floor beyond it.
    map.sectors[1].heights.floor = map.sectors[2].heights.floor = 0;
    const int first = static_cast<int>(map.lines.size());
    map.sectors[add_square(map, {160, 32}, 64, 1)].heights.floor = 64;
    texture(first, Part::lower, 1) = "-";
    EXPECT_THAT(outcome(), testing::HasSubstr("bleeds"));
}

TEST_F(DoomRules, ABleedThatNoOneWouldNoticeOrThatIsMeantIsANote) {
    texture(0, Part::lower) = "-";
    map.sectors[1].heights.floor = 3;
    EXPECT_EQ(verdict(), "note missing-texture");
    map.sectors[1].heights.floor = 8;
    EXPECT_EQ(verdict(), "warning missing-texture");

    doom::SideTexture& curtain = panel_of(map, 0, Part::middle);
    curtain.texture = "SHORT";
    EXPECT_EQ(verdict(), "warning missing-texture");
    curtain.offset.y = -64;
    EXPECT_EQ(verdict(), "note missing-texture");
}

TEST_F(DoomRules, APitOfSeveralSectorsIsMeantIfItIsBareAllRound) {
    const int first = static_cast<int>(map.lines.size());
    const int west = add_square(map, {144, 32}, 32, 1);
    const int east = add_square(map, {176, 32}, 32, 1);
    map.sides[map.lines[first + 2].sides[1]].sector = east;
    map.lines.erase(map.lines.begin() + first + 4);
    map.sectors[west].heights.floor = map.sectors[east].heights.floor = -64;
    for (int line = first; line < first + 6; ++line)
        texture(line, Part::lower) = "-";
    EXPECT_EQ(verdict(), "warning missing-texture, warning missing-texture");
    texture(first + 6, Part::lower) = "-";
    EXPECT_EQ(verdict(), "note missing-texture");
}

TEST_F(DoomRules, InZDoomsFormatsAWallMustBeInSightToo) {
    map.format = doom::MapFormat::hexen;
    map.sectors[2].heights.floor = -24;
    texture(1, Part::lower, 1) = "-";
    EXPECT_EQ(verdict(Port::zdoom), "warning missing-texture");
    map.lines[1].flags |= doom::Linedef::impassable;
    EXPECT_EQ(verdict(Port::zdoom), "note missing-texture");
    constexpr int glass_break = 49;
    map.lines[1].special = {glass_break};
    EXPECT_EQ(verdict(Port::zdoom), "warning missing-texture");
}

TEST_F(DoomRules, ALevelLiftNeedsTheLowerTextureThatItExposes) {
    constexpr int generalised_lift = 0x3403;
    for (const int special : {62, generalised_lift}) {
        make_lift(special);
        texture(0, Part::lower, 1) = "STEP";
        EXPECT_EQ(verdict(), "");
        texture(0, Part::lower, 1) = "-";
        ASSERT_EQ(verdict(), "warning missing-texture-after-move");
        EXPECT_THAT(findings()[0].message,
                    testing::HasSubstr("64 units of bare wall once line 0 moves its lift"));
    }
}

TEST_F(DoomRules, Special181IsALiftInDoomsFormatAndASlopeInZDooms) {
    make_lift(181);
    texture(0, Part::lower, 1) = "-";
    EXPECT_EQ(verdict(), "warning missing-texture-after-move");
    EXPECT_EQ(verdict(Port::vanilla), "warning special-needs-boom");

    map.sectors[1].heights.floor = -32;
    for (const auto format : {doom::MapFormat::hexen, doom::MapFormat::udmf}) {
        map.format = format;
        map.lines[0].special = {181, {2}};
        EXPECT_EQ(verdict(Port::zdoom), "");
        map.lines[0].special = {};
        EXPECT_EQ(verdict(Port::zdoom), "warning missing-texture");
    }
}

TEST_F(DoomRules, ADoorsTracksNeedTexturesOnceItCanOpen) {
    map.sectors[1].heights.ceiling = 0;
    texture(6, Part::middle) = "-";
    EXPECT_EQ(verdict(), "");
    map.lines[0].special = {1};
    EXPECT_EQ(verdict(), "warning missing-texture-after-move");
}

TEST_F(DoomRules, StairsSpreadToUntaggedSectors) {
    map.sectors[0].tags = {7};
    map.lines[3].special = {7, {7}};
    texture(1, Part::lower) = "-";
    EXPECT_EQ(verdict(), "warning missing-texture-after-move");
    map.sectors[1].floor_flat = "NUKAGE1";
    EXPECT_EQ(verdict(), "");
}

TEST_F(DoomRules, MedusaNeedsSharedColumnsOnATwoSidedLine) {
    texture(2, Part::middle) = "TWICE";
    texture(1, Part::middle) = "BARS";
    EXPECT_EQ(verdict(Port::vanilla), "");
    texture(0, Part::middle) = "TWICE";
    EXPECT_EQ(verdict(Port::vanilla), "warning medusa");
    EXPECT_EQ(verdict(), "");
}

TEST_F(DoomRules, TuttiFruttiNeedsRowsThatThePatchLacks) {
    texture(2, Part::middle) = "CROPPED";
    EXPECT_EQ(verdict(Port::vanilla), "");
    texture(2, Part::middle) = "BARS";
    EXPECT_EQ(verdict(Port::vanilla), "warning tutti-frutti");
    texture(2, Part::middle) = "SHORT";
    EXPECT_EQ(verdict(Port::vanilla), "warning tutti-frutti");
    EXPECT_EQ(verdict(), "");
    map.sectors[2].heights.ceiling = 64;
    EXPECT_EQ(verdict(Port::vanilla), "");
    panel_of(map, 2, Part::middle).offset.y = 1;
    EXPECT_EQ(verdict(Port::vanilla), "warning tutti-frutti");
}

TEST_F(DoomRules, EachKindOfBadIndexIsOneError) {
    const doom::Map sound = map;
    map.lines[4].end = 999;
    EXPECT_EQ(verdict(), "error index-out-of-range");
    map = sound;
    map.lines[0].sides[1] = 40000;
    EXPECT_EQ(verdict(), "error index-out-of-range");
    map = sound;
    map.sides[map.lines[4].sides[0]].sector = 3;
    EXPECT_EQ(verdict(Port::vanilla), "error index-out-of-range");
    EXPECT_EQ(verdict(), "warning index-out-of-range"); // Only Woof crashes.
    map = sound;
    map.lines[4].sides[0] = doom::no_side;
    EXPECT_EQ(verdict(Port::vanilla), "error index-out-of-range");
    EXPECT_EQ(verdict(), "warning index-out-of-range");
}

TEST_F(DoomRules, AScrollerWithNoSidesOutInTheVoidHarmsNoPort) {
    map.lines.push_back({add_vertex(map, {0, 512}), add_vertex(map, {32, 512})});
    EXPECT_EQ(verdict(), "warning index-out-of-range");
    map.sectors[2].tags = {7};
    map.lines.back().special = {253, {7}};
    EXPECT_EQ(verdict(), "note index-out-of-range");
    EXPECT_EQ(findings(Port::vanilla).at(0).severity, Severity::error);
}

TEST_F(DoomRules, AnOutlineWithAGapIsNotClosed) {
    map.lines.pop_back();
    EXPECT_EQ(verdict(), "warning sector-not-closed");
}

TEST_F(DoomRules, ASolidSectorNeedsNoBack) {
    map.lines.erase(map.lines.begin() + 2);
    EXPECT_EQ(verdict(), "warning sector-not-closed");
    map.sectors[2].heights.floor = 128;
    EXPECT_EQ(verdict(), "note sector-not-closed");
}

TEST_F(DoomRules, TheTwoSidedFlagMustFitTheSides) {
    map.lines[2].flags = doom::Linedef::two_sided;
    map.lines[0].flags = 0;
    EXPECT_EQ(verdict(), "warning two-sided-flag-mismatch, note two-sided-flag-mismatch");
}

TEST_F(DoomRules, OnlyZDoomDoesWithoutNodesOrReadsUdmf) {
    with_nodes = false;
    EXPECT_EQ(verdict(Port::vanilla), "error no-nodes");
    EXPECT_EQ(verdict(), "error no-nodes");
    EXPECT_EQ(verdict(Port::zdoom), "");
    map.format = doom::MapFormat::udmf;
    EXPECT_EQ(verdict(), "error map-format-unsupported");
}

TEST_F(DoomRules, PlayerOneNeedsAStartInsideTheMap) {
    map.things[0].position.y = -10;
    EXPECT_EQ(verdict(), "warning start-in-void");
    map.things.clear();
    EXPECT_EQ(verdict(), "error no-player-start");
    add_thing(11, 0);
    EXPECT_EQ(verdict(), "warning too-few-starts, warning no-player-start");
}

TEST_F(DoomRules, AnUnknownThingStopsVanilla) {
    add_thing(1234, 1);
    EXPECT_EQ(verdict(Port::vanilla), "error unknown-thing");
    EXPECT_EQ(verdict(), "warning unknown-thing");
}

TEST_F(DoomRules, SpecialsNeedSomethingToActOn) {
    map.lines[0].special = {62, {7}};
    EXPECT_EQ(verdict(), "warning tag-leads-nowhere");
    map.lines[0].special = {62};
    EXPECT_EQ(verdict(), "warning tag-leads-nowhere");
    map.lines[0].special = {11, {7}}; // An exit has no use for its tag.
    EXPECT_EQ(verdict(), "");
    map.lines[2].special = {1};
    EXPECT_EQ(verdict(), "warning door-without-sector");
}

TEST_F(DoomRules, ATeleporterNeedsADestinationInItsSector) {
    map.lines[0].special = {97, {7}};
    map.sectors[2].tags = {7};
    add_thing(14, 1);
    EXPECT_EQ(verdict(), "warning teleporter-without-destination");
    add_thing(14, 2);
    EXPECT_EQ(verdict(), "");
    map.things.back().skills = doom::Thing::hard;
    EXPECT_EQ(verdict(), "note teleporter-without-destination");
}

TEST_F(DoomRules, AHexenTeleporterGoesByThingId) {
    map.format = doom::MapFormat::hexen;
    map.lines[0].special = {70, {5}};
    add_thing(14, 2);
    EXPECT_EQ(verdict(Port::zdoom), "warning teleporter-without-destination");
    map.things.back().id = 5;
    EXPECT_EQ(verdict(Port::zdoom), "");
}

TEST_F(DoomRules, ALockedDoorNeedsItsKeyOnEverySkill) {
    map.lines[0].special = {26};
    add_thing(13, 0);
    EXPECT_EQ(verdict(), "warning key-missing");
    add_thing(40, 0);
    EXPECT_EQ(verdict(), "");
    map.things.back().skills = doom::Thing::medium | doom::Thing::hard;
    EXPECT_THAT(findings().at(0).message, testing::HasSubstr("does not find on easy"));

    constexpr int blue_keycard_door = 0x3800 + 2 * 64 + 7;
    map.things.back().skills = doom::Thing::every_skill;
    map.lines[0].special = {blue_keycard_door};
    EXPECT_EQ(verdict(), "warning key-missing");
}

} // namespace
} // namespace mw::test
