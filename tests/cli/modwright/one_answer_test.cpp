#include "fixture.hpp"

#include <algorithm>

// Every program loads a Build mod as the game does, so all agree on whether it has tile 300.
namespace mw::test {
namespace {

class OneAnswer : public Programs {
protected:
    OneAnswer() { folder.write("mod/A.MAP", room_showing(300)); }

    void expect_tile(bool is_there, const std::string& arguments = "mod") const {
        for (const std::string command :
             {"modwright check", "mapcheck", "render-verify shoot -o shots"}) {
            const auto found = rules(fmt::format("{} --base game.grp {}", command, arguments));
            const bool misses_it = std::ranges::any_of(
                found, [](const std::string& rule) { return rule.starts_with("tile-missing"); });
            EXPECT_EQ(misses_it, !is_there) << command << ' ' << arguments;
        }
    }

    const std::string defines_tile = "copytile 300 { tile 1 }\n";
};

TEST_F(OneAnswer, TheScriptNamesTheDefAndBeatsTheGrpinfo) {
    expect_tile(false);
    folder.write("mod/GAME.CON", "setdefname new.def\n");
    folder.write("mod/new.def", defines_tile);
    folder.write("mod/old.def", "");
    expect_tile(true);
    folder.write("mod.grpinfo", "grpinfo { name Mod scriptname GAME.CON defname old.def }\n");
    expect_tile(true);
    folder.write("mod/GAME.CON", "");
    expect_tile(false);
}

TEST_F(OneAnswer, TheDefOptionTakesANameOrAPath) {
    folder.write("mod/duke3d.def", "");
    folder.write("mod/own.def", defines_tile);
    folder.write("variants/night.def", defines_tile);
    expect_tile(false);
    for (const std::string name : {"OWN.DEF", "mod/own.def", "variants/night.def"}) {
        expect_tile(true, "mod --def " + name);
        EXPECT_EQ(shell("conc check mod --strict --def " + name + " --ignore own.def").status,
                  name == "OWN.DEF" ? 1 : 0);
    }
}

TEST_F(OneAnswer, AnAddOnsOnlyDefIsTakenToBeLoaded) {
    folder.write("mod/mine.def", defines_tile);
    expect_tile(true);
}

TEST_F(OneAnswer, IgnoredFilesAreNoPartOfTheMod) {
    folder.write("mod/duke3d.def", defines_tile);
    folder.write("mod/old/DRAFT.MAP", "junk");
    folder.write("mod/.grpignore", "duke3d.def\nold\n");
    expect_tile(false);
    for (const std::string command :
         {"modwright check", "mapcheck", "render-verify shoot -o again"})
        EXPECT_EQ(shell(command + " mod --format json").json()["maps"], 1) << command;
}

TEST_F(OneAnswer, AMapNamedAloneHasItsOwnArt) {
    folder.write("mod/a_00.art", art_of(300, {"x"}));
    expect_tile(true);
    expect_tile(true, "mod/A.MAP");
    folder.write("other/A.MAP", room_showing(300));
    const auto found =
        shell("mapcheck mod/A.MAP other/A.MAP --base game.grp --format json").json()["findings"];
    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found[0]["file"], "other/A.MAP");
}

TEST_F(OneAnswer, AZipBeatsALaterGrp) {
    write_archive(folder / "early.zip", {{"TILES001.ART", art_of(300, {"", "x"})}});
    write_archive(folder / "LATE.GRP", {{"TILES001.ART", art_of(300, {"x", "x"})}});
    expect_tile(false, "mod --base early.zip --base LATE.GRP");
}

TEST_F(OneAnswer, TheGameUnpackedStandsForItsGrp) {
    write_archive(folder / "MOD.GRP", {{"TILES000.ART", art_of(0, {"x", "y"})}});
    const Outcome outcome = shell("grptool extract game.grp -o game >/dev/null && grptool which "
                                  "TILES000.ART --base game --base MOD.GRP --format json");
    EXPECT_EQ(outcome.json()["files"][0]["winner"], "MOD.GRP");
    EXPECT_THAT(rules("modwright check MOD.GRP --base game"), IsEmpty());
}

TEST_F(OneAnswer, APictureThatIsNotDrawnHereIsNoFault) {
    folder.write("mod/duke3d.def", "tilefromtexture 300 { file wall.dds }\n");
    folder.write("mod/wall.dds", "DDS |" + std::string(123, '\1'));
    EXPECT_THAT(rules("mapcheck mod --base game.grp"), IsEmpty());
    EXPECT_THAT(rules("modwright check mod --base game.grp"), IsEmpty());
    EXPECT_THAT(rules("render-verify shoot mod --base game.grp -o shots"), Contains("not-drawn"));
}

} // namespace
} // namespace mw::test
