#include "fixture.hpp"

namespace mw::test {
namespace {

TEST_F(Grptool, PacksAFolderFlatAndLeavesOutWhatIsIgnored) {
    write_folder("mod", {{"maps/e1l1.map", "map"},
                         {"game.con", "con"},
                         {".git/HEAD", ""},
                         {"Thumbs.db", ""},
                         {"maps/e1l1.bak", ""},
                         {"maps/old/a.map", ""},
                         {"src/a.psd", ""},
                         {".grpignore",
                          "\xEF\xBB\xBF# notes\r\n*.BAK\r\n*.con\n!game.*\n\r\nmaps\\old\\\r\n"}});
    ok("pack mod -o mod.grp --ignore src");
    EXPECT_EQ(contents_of(folder / "mod.grp"),
              (Contents{{"GAME.CON", "con"}, {"E1L1.MAP", "map"}}));
    ok("pack mod -o mod.pk3 --ignore src");
    EXPECT_EQ(contents_of(folder / "mod.pk3"),
              (Contents{{"game.con", "con"}, {"maps/e1l1.map", "map"}}));
}

TEST_F(Grptool, PacksFilesAndListsInTheOrderGiven) {
    write_folder("", {{"z", "1"},
                      {"mod/b c", "2"},
                      {"mod/sub/a", "3"},
                      {"mod/list", "\"b c\"\r\n sub\\a \r\n"}});
    ok("pack z @mod/list -o a.zip");
    EXPECT_EQ(contents_of(folder / "a.zip"), (Contents{{"z", "1"}, {"b c", "2"}, {"sub/a", "3"}}));
}

TEST_F(Grptool, PacksTheSameBytesWhateverTheDates) {
    const Path file = folder.write("mod/a", "text");
    ok("pack mod -o 1.zip");
    last_write_time(file, last_write_time(file) - std::chrono::hours(1000));
    permissions(file, std::filesystem::perms::owner_all);
    ok("pack mod -o 2.zip");
    EXPECT_EQ(folder.read("1.zip"), folder.read("2.zip"));
}

TEST_F(Grptool, ListsEveryBadNameAndWritesNothing) {
    write_folder("mod",
                 {{"thirteen1.map", ""}, {"thirteen2.map", ""}, {"a/x.con", ""}, {"X.CON", ""}});
    folder.write("mod.grp", "old");
    const Outcome outcome = grptool("pack mod -o mod.grp --format json");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.rules(),
                UnorderedElementsAre("name-too-long", "name-too-long", "names-collide"));
    EXPECT_EQ(folder.read("mod.grp"), "old");
}

TEST_F(Grptool, NeverPacksOverAnInputOrPacksItsOwnOutput) {
    folder.write("mod/a.con", "text");
    folder.write("mod/b.con", "more");
    EXPECT_THAT(refused("pack mod -o mod/b.con --force"), HasSubstr("is an input"));
    remove(folder / "mod/b.con");
    EXPECT_THAT(refused("pack mod/a.con -o mod/a.con"), HasSubstr("is an input"));
    ok("pack mod -o mod/mod.grp");
    ok("pack mod -o mod/mod.grp");
    EXPECT_EQ(contents_of(folder / "mod/mod.grp"), (Contents{{"A.CON", "text"}}));
}

TEST_F(Grptool, KeepsTheOldArchiveWhenAWriteFails) {
    folder.write("mod/a", std::string(100000, 'a'));
    folder.write("mod.grp", "old");
    const Outcome outcome = run_program(
        folder, "/bin/sh",
        {"-c", "ulimit -f 8; exec \"$0\" pack mod -o mod.grp --force", program_path("grptool")});
    EXPECT_EQ(outcome.status, 2) << outcome;
    EXPECT_EQ(folder.read("mod.grp"), "old");
    EXPECT_THAT(folder.files(), UnorderedElementsAre("mod.grp", "mod/a"));
}

TEST_F(Grptool, ExtractsBothOfTwoEntriesWithOneName) {
    write_archive(folder / "a.grp", {{"X.TXT", "1"}, {"X~1.TXT", "2"}, {"x.txt", "3"}});
    ok("extract a.grp -o out");
    EXPECT_EQ(contents_of(folder / "out"),
              (Contents{{"X~1.TXT", "2"}, {"X~2.TXT", "1"}, {"x.txt", "3"}}));
}

TEST_F(Grptool, ExtractsInsideTheOutputFolderOnly) {
    write_archive(folder / "a.zip",
                  {{"../up", ""}, {"/root", ""}, {"..\\back", ""}, {"d", ""}, {"d/e", ""}});
    ok("extract a.zip -o out");
    EXPECT_THAT(folder.files(), UnorderedElementsAre("a.zip", "out/.%2E/up", "out/root",
                                                     "out/.%2E/back", "out/d~1", "out/d/e"));

    create_folders(folder / "linked");
    create_directory_symlink(folder.path(), folder / "linked/d");
    EXPECT_THAT(refused("extract a.zip -o linked --force"), HasSubstr("a link or a file stands"));
}

TEST_F(Grptool, RestoresEscapedNamesWhenPackingAgain) {
    const Contents contents{{"AUX.MAP", "1"}, {"S/A.VOC", "2"}};
    write_archive(folder / "a.grp", contents);
    ok("extract a.grp -o out");
    ok("pack out -o b.grp");
    EXPECT_EQ(contents_of(folder / "b.grp"), contents);
}

TEST_F(Grptool, ExtractsOverNothingUnlessForced) {
    write_archive(folder / "a.grp", {{"A", "1"}, {"B", "2"}, {"a.grp", ""}});
    folder.write("out/B", "mine");
    EXPECT_THAT(refused("extract a.grp -o out"), HasSubstr("--force"));
    EXPECT_EQ(contents_of(folder / "out"), (Contents{{"B", "mine"}}));
    ok("extract a.grp b -o out --force");
    EXPECT_EQ(contents_of(folder / "out"), (Contents{{"B", "2"}}));
    EXPECT_THAT(refused("extract a.grp -o . --force"), HasSubstr("is an input"));
}

TEST_F(Grptool, ExtractsWhatIsLeftOfADamagedZip) {
    write_archive(folder / "a.zip", {{"BAD", std::string(1000, 'a')}, {"GOOD", "1"}});
    std::string bytes = folder.read("a.zip");
    bytes[bytes.find("BAD") + 5] ^= 1;
    folder.write("a.zip", bytes);
    EXPECT_THAT(rules("extract a.zip -o out"), ElementsAre("unreadable-file"));
    EXPECT_THAT(folder.files("out"), ElementsAre("GOOD"));
}

TEST_F(Grptool, ListsAndPrintsEntries) {
    write_archive(folder / "a.grp", {{"A.CON", "old"}, {"B.MAP", ""}, {"A.CON", "123456789"}});
    EXPECT_THAT(
        ok("list a.grp *.con"),
        HasSubstr("A.CON  (hidden by a later entry)\n         9  cbf43926  A.CON\n2 entries"));
    EXPECT_EQ(ok("cat a.grp a.con"), "123456789");
    EXPECT_THAT(refused("cat a.grp b.mpa"), HasSubstr("did you mean B.MAP?"));
    folder.write("a.txt", "text");
    EXPECT_THAT(refused("list a.txt"), HasSubstr("a.txt: not an archive"));
}

TEST_F(Grptool, PrintsNothingButTheEntryWhateverTheProjectsFormat) {
    write_archive(folder / "a.grp", {{"A", "text"}});
    folder.write("modwright.toml", "format = 'json'");
    EXPECT_EQ(ok("cat a.grp a"), "text");
}

TEST_F(Grptool, ComparesArchivesOfDifferentKinds) {
    write_archive(folder / "a.grp", {{"SAME", "1"}, {"GONE", "2"}, {"EDIT", "3"}});
    write_archive(folder / "b.zip", {{"edit", "4"}, {"same", "1"}, {"new", "5"}});
    const Outcome outcome = grptool("diff a.grp b.zip");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out,
                HasSubstr("changed  edit (1 to 1 bytes)\nremoved  GONE (1 bytes)\nadded    new"));
    ok("diff a.grp b.zip s*");
}

TEST_F(Grptool, AddsAndRemovesInPlace) {
    write_folder("", {{"B", "new"}, {"D", "4"}});
    for (const std::string name : {"a.grp", "a.zip"}) {
        write_archive(folder / name, {{"A", "1"}, {"B", "2"}, {"C", "3"}});
        ok("add " + name + " D B");
        ok("remove " + name + " a");
        refused("remove " + name + " c nothing");
        EXPECT_EQ(contents_of(folder / name), (Contents{{"B", "new"}, {"C", "3"}, {"D", "4"}}));
        ok("remove " + name + " *");
        EXPECT_THAT(contents_of(folder / name), IsEmpty());
    }
}

TEST_F(Grptool, ShowsAndRemovesFindersFilesButDoesNotCompareThem) {
    folder.write("mod/A.MAP", "1");
    write_archive(folder / "a.zip", {{"A.MAP", "1"}, {"__MACOSX/._A.MAP", "2"}});
    ok("diff mod a.zip");
    EXPECT_THAT(ok("list a.zip"), HasSubstr("._A.MAP"));
    EXPECT_THAT(ok("remove a.zip __MACOSX/*"), HasSubstr("removed 1 file"));
}

TEST_F(Grptool, PacksALinkOutOfTheFolderOnlyIfToldOnTheCommandLine) {
    folder.write("mod/A.MAP", "1");
    create_symlink(folder.write("diary", "2"), folder / "mod/NOTES.TXT");
    EXPECT_THAT(rules("pack mod -o a.grp"), ElementsAre("link-leaves-folder"));
    ok("pack mod -o a.grp --follow-links");
    EXPECT_EQ(contents_of(folder / "a.grp"), (Contents{{"A.MAP", "1"}, {"NOTES.TXT", "2"}}));
    folder.write("modwright.toml", "follow-links = true");
    EXPECT_NE(grptool("pack mod -o b.grp").status, 0);
}

TEST_F(Grptool, PacksFromAListInUtf16) {
    folder.write("a", "1");
    folder.write("list", std::string_view("\xFF\xFE"
                                          "a\0\r\0\n\0",
                                          8));
    ok("pack @list -o a.zip");
    EXPECT_EQ(contents_of(folder / "a.zip"), (Contents{{"a", "1"}}));
}

TEST_F(Grptool, SaysWhichCopyWins) {
    write_archive(folder / "game.grp", {{"A.MAP", "stock"}});
    write_archive(folder / "mod.grp", {{"A.MAP", "new"}});
    const std::string line = "which a.map --base game.grp --base mod.grp";
    EXPECT_THAT(ok(line), HasSubstr("mod.grp:A.MAP (3 bytes)\n  hides game.grp:A.MAP"));
    EXPECT_THAT(rules(line), IsEmpty());
    EXPECT_THAT(rules(line + " --target sw"), ElementsAre("add-on-loses"));
    EXPECT_THAT(rules("which b.map --base game.grp"), ElementsAre("name-not-found"));
}

TEST_F(Grptool, WritesGrpinfoWithSizeAndCrc) {
    write_archive(folder / "mod.grp", {{"MOD.CON", "text"}});
    ok("grpinfo mod.grp --name Mod --script MOD.CON");
    EXPECT_EQ(
        folder.read("mod.grpinfo"),
        fmt::format(
            "grpinfo\n{{\n    name       \"Mod\"\n    scriptname \"MOD.CON\"\n    size       36\n"
            "    crc        0x{:08X}\n    dependency DUKE15_CRC\n    flags      17\n}}\n",
            crc32(bytes_of(folder.read("mod.grp")))));
    EXPECT_THAT(refused("grpinfo mod.grp"), HasSubstr("would be lost"));
    EXPECT_THAT(refused("grpinfo mod.grp --force --name a//b"), HasSubstr("cannot hold //"));
}

TEST_F(Grptool, GrpinfoWarnsOfRootsThatTheArchiveLacks) {
    write_archive(folder / "mod.grp", {{"MOD.CON", "text"}});
    EXPECT_THAT(rules("grpinfo mod.grp -o a --script mod.con"), IsEmpty());
    EXPECT_THAT(rules("grpinfo mod.grp -o a --script MOB.CON --def MOD.DEF"),
                ElementsAre("missing-file", "missing-file"));
}

TEST_F(Grptool, PackLeavesGrpinfoOutOfAGrp) {
    write_folder("mod", {{"A.CON", "a"}, {"a.grpinfo", ""}, {"longname.grpinfo", ""}});
    ok("pack mod -o mod.grp");
    EXPECT_EQ(contents_of(folder / "mod.grp"), (Contents{{"A.CON", "a"}}));
}

} // namespace
} // namespace mw::test
