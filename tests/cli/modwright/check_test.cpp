#include "fixture.hpp"

#include "support/doom_maps.hpp"
#include "support/wolf_files.hpp"

namespace mw::test {
namespace {

using ModwrightCheck = Programs;

std::string text(const Bytes& bytes) {
    return std::string(text_of(bytes));
}

TEST_F(ModwrightCheck, ChecksTheMapsOfADoomModInAnyForm) {
    doom::Map map = doom_rooms(1);
    map.sectors[0].floor_flat = "MOSS";
    folder.write("game.wad", tiny_game().bytes());
    folder.write("mod/maps/MAP01.wad", map_wad(map).bytes());
    ASSERT_EQ(shell("grptool pack mod -o mod.pk3").status, 0);
    for (const std::string mod : {"mod", "mod.pk3", "mod/maps/MAP01.wad"}) {
        const std::string arguments = " check --base game.wad --format json " + mod;
        const Outcome outcome = shell("modwright" + arguments);
        EXPECT_THAT(outcome.rules(), Contains("unknown-flat")) << outcome;
        EXPECT_EQ(outcome.json()["maps"], 1);
        EXPECT_EQ(shell("grptool" + arguments).out, outcome.out);
    }
}

TEST_F(ModwrightCheck, ChecksADoomPacksTexturesIfItHasTheGame) {
    folder.write("game.wad", tiny_game().bytes());
    folder.write("pack.wad",
                 WadBuilder().list("TEXTURE2", {wall("MOSS", "GONE")}).pnames().bytes());
    EXPECT_THAT(rules("modwright check pack.wad --base game.wad"), Contains("missing-patch"));
    EXPECT_THAT(rules("modwright check pack.wad"), testing::Not(Contains("missing-patch")));
}

TEST_F(ModwrightCheck, ChecksABuildAddOnsScriptsAndMaps) {
    folder.write("mod/A.MAP", room_showing(300));
    folder.write("mod/duke3d.def", "oops\n");
    EXPECT_THAT(rules("modwright check mod --base game.grp"),
                ElementsAre("unknown-keyword", "tile-missing"));
    EXPECT_THAT(rules("modwright check mod/A.MAP --base game.grp"), ElementsAre("tile-missing"));
}

TEST_F(ModwrightCheck, ChecksWolfensteinsMaps) {
    const MapFiles files = map_files({WolfRooms().map});
    folder.write("wolf/MAPHEAD.WL6", files.head);
    folder.write("wolf/GAMEMAPS.WL6", files.maps);
    EXPECT_EQ(rules("modwright check wolf"), rules("mapcheck wolf"));
    EXPECT_THAT(shell("modwright check wolf").out, HasSubstr("with 1 map, without its art"));
}

TEST_F(ModwrightCheck, TakesAPatchAloneOrWithAWad) {
    folder.write("a.deh", "Patch File for DeHackEd v3.0\n\nThing 31\nID # = 7777\nSpeeed = 1\n");
    EXPECT_THAT(rules("modwright check a.deh"), Contains("unknown-key"));

    doom::Map map = doom_rooms(1);
    map.things.push_back({.position = {96, 64}, .type = 7777});
    folder.write("a.wad", map_wad(map).bytes());
    EXPECT_THAT(rules("modwright check a.wad"), Contains("unknown-thing"));
    EXPECT_THAT(rules("modwright check a.wad a.deh"),
                testing::AllOf(Contains("unknown-key"), Not(Contains("unknown-thing"))));
}

TEST_F(ModwrightCheck, SaysWhatItLeftOut) {
    folder.write("mod/A.MAP", room_showing(1));
    EXPECT_THAT(shell("modwright check mod").out, HasSubstr("without the game's data (target"));
    EXPECT_THAT(shell("modwright check mod --base game.grp").out, Not(HasSubstr("without")));
}

TEST_F(ModwrightCheck, NeverPassesWithNothingChecked) {
    folder.write("docs/README.TXT", "Coming soon");
    folder.write("cut.grp", "KenSilverman\x09");
    for (const std::string mod : {"docs", "docs/README.TXT", "docs --base game.grp", "cut.grp"}) {
        const Outcome outcome = shell("modwright check " + mod);
        EXPECT_NE(outcome.status, 0) << mod;
        EXPECT_THAT(outcome.out + outcome.err, HasSubstr("checked nothing"));
    }
}

TEST_F(ModwrightCheck, OpensTheArchivesOfAFolder) {
    write_archive(folder / "all/ONE.GRP",
                  {{"A.MAP", text(room_showing(300))}, {"duke3d.def", "oops"}});
    EXPECT_THAT(rules("modwright check all --base game.grp"),
                ElementsAre("unknown-keyword", "tile-missing"));
}

TEST_F(ModwrightCheck, ItsPageOutlinesAFindingsObjectsAndHasAShotOfThem) {
    build::Map map = row_of_rooms(2);
    map.sectors[1].floor.picnum = 300;
    folder.write("A.MAP", build::write_map(map));
    for (const std::string program : {"mapcheck", "modwright check"}) {
        shell(program + " A.MAP --base game.grp --report page.html");
        const std::string page = folder.read("page.html");
        EXPECT_THAT(
            page, HasSubstr(R"(class="outline warning" d="M524.0 24.0L1024.0 24.0M1024.0 24.0L)"));
        EXPECT_THAT(page.substr(page.find("<li id=\"f0-1\"")), HasSubstr("<figcaption>from ("));
    }
}

TEST_F(ModwrightCheck, SweepsBuildMapsAndReportsAKnownSmearOnce) {
    folder.write("A.MAP", room_showing(300));
    const auto findings =
        shell("modwright check A.MAP --base game.grp --format json").json()["findings"];
    ASSERT_EQ(findings.size(), 1U) << findings;
    EXPECT_EQ(findings[0]["rule"], "tile-missing");
    EXPECT_TRUE(findings[0].contains("camera"));
    EXPECT_THAT(shell("modwright check A.MAP --base game.grp --quick").out,
                HasSubstr("without the sweep"));
}

TEST_F(ModwrightCheck, ReportsABrokenLink) {
    folder.write("mod/A.MAP", room_showing(1));
    create_symlink("levels/B.MAP", folder / "mod/B.MAP");
    for (const std::string command :
         {"modwright check", "mapcheck", "render-verify shoot -o shots"})
        EXPECT_THAT(rules(command + " mod --base game.grp"), Contains("broken-link")) << command;
}

TEST_F(ModwrightCheck, ATextFileNamedMapIsNoBuildMapInADoomMod) {
    folder.write("game.wad", tiny_game().bytes());
    write_archive(folder / "mod.zip", {{"maps/MAP01.wad", text(map_wad(doom_rooms(1)).bytes())},
                                       {"MAPINFO.map", "map MAP01 \"Castle\" {}\n"}});
    for (const std::string command :
         {"modwright check", "mapcheck", "render-verify shoot -o shots"}) {
        const Outcome outcome = shell(command + " mod.zip --base game.wad --format json");
        EXPECT_EQ(outcome.status, 0) << outcome;
        EXPECT_EQ(outcome.json()["maps"], 1) << command;
    }
}

TEST_F(ModwrightCheck, MapsOfTwoFamiliesAreAllCheckedAndNoneIsSkippedInSilence) {
    folder.write("mod/ROOF.MAP", room_showing(1));
    folder.write("mod/castle.wad", map_wad(doom_rooms(1)).bytes());
    EXPECT_EQ(shell("modwright check mod --format json").json()["maps"], 2);
    EXPECT_THAT(shell("render-verify shoot mod -o shots").out, HasSubstr("castle.wad"));
}

} // namespace
} // namespace mw::test
