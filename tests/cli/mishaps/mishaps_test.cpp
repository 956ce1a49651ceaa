// What all the tools share, tried through a few: how they meet slips and the system's failures.
#include "support/expect.hpp"
#include "support/run.hpp"

namespace mw::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Mishap : public testing::Test {
protected:
    Mishap() {
        folder.write("mod/BIG.VOC", std::string(1 << 20, 'x'));
        folder.write("old.grp", "old");
    }

    // Runs a line of shell in which $0 is grptool.
    Outcome shell(const std::string& line) const {
        return run_program(folder, "sh", {"-c", line, program_path("grptool")});
    }

    Scratch folder;
};

TEST_F(Mishap, AFailedWriteKeepsTheOldOutput) {
    const Outcome outcome = shell(R"(ulimit -f 64; "$0" pack mod -o old.grp --force)");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("old.grp: cannot write"));
    EXPECT_EQ(folder.read("old.grp"), "old");
    EXPECT_THAT(folder.files(), ElementsAre("mod/BIG.VOC", "old.grp"));
}

TEST_F(Mishap, AFullStandardOutputIsAFailure) {
    const Outcome outcome = shell(R"("$0" list mod >/dev/full)");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("cannot write to standard output"));
}

TEST_F(Mishap, AClosedPipeEndsTheToolQuietly) {
    const Outcome outcome = shell(R"(env --default-signal "$0" cat mod BIG.VOC | head -c 3)");
    EXPECT_EQ(outcome.out, "xxx");
    EXPECT_EQ(outcome.err, "");
}

TEST_F(Mishap, ALinkToStandardOutputIsWrittenThroughAndKept) {
    const Outcome outcome =
        shell(R"(ln -s /dev/stdout link.grp; "$0" pack mod -o link.grp >>sent.grp)");
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_TRUE(is_symlink(folder / "link.grp"));
    EXPECT_TRUE(folder.read("sent.grp").starts_with("KenSilverman"));
}

TEST_F(Mishap, WildcardsThatNoShellExpandedAreExpanded) {
    EXPECT_THAT(run(folder, "grptool", {"list", "M*"}).out, HasSubstr("BIG.VOC"));
    EXPECT_THAT(run(folder, "grptool", {"list", "*"}).err, HasSubstr("one path, and * matches 2"));
    EXPECT_THAT(run(folder, "grptool", {"list", "*.zip"}).err, HasSubstr("*.zip: no such file"));
}

TEST_F(Mishap, AnOptionThatWritesReplacesOnlyItsOwnKindOfFile) {
    folder.write("a.map", "first");
    folder.write("b.map", "second");
    for (const Outcome& outcome : {run(folder, "mapcheck", {"--write-baseline", "a.map", "b.map"}),
                                   run(folder, "mapcheck", {"--report", "a.map", "b.map"})}) {
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr("a.map: not replaced"));
    }
    EXPECT_EQ(folder.read("a.map"), "first");
    folder.write("old.HTML", "old");
    run(folder, "mapcheck", {"--report", "old.HTML", "b.map", "--force"});
    EXPECT_NE(folder.read("old.HTML"), "old");
}

TEST_F(Mishap, ToolsAndRunsShareOneBaseline) {
    for (const char* name : {"a.map", "b.map", "c.kvx"})
        folder.write(name, "junk");
    run(folder, "mapcheck", {"a.map", "--write-baseline", "b.json"});
    run(folder, "mapcheck", {"b.map", "--write-baseline", "b.json"});
    run(folder, "kvxconv", {"check", "c.kvx", "--write-baseline", "b.json"});
    EXPECT_EQ(run(folder, "mapcheck", {"a.map", "b.map", "--baseline", "b.json"}).status, 0);
    EXPECT_EQ(run(folder, "kvxconv", {"check", "c.kvx", "--baseline", "b.json"}).status, 0);

    folder.write("addon.json", "{}");
    EXPECT_EQ(run(folder, "mapcheck", {"a.map", "--write-baseline", "addon.json"}).status, 2);
    EXPECT_EQ(folder.read("addon.json"), "{}");
}

TEST_F(Mishap, AnErrorNamesTheProjectFileThatCausedIt) {
    folder.write("modwright.toml", "strict = true\ntarget = 'duke'\nbaseline = 'b.json'\n");
    EXPECT_THAT(shell("$0 check mod").err, HasSubstr("error: modwright.toml: line 2: --target"));
    EXPECT_THAT(shell("$0 check mod --target doom").err, HasSubstr("error: --target takes"));
    EXPECT_THAT(shell("$0 check mod --target dos").err,
                HasSubstr("modwright.toml: line 3: b.json: no such file or folder; "
                          "--write-baseline b.json makes it"));
}

TEST_F(Mishap, ATypedTargetThatDidNotApplyGetsANote) {
    const Outcome outcome = shell("$0 check mod --target boom");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "grptool: note: --target boom does not apply to this input, so the "
                           "rules of eduke32 were used\n");
    EXPECT_EQ(shell("$0 check mod --target DOS").err, "");
    folder.write("modwright.toml", "target = 'boom'");
    EXPECT_EQ(shell("$0 check mod").err, "");
}

TEST_F(Mishap, AFatalErrorIsRedOnATerminal) {
    if (shell("script -qec true /dev/null </dev/null").status != 0)
        GTEST_SKIP() << "there is no script(1) to provide a terminal";
    EXPECT_THAT(shell(R"(NO_COLOR= script -qec "'$0' list gone" /dev/null </dev/null)").out,
                HasSubstr("grptool: \x1b[1;31merror\x1b[0m: gone"));
}

TEST_F(Mishap, WrongUsageIsToldInPlainWords) {
    EXPECT_THAT(shell("$0 check mod --base").err, HasSubstr("--base needs a value"));
    EXPECT_THAT(shell("$0 grpinfo mod a b --c").err, HasSubstr("does not take a, b, --c;"));
    EXPECT_THAT(shell("$0 pack mod -o a -o b").err, HasSubstr("--output can be given only once"));
}

TEST_F(Mishap, HelpSaysWhatOptionsTake) {
    EXPECT_THAT(shell("$0 check --help").out, HasSubstr("eduke32, dos, jfduke"));
    EXPECT_THAT(shell("$0 art sheet --help").out, HasSubstr("--cell PIXELS"));
}

TEST_F(Mishap, EveryCheckReportsADamagedArchiveAsAFinding) {
    folder.write("cut.grp", "KenSilverman\x09");
    for (const char* tool : {"conc", "grptool", "kvxconv"}) {
        const Outcome junk = run(folder, tool, {"check", "old.grp"});
        EXPECT_EQ(junk.status, 1) << junk;
        EXPECT_THAT(junk.out, HasSubstr("old.grp: error: not an archive"));
        EXPECT_EQ(run(folder, tool, {"check", "cut.grp"}).status, 1) << tool;
    }
    EXPECT_EQ(run(folder, "kvxconv", {"convert", "old.grp", "-o", "a.vox"}).status, 2);
}

} // namespace
} // namespace mw::test
