#include "fixture.hpp"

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
