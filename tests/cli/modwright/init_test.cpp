#include "fixture.hpp"

#include "support/doom_maps.hpp"

namespace mw::test {
namespace {

using ModwrightInit = Programs;

TEST_F(ModwrightInit, AWorkingModStartsGreenAndANewWarningFails) {
    folder.write("mod/A.MAP", room_with_lost_sprite());
    const Outcome made = shell("modwright init mod --base game.grp");
    ASSERT_EQ(made.status, 0) << made;
    EXPECT_THAT(folder.read("mod/modwright.toml"), HasSubstr("base = [\"../game.grp\"]"));
    EXPECT_THAT(folder.read("mod/modwright.toml"), HasSubstr("target = \"eduke32\""));
    EXPECT_EQ(shell("cd mod && modwright check").status, 0);
    EXPECT_THAT(rules("mkdir mod/art && cd mod/art && modwright check"), IsEmpty());

    folder.write("mod/B.MAP", room_with_lost_sprite());
    const Outcome planted = shell("cd mod && modwright check --format json");
    EXPECT_EQ(planted.status, 1);
    EXPECT_THAT(planted.rules(), ElementsAre("sprite-outside-map", "tile-missing"));
}

TEST_F(ModwrightInit, ShowsErrorsAndAcceptsThemOnlyIfAsked) {
    folder.write("mod/A.MAP", "damaged");
    EXPECT_THAT(rules("modwright init mod --base game.grp"), ElementsAre("unreadable-file"));
    EXPECT_EQ(shell("cd mod && modwright check").status, 1);
    EXPECT_EQ(shell("modwright init mod --base game.grp --force --accept-errors").status, 0);
    EXPECT_EQ(shell("cd mod && modwright check").status, 0);
}

TEST_F(ModwrightInit, KeepsAProjectFileAndWritesNothingWithoutAMod) {
    folder.write("mod/A.MAP", room_showing(0));
    folder.write("mod/modwright.toml", "# Mine\n");
    EXPECT_EQ(shell("modwright init mod").status, 2);
    EXPECT_EQ(shell("modwright init mod --github").status, 0);
    EXPECT_EQ(folder.read("mod/modwright.toml"), "# Mine\n");

    folder.write("empty/README.md", "Soon");
    EXPECT_EQ(shell("modwright init empty --github").status, 2);
    EXPECT_THAT(folder.files("empty"), testing::SizeIs(1));
}

TEST_F(ModwrightInit, FindsAModBelowTheRepositorysTop) {
    folder.write("repo/README.md", "A mod");
    folder.write("repo/src/A.MAP", room_showing(0));
    folder.write("repo/src/duke3d.def", "");
    folder.write("repo/drafts/B.MAP", "damaged");
    const Outcome made = shell("cd repo && modwright init --base ../game.grp");
    EXPECT_THAT(made.out, HasSubstr("left out  drafts/B.MAP"));
    EXPECT_THAT(folder.read("repo/modwright.toml"), HasSubstr("mod = [\"src\"]"));
    EXPECT_EQ(shell("cd repo && modwright check --format json").json()["maps"], 1);
}

TEST_F(ModwrightInit, GivesAWorkflowAStubOfABaseThatItCannotReach) {
    folder.write("repo/.git/HEAD", "");
    folder.write("repo/mod/A.MAP", room_showing(0));
    ASSERT_EQ(shell("modwright init repo/mod --base game.grp --github --action me/mw@v1").status,
              0);
    EXPECT_THAT(folder.read("repo/.github/workflows/modwright.yml"),
                testing::EndsWith("- uses: \"me/mw@v1\"\n        with:\n"
                                  "          working-directory: \"mod\"\n"
                                  "          base: \"../.github/game.grp.stub\"\n"));
    EXPECT_EQ(shell("rm game.grp && cd repo/mod && modwright check --base ../.github/game.grp.stub")
                  .status,
              0);
}

using ModwrightStub = Programs;

TEST_F(ModwrightStub, GivesTheFindingsOfABuildGameWithoutItsPixels) {
    const std::string pixels = "pixels of a tile";
    write_archive(folder / "big.grp", {{"TILES001.ART", art_of(2, {pixels})},
                                       {"A.VOC", std::string(100, ' ') + "samples"}});
    folder.write("mod/A.MAP", room_showing(300));
    folder.write("mod/B.MAP", room_showing(2));
    folder.write("mod/A.VOC", std::string(100, ' ') + "samples");
    ASSERT_EQ(shell("modwright stub game.grp -o a.stub && modwright stub big.grp -o b.stub").status,
              0);
    const std::string check = "modwright check mod --base a.stub --base b.stub";
    EXPECT_THAT(rules(check), Contains("tile-missing"));
    EXPECT_EQ(rules(check), rules("modwright check mod --base game.grp --base big.grp"));
    EXPECT_THAT(shell(check).out, HasSubstr("without the game's pixels"));

    const Archive stub = Archive::open(folder / "b.stub");
    EXPECT_THAT(stub.read(*stub.find("TILES001.ART")).text(), Not(HasSubstr("pixels")));
    EXPECT_THAT(stub.read(*stub.find("A.VOC")).text(), Not(HasSubstr("samples")));
}

TEST_F(ModwrightStub, GivesTheFindingsOfADoomGame) {
    doom::Map map = doom_rooms(1);
    map.sectors[0].floor_flat = "MOSS";
    folder.write("game.wad", tiny_game().bytes());
    folder.write("a.wad", map_wad(map).bytes());
    ASSERT_EQ(shell("modwright stub game.wad -o game.stub").status, 0);
    EXPECT_THAT(rules("modwright check a.wad --base game.stub"), Contains("unknown-flat"));
    EXPECT_EQ(rules("modwright check a.wad --base game.stub"),
              rules("modwright check a.wad --base game.wad"));
    EXPECT_EQ(shell("modwright stub game.wad -o a.wad").status, 2);
}

using ModwrightReview = Programs;

TEST_F(ModwrightReview, TellsNewFindingsFromFixedAndStandingOnes) {
    for (const char* name : {"old/A.MAP", "old/B.MAP", "new/B.MAP"})
        folder.write(name, room_with_lost_sprite());
    folder.write("new/A.MAP", room_showing(300));
    const std::string line = "modwright review old new --base game.grp -o new/out --format json";
    shell(line);
    const Outcome outcome = shell(line);
    EXPECT_THAT(outcome.rules(), ElementsAre("tile-missing")) << outcome;
    EXPECT_EQ(outcome.json()["files"].dump(), R"([{"change":"changed","file":"A.MAP"}])");
    EXPECT_EQ(outcome.json()["fixed"][0]["rule"], "sprite-outside-map");
    EXPECT_THAT(folder.read("new/out/index.html"), HasSubstr("Fixed findings (2)"));
    EXPECT_THAT(folder.read("new/out/summary.md"), HasSubstr("### New findings (1)"));
}

TEST_F(ModwrightReview, ComparesWithACommit) {
    folder.write("mod/A.MAP", room_showing(0));
    ASSERT_EQ(shell("git init -q && git add mod && "
                    "git -c user.name=a -c user.email=a@example.org commit -qm a")
                  .status,
              0);
    EXPECT_THAT(rules("modwright review mod --since HEAD --base game.grp"), IsEmpty());
    folder.write("mod/A.MAP", room_showing(300));
    for (const std::string mod : {"mod", "mod/A.MAP"})
        EXPECT_THAT(rules("modwright review --since HEAD --base game.grp " + mod),
                    ElementsAre("tile-missing"));
    EXPECT_THAT(shell("modwright review mod --since nowhere").err, HasSubstr("no version of it"));
}

using ShellHelp = Programs;

TEST_F(ShellHelp, ComesFromTheCommands) {
    const auto offered = [&](const std::string& words, int place) {
        return shell(fmt::format("bash -c 'eval \"$(modwright --completions bash)\"; "
                                 "COMP_WORDS=({}); COMP_CWORD={}; _complete_modwright; "
                                 "echo ${{COMPREPLY[*]}}'",
                                 words, place))
            .out;
    };
    EXPECT_EQ(offered("modwright in", 1), "init\n");
    EXPECT_EQ(offered("modwright init --git", 2), "--github\n");
    EXPECT_EQ(offered("modwright check --target zd", 3), "zdoom\n");
    EXPECT_THAT(shell("mapcheck --man").out, testing::StartsWith(".TH MAPCHECK 1"));
    EXPECT_THAT(shell("wadtex --completions fish").out, HasSubstr("-a merge"));
    EXPECT_EQ(shell("wadtex --completions cmd").status, 2);
}

} // namespace
} // namespace mw::test
