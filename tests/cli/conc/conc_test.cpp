#include "voxel/slabs.hpp"

#include "support/expect.hpp"
#include "support/run.hpp"
#include "support/voxel_models.hpp"

#include <nlohmann/json.hpp>

namespace mw::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Conc : public testing::Test {
protected:
    Outcome conc(const std::vector<std::string>& arguments) const {
        return run(folder, "conc", arguments);
    }
    Outcome as_json(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"--format", "json"});
        return conc(arguments);
    }
    void write_model(const Path& name) const {
        folder.write(name, write_kvx(kvx_of(three_arms())));
    }

    Scratch folder;
};

TEST_F(Conc, AFindingShowsItsLineACaretAndTheIncludes) {
    folder.write("GAME.CON", "define PIGCOP 2000\ninclude pig.con\n");
    folder.write("base/pig.con", "actor PIGCOP\n  spawn PIGCPO\nenda\n");
    const Outcome outcome = conc({"check", "GAME.CON", "--base", "base"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("base/pig.con:2:9: error: there is no label PIGCPO; did you "
                                       "mean PIGCOP? [undefined-name]\n"
                                       "      spawn PIGCPO\n"
                                       "            ^\n"
                                       "    included from GAME.CON:2\n"));
}

TEST_F(Conc, AShortGamestartupIsOneMessageThatNamesItsDialect) {
    std::string text = "gamestartup";
    for (int i = 0; i < 26; ++i)
        text += " 1";
    folder.write("GAME.CON", text + "\r\ndefine X 1\r\n");
    const Outcome outcome = as_json({"check", "GAME.CON", "--target", "dos"});
    EXPECT_THAT(outcome.rules(), ElementsAre("startup-length"));
    EXPECT_THAT(outcome.out, HasSubstr("1.3D"));
    EXPECT_EQ(conc({"check", "GAME.CON", "--dialect", "1.3D", "--strict"}).status, 0);
    EXPECT_EQ(conc({"check", "GAME.CON", "--target", "jfduke", "--strict"}).status, 0);
}

TEST_F(Conc, ADefineWhereAnActionBelongsIsOnlyAWarning) {
    folder.write("GAME.CON", "define RESPAWNTIME 2048\r\nstate s action RESPAWNTIME ends\r\n");
    for (const char* target : {"dos", "jfduke", "cduke", "eduke32"}) {
        const Outcome outcome = as_json({"check", "GAME.CON", "--target", target});
        EXPECT_EQ(outcome.status, 0) << target;
        EXPECT_THAT(outcome.rules(), ElementsAre("wrong-label-kind")) << target;
    }
}

TEST_F(Conc, EachDefStatementThatTheTargetLacksIsNamed) {
    folder.write("a.kvx", "");
    folder.write("mod.def", "dummytile 1 2 2\nvoxel a.kvx { tile 1 notrans }\nfogpal 30 0 0 0\n");
    EXPECT_THAT(as_json({"check", "mod.def"}).rules(), IsEmpty());
    const Outcome outcome = conc({"check", "mod.def", "--target", "jfduke"});
    for (const char* statement : {"no dummytile", "no notrans", "no fogpal"})
        EXPECT_THAT(outcome.out, HasSubstr(statement));
}

TEST_F(Conc, AnIncludeCycleIsOneError) {
    folder.write("a.con", "include b.con\n");
    folder.write("b.con", "include ./a.con\n");
    folder.write("a.def", "include a.def\n");
    EXPECT_THAT(as_json({"check", "a.con", "a.def"}).rules(),
                ElementsAre("include-cycle", "include-cycle"));
}

TEST_F(Conc, IncludesThatMultiplyAreCutShort) {
    for (int i = 0; i < 30; ++i)
        folder.write(fmt::format("{}.con", i),
                     fmt::format("include {0}.con include {0}.con", i + 1));
    folder.write("30.con", "");
    EXPECT_THAT(as_json({"check", "0.con"}).rules(), ElementsAre("script-too-large"));
}

TEST_F(Conc, TheDosGamesWayWithFilesIsChecked) {
    const auto rules = [&](std::string_view text) {
        folder.write("GAME.CON", text);
        return as_json({"check", "GAME.CON", "--target", "dos"}).rules();
    };
    folder.write("a.con", "include b.con\r\n");
    folder.write("b.con", "\r\n");
    EXPECT_THAT(rules("include b.con\r\n"), IsEmpty());
    EXPECT_THAT(rules("include a.con\r\n"), ElementsAre("dos-file-handling"));
    EXPECT_THAT(rules("actor 1 enda"), ElementsAre("dos-file-handling"));
    EXPECT_THAT(rules("actor 1 enda\n"), ElementsAre("dos-file-handling"));
}

TEST_F(Conc, AModuleIsCheckedAfterTheGame) {
    folder.write("duke/GAME.CON", "define PIGCOP 2000\n");
    folder.write("pigs.con", "eventloadactor PIGCOP enda\n");
    EXPECT_EQ(conc({"check", "pigs.con"}).status, 1);
    EXPECT_THAT(conc({"check", "pigs.con", "--base", "duke"}).out, HasSubstr("as a module of"));
    EXPECT_EQ(conc({"check", "duke/GAME.CON", "--module", "pigs.con"}).status, 0);
}

TEST_F(Conc, AnAddOnIsCheckedFromItsRoots) {
    folder.write("mod/GAME.CON", "definelevelname 0 0 gone.map 01:00 01:00 Gone\n");
    folder.write("mod/duke3d.def", "oops\n");
    EXPECT_THAT(as_json({"check", "mod", "--files"}).rules(),
                ElementsAre("missing-file", "unknown-keyword"));
}

TEST_F(Conc, WhatIsNotAScriptIsSaidToBeSo) {
    folder.write("wide.con", std::string_view("\xFF\xFE"
                                              "a\0",
                                              4));
    folder.write("notes.md", "");
    const Outcome outcome = conc({"check", "wide.con"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("UTF-16"));
    EXPECT_EQ(conc({"check", "notes.md"}).status, 2);
    EXPECT_EQ(conc({"check", "wide.con", "--target", "sw"}).status, 2);
}

TEST_F(Conc, BuildWritesWordsAndSymbolsAsValidJson) {
    folder.write("GAME.CON",
                 "definequote 1 caf\xE9\naction A 3 1 5\nactor 9 0 A\n  count -1\nenda\n");
    const Outcome outcome =
        conc({"build", "GAME.CON", "--target", "jfduke", "-o", "game.json", "--listing"});
    EXPECT_THAT(outcome.out, testing::ContainsRegex("10  52 -1 +GAME.CON:4 +count -1"));
    EXPECT_THAT(outcome.out, testing::ContainsRegex("words +13 of 32768"));
    const auto game = nlohmann::json::parse(folder.read("game.json"));
    EXPECT_EQ(game["words"], nlohmann::json({13, 3, 1, 5, 0, 0, 0, 1, 0, 0, 52, -1, 4}));
    EXPECT_EQ(game["actors"][0]["action"]["first_frame"], 3);
    EXPECT_EQ(game["quotes"][0]["text"], "caf\uFFFD");
}

TEST_F(Conc, BuildWritesNothingAfterAnErrorOrOverAnInclude) {
    folder.write("GAME.CON", "include defs.con\n");
    EXPECT_EQ(conc({"build", "GAME.CON", "-o", "game.json"}).status, 1);
    EXPECT_THAT(folder.files(), ElementsAre("GAME.CON"));
    folder.write("defs.con", "define X 1\n");
    EXPECT_EQ(conc({"build", "GAME.CON", "-o", "defs.con"}).status, 2);
    EXPECT_EQ(folder.read("defs.con"), "define X 1\n");
}

TEST_F(Conc, BuildNeverWritesOverTheVoxelScript) {
    write_model("a.kvx");
    folder.write("GAME.CON", "define X 1\r\n");
    folder.write("VOXEL.CON", "definevoxel a.kvx 1\r\n");
    EXPECT_THAT(conc({"build", "GAME.CON", "--target", "cduke", "-o", "VOXEL.CON"}).err,
                HasSubstr("is an input"));
    EXPECT_EQ(folder.read("VOXEL.CON"), "definevoxel a.kvx 1\r\n");
}

TEST_F(Conc, VoxelsAreListedAndTheirModelsLoaded) {
    write_model("a.kvx");
    folder.write("bad.kvx", "no model");
    folder.write("VOXEL.CON", "definevoxel 860 861 a.kvx\r\ndefinevoxel bad.kvx 5\r\n");
    EXPECT_THAT(conc({"voxels", "VOXEL.CON"}).out, HasSubstr("860-861     a.kvx"));
    const Outcome outcome = as_json({"voxels", "VOXEL.CON"});
    EXPECT_THAT(outcome.rules(), ElementsAre("unreadable-file"));
    EXPECT_EQ(outcome.json()["target"], "cduke");
    EXPECT_EQ(outcome.json()["voxels"][0]["tiles"], nlohmann::json({860, 861}));
}

TEST_F(Conc, VoxelsAreWrittenInAnotherForm) {
    write_model("a.kvx");
    folder.write("a.def", "voxel a.kvx { tile0 1 tile1 2 scale 2 }");
    EXPECT_THAT(as_json({"voxels", "a.def", "--to", "sw", "-o", "out"}).rules(),
                ElementsAre("lost-in-conversion"));
    EXPECT_EQ(folder.read("out"), "1 0 a.kvx\r\n2 0 a.kvx\r\n");
    conc({"voxels", "a.def", "-o", "VOXEL.CON"});
    EXPECT_EQ(folder.read("VOXEL.CON"), "definevoxel a.kvx 1 2\r\n");

    folder.write("VOXELDEF", "MEDI = \"a\"");
    EXPECT_EQ(conc({"voxels", "VOXELDEF", "-o", "doom.def"}).status, 2);
}

TEST_F(Conc, AFolderOfModelsStartsAFile) {
    for (const char* name : {"vox/0021_pistol.kvx", "vox/tile3-4.KVX", "vox/crate.kvx"})
        write_model(name);
    EXPECT_THAT(as_json({"voxels", "vox", "-o", "new.def"}).rules(),
                ElementsAre("voxel-without-tile"));
    EXPECT_EQ(folder.read("new.def"), "voxel \"vox/tile3-4.KVX\" { tile0 3 tile1 4 }\r\n"
                                      "voxel \"vox/0021_pistol.kvx\" { tile 21 }\r\n");
    EXPECT_EQ(conc({"check", "new.def", "--strict"}).status, 0);
}

TEST_F(Conc, TheProjectFileMayNameAnyOfItsRules) {
    folder.write("GAME.CON", "define X 1\n");
    folder.write("modwright.toml", "[conc.rules]\ntable-full = 'off'\nunreachable-state = 'off'\n"
                                   "lost-in-conversion = 'off'\ntable-ful = 'off'\n"
                                   "[[conc.waive]]\nrule = 'missing-file'\n");
    EXPECT_THAT(as_json({"check", "GAME.CON"}).rules(), ElementsAre("unknown-rule"));
}

TEST_F(Conc, AFolderReplacesAFileOnlyByForceAndNeverWithNothing) {
    folder.write("duke3d.def", "// mine\n");
    write_model("none/crate.kvx");
    write_model("vox/21.kvx");
    EXPECT_THAT(conc({"voxels", "vox", "-o", "duke3d.def"}).err, HasSubstr("--force replaces"));
    EXPECT_EQ(conc({"voxels", "none", "-o", "duke3d.def", "--force"}).status, 2);
    EXPECT_EQ(folder.read("duke3d.def"), "// mine\n");
    EXPECT_EQ(conc({"voxels", "vox", "-o", "duke3d.def", "--force"}).status, 0);
    EXPECT_THAT(folder.read("duke3d.def"), HasSubstr("tile 21"));
}

TEST_F(Conc, AnAddOnsOwnScriptsAreCheckedAndTheBasesWarningsLeftOut) {
    folder.write("base/GAME.CON", "define A 1\ndefine A 2\n");
    folder.write("mod/mine.con", "include GAME.CON\nuseractor 0 1 0 spawn PIGCPO enda\n");
    ASSERT_THAT(as_json({"check", "base"}).rules(), ElementsAre("defined-twice"));
    EXPECT_THAT(as_json({"check", "mod", "--base", "base"}).rules(),
                ElementsAre("script-not-loaded", "undefined-name"));
    EXPECT_THAT(as_json({"check", "mod", "--base", "base", "--script", "mine.con"}).rules(),
                ElementsAre("undefined-name"));
    folder.write("MOD.grpinfo", "grpinfo { scriptname MINE.CON }");
    EXPECT_THAT(as_json({"check", "mod", "--base", "base"}).rules(), ElementsAre("undefined-name"));
}

} // namespace
} // namespace mw::test
