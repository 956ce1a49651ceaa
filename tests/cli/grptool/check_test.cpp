#include "fixture.hpp"

#include "buildeng/map_file.hpp"
#include "support/art.hpp"

namespace mw::test {
namespace {

const std::string startup = "gamestartup 512 5 100 100 768 768 53200 176 1 1 1 1 1 1 1 "
                            "9 9 9 9 9 9 9 9 9 9 0 3 0 64 0\n";

// A square room whose walls show `tile`.
std::string room_of(std::int16_t tile) {
    build::Map map{.start = {{512, 512}, -8192}};
    map.sectors = {{.wallnum = 4, .ceiling = {.z = -32768}}};
    for (const build::Point corner : {build::Point{0, 0}, {1024, 0}, {1024, 1024}, {0, 1024}})
        map.walls.push_back(
            {.start = corner, .point2 = std::int16_t((map.walls.size() + 1) % 4), .picnum = tile});
    return std::string(text_of(build::write_map(map)));
}

class GrptoolCheck : public Grptool {
protected:
    GrptoolCheck() {
        write_archive(folder / "game.grp",
                      {{"TILES000.ART", art_of(0, {"a", "b", "c"})},
                       {"GAME.CON", "include DEFS.CON\ninclude USER.CON\nactor 200 0 enda\n"},
                       {"DEFS.CON", "define BOOM 1\n"},
                       {"USER.CON", startup + "definesound BOOM LOST.VOC 0 0 0 0 0\n"},
                       {"BOOM.VOC", "sound"}});
    }

    // The rules that an add-on of these files breaks.
    std::vector<std::string> check(const Contents& files,
                                   const std::string& options = "--base game.grp") const {
        remove_all(folder / "mod");
        write_folder("mod", files);
        return rules("check mod " + options);
    }
};

TEST_F(GrptoolCheck, PassesASoundAddOnInEveryForm) {
    EXPECT_THAT(
        check({{"USER.CON", startup + "definelevelname 0 0 A.MAP 01:00 01:00 A\nmusic 1 A.MID\n"
                                      "definesound BOOM BOOM.VOC 0 0 0 0 0\n"},
               {"A.MAP", room_of(256)},
               {"A.MID", "MThd, and then its tracks"},
               {"A.MHK", ""},
               {"BOOM.OGG", "sound"},
               {"TILES001.ART", art_of(256, {"x"})},
               {"README.TXT", ""}}),
        IsEmpty());
    for (const std::string archive : {"mod.grp", "mod.zip"}) {
        ok("pack mod -o " + archive);
        EXPECT_THAT(rules("check " + archive + " --base game.grp"), IsEmpty());
    }
    EXPECT_THAT(rules("check mod.zip --base game.grp --target dos"),
                testing::Contains("archive-not-mounted"));
}

TEST_F(GrptoolCheck, ResolvesWhatScriptsName) {
    const Contents files{{"USER.CON", startup + "definelevelname 0 0 GONE.MAP 01:00 01:00 A\n"
                                                "definesound BOOM bang.voc 0 0 0 0 0\n"},
                         {"Bang.voc", "Creative Voice File"},
                         {"stray.voc", ""},
                         {"bad.kvx", "junk"},
                         {"duke3d.def", "voxel \"bad.kvx\" { tile 1 }\ninclude gone.def\n"}};
    EXPECT_THAT(check(files), UnorderedElementsAre("missing-file", "file-name-case", "file-unused",
                                                   "missing-include", "unreadable-file"));
}

TEST_F(GrptoolCheck, FollowsSetdefname) {
    EXPECT_THAT(check({{"EDUKE.CON", "include GAME.CON\nsetdefname mod.def\n"},
                       {"mod.def", "dummytile 900 8 8\n"},
                       {"A.MAP", room_of(900)}}),
                IsEmpty());
}

TEST_F(GrptoolCheck, FindsTilesThatMapsAndActorsLack) {
    EXPECT_THAT(check({{"A.MAP", room_of(900)}}), ElementsAre("tile-missing"));
    EXPECT_THAT(check({{"A.MAP", "junk"}}), ElementsAre("unreadable-file"));
    EXPECT_THAT(check({{"EDUKE.CON",
                        "include GAME.CON\naction WALK 0 2 1 1 8\nuseractor 0 256 0 WALK enda\n"},
                       {"TILES001.ART", art_of(256, {"x"})}}),
                ElementsAre("actor-without-art"));
}

TEST_F(GrptoolCheck, FindsFaultsInArt) {
    const std::string running =
        art_of(256, {"x"}, {.frames = 1, .mode = build::AnimationMode::forward});
    EXPECT_THAT(check({{"TILES001.ART", running}}), ElementsAre("animation-off-art"));
    EXPECT_THAT(check({{"TILES002.ART", art_of(512, {"x"})}}), ElementsAre("art-gap"));
    EXPECT_THAT(check({{"Tiles001.Art", art_of(256, {"x"})}}), ElementsAre("file-name-case"));
    EXPECT_THAT(check({{"TILES001.ART", "BUILDART" + art_of(256, {"x"})}},
                      "--base game.grp --target jfduke"),
                ElementsAre("art-refused"));
    EXPECT_THAT(check({{"TILES000.ART", art_of(0, {"x"})}}), ElementsAre("stock-tiles-erased"));
    EXPECT_THAT(ok("check mod --base game.grp"), HasSubstr("erases the base game's tiles 1-2"));

    const Contents sparse{{"TILES001.ART", art_of(0, {"", "x"})}};
    EXPECT_THAT(check(sparse), IsEmpty());
    EXPECT_THAT(check(sparse, "--base game.grp --target jfduke"),
                ElementsAre("stock-tiles-erased"));
}

TEST_F(GrptoolCheck, FindsCopiesAndNamesakes) {
    EXPECT_THAT(check({{"BOOM.VOC", "sound"}}), ElementsAre("same-as-base"));
    write_archive(folder / "mod.grp", {{"A.TXT", "1"}, {"a.txt", "2"}});
    EXPECT_THAT(rules("check mod.grp --base game.grp"), ElementsAre("file-hidden"));
}

TEST_F(GrptoolCheck, RaisesNoFalseAlarmWithoutTheGame) {
    const Contents files{
        {"GAME.CON",
         "include DEFS.CON\ninclude USER.CON\ndefinelevelname 0 0 E1L1.MAP 01:00 01:00 A\n"
         "useractor notenemy 3584 ifcount 4 { sound BOOM state jib ai AIGO } "
         "move 0 seekplayer move SLOW\n seekplayer enda\n"},
        {"A.MAP", room_of(900)},
        {"BOOM.VOC", ""},
        {"TILES014.ART", art_of(3584, {"x", ""})}};
    EXPECT_THAT(check(files, ""), ElementsAre("not-checked"));
    EXPECT_THAT(check(files, "--target dos"), ElementsAre("not-checked"));
    EXPECT_THAT(ok("check mod"), HasSubstr("whatever depends on DEFS.CON"));
}

TEST_F(GrptoolCheck, StillFindsWhatTheGameCouldNotSupply) {
    EXPECT_THAT(
        check({{"GAME.CON", startup + "include MINE.CON\ndefinesound 1 sfx/a.voc 0 0 0 0 0\n"},
               {"A.MAP", room_of(3585)},
               {"TILES014.ART", art_of(3584, {"x", ""})}},
              ""),
        UnorderedElementsAre("missing-include", "missing-file", "tile-missing", "not-checked"));
}

TEST_F(GrptoolCheck, SeesAFolderAsItsGrpOnRequest) {
    const Contents files{{"con/user.con", startup + "definelevelname 0 0 a.map 01:00 01:00 A\n"},
                         {"maps/A.MAP", room_of(1)}};
    EXPECT_THAT(check(files), ElementsAre("script-not-loaded", "file-unused"));
    EXPECT_THAT(check(files, "--base game.grp --as-grp"), IsEmpty());
}

TEST_F(GrptoolCheck, TakesWaiversAndBaselines) {
    ASSERT_THAT(check({{"A.MAP", room_of(900)}, {"a.psd", ""}}),
                ElementsAre("file-unused", "tile-missing"));
    folder.write("modwright.toml", "base = ['game.grp']\n[[waive]]\nrule = 'file-unused'\nfile = "
                                   "'*.psd'\nreason = 'source'\n");
    EXPECT_THAT(rules("check mod"), ElementsAre("tile-missing"));
    ok("check mod --write-baseline known.json");
    EXPECT_THAT(rules("check mod --baseline known.json"), IsEmpty());
}

TEST_F(GrptoolCheck, KnowsTheRulesOfScriptsAndOfTheOtherCommands) {
    folder.write(
        "modwright.toml",
        "[grptool.rules]\nextra-argument = 'off'\nentry-renamed = 'off'\nentry-named = 'off'");
    EXPECT_THAT(check({{"duke3d.def", ""}}), ElementsAre("unknown-rule"));
}

const Contents broken_roots{{"mine.con", "include GAME.CON\ninclude a.con\n"},
                            {"a.con", "useractor 0 1 0 spawn PIGCPO enda\n"},
                            {"mine.def", "oops\n"}};

TEST_F(GrptoolCheck, TakesTheScriptsThatNothingIncludesForRoots) {
    EXPECT_THAT(check(broken_roots), ElementsAre("script-not-loaded", "undefined-name",
                                                 "script-not-loaded", "unknown-keyword"));
}

TEST_F(GrptoolCheck, StartsFromTheRootsThatAreNamed) {
    const auto faults = ElementsAre("undefined-name", "unknown-keyword");
    EXPECT_THAT(
        check(broken_roots, "--base game.grp --script mod/mine.con --def MINE.DEF --target jfduke"),
        faults);
    ok("pack mod -o MOD.GRP");
    ok("grpinfo MOD.GRP --script MINE.CON --def MINE.DEF -o mod.grpinfo");
    for (const std::string add_on : {"MOD.GRP", "mod/", "mod --as-grp"})
        EXPECT_THAT(rules("check --base game.grp " + add_on), faults) << add_on;
    EXPECT_THAT(rules("check mod --base game.grp --script TYPO.CON"),
                testing::Contains("missing-file"));
}

TEST_F(GrptoolCheck, ANamedDefReplacesTheUsualOneAndMayIncludeIt) {
    Contents files{{"duke3d.def", "dummytile 900 8 8\n"}, {"A.MAP", room_of(900)}, {"a.def", ""}};
    EXPECT_THAT(check(files, "--base game.grp --def a.def"), testing::Contains("tile-missing"));
    files.back() = {"a.def", "includedefault\n"};
    EXPECT_THAT(check(files, "--base game.grp --def a.def"), IsEmpty());
}

TEST_F(GrptoolCheck, WarnsOfScriptsThatItCannotTakeForRoots) {
    EXPECT_THAT(
        check({{"duke3d.def", ""}, {"raze.def", "oops"}, {"part.con", "state a spawn B ends"}}),
        ElementsAre("script-not-loaded", "script-not-loaded", "file-unused", "file-unused"));
    EXPECT_EQ(grptool("check mod --base game.grp --strict").status, 1);
    ok("check mod --base game.grp --strict --script GAME.CON --def duke3d.def");
}

TEST_F(GrptoolCheck, SaysThatNumberedPngsNeedATilesToml) {
    EXPECT_THAT(check({{"art/0900.png", ""}, {"art/tile901.png", ""}, {"shot1.png", ""}}),
                ElementsAre("tiles-not-built", "file-unused"));
    EXPECT_THAT(
        ok("check mod --base game.grp --as-grp"),
        HasSubstr("mod/art/: warning: there is no tiles.toml to build its 2 numbered PNGs"));
}

} // namespace
} // namespace mw::test
