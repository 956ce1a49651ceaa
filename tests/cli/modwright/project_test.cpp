#include "fixture.hpp"

// What all the programs share: the project file, baselines, --explain and the output formats.
namespace mw::test {
namespace {

using Project = Programs;

TEST_F(Project, ItsFileCountsFromASubfolder) {
    folder.write("maps/A.MAP", room_showing(300));
    folder.write("maps/B.MAP", room_showing(300));
    folder.write("modwright.toml",
                 "base = ['game.grp']\n[[waive]]\nrule = 'tile-missing'\nfile = 'maps/B.MAP'\n");
    EXPECT_THAT(rules("cd maps && mapcheck A.MAP B.MAP"), ElementsAre("tile-missing"));
    create_directory(folder / "maps/.git"); // Now it is another repository's.
    EXPECT_THAT(rules("cd maps && mapcheck A.MAP"), IsEmpty());
}

TEST_F(Project, AWaiversPathDoesNotCoverANamesake) {
    folder.write("A.MAP", room_with_lost_sprite());
    folder.write("old/A.MAP", room_with_lost_sprite());
    folder.write("modwright.toml", "[[waive]]\nrule = 'sprite-outside-map'\nfile = 'A.MAP'\n");
    EXPECT_THAT(rules("mapcheck A.MAP"), IsEmpty());
    EXPECT_THAT(rules("mapcheck old"), ElementsAre("sprite-outside-map"));
}

TEST_F(Project, ABaselineKnowsAFileByAnySpellingAndInAnArchive) {
    folder.write("mod/maps/A.MAP", room_with_lost_sprite());
    folder.write("modwright.toml", "baseline = 'known.json'\n");
    ASSERT_EQ(
        shell("mapcheck mod --write-baseline known.json && grptool pack mod -o RELEASE.GRP").status,
        0);
    for (const std::string line : {"mapcheck ./mod/", "mapcheck \"$PWD/mod\"",
                                   "mapcheck RELEASE.GRP", "cd mod/maps && mapcheck A.MAP"})
        EXPECT_THAT(rules(line), IsEmpty()) << line;

    Bytes namesake = room_with_lost_sprite();
    namesake.push_back(0);
    write_archive(folder / "OTHER.GRP", {{"A.MAP", std::string(text_of(namesake))}});
    folder.write("other/A.MAP", namesake);
    for (const std::string other : {"OTHER.GRP", "other"})
        EXPECT_THAT(rules("mapcheck " + other), Contains("sprite-outside-map")) << other;
}

TEST_F(Project, ABaselineDoesNotCoverMoreErasedTiles) {
    folder.write("mod/TILES000.ART", art_of(0, {"x", ""}));
    shell("modwright check mod --base game.grp --write-baseline known.json");
    const std::string check = "modwright check mod --base game.grp --baseline known.json";
    EXPECT_THAT(rules(check), IsEmpty());
    folder.write("mod/TILES000.ART", art_of(0, {"", "", "x"}));
    EXPECT_THAT(rules(check), ElementsAre("stock-tiles-erased"));
}

TEST_F(Project, RunsAtOnceKeepEachOthersBaselineEntries) {
    for (const char part : {'a', 'b', 'c', 'd'})
        for (int number = 0; number < 20; ++number)
            folder.write(fmt::format("maps/{}/L{}.MAP", part, number), room_with_lost_sprite());
    shell("for part in maps/*; do mapcheck $part --write-baseline known.json & done; wait");
    EXPECT_THAT(rules("mapcheck maps --baseline known.json"), IsEmpty());
}

TEST_F(Project, ABaselineReplacesNoOtherFileUnasked) {
    folder.write("A.MAP", room_with_lost_sprite());
    folder.write("addon.json", "{}");
    EXPECT_THAT(shell("mapcheck A.MAP --write-baseline addon.json").err,
                HasSubstr("not a baseline"));
    EXPECT_EQ(folder.read("addon.json"), "{}");
    EXPECT_EQ(shell("mapcheck A.MAP --write-baseline addon.json --force").status, 0);
    EXPECT_EQ(shell("mapcheck A.MAP --write-baseline nope/../A.MAP --force").status, 2);
}

TEST_F(Project, ItsFilesMayBeUtf16) {
    const auto utf16 = [](std::string_view ascii) {
        std::string text = "\xFF\xFE";
        for (const char c : ascii)
            text += {c, '\0'};
        return text;
    };
    folder.write("A.MAP", room_with_lost_sprite());
    folder.write("known.json", utf16(shell("mapcheck A.MAP --format json").out));
    folder.write("modwright.toml", utf16("baseline = 'known.json'\r\n"));
    EXPECT_THAT(rules("mapcheck A.MAP"), IsEmpty());
}

TEST_F(Project, AnAnnotationSaysFilePlaceAndRuleFromTheRepositorysTop) {
    create_directory(folder / ".git");
    folder.write("mod/PIG.CON", "\nuseractor 0 2000 spawn PIGCPO enda\n");
    const std::string out = shell("cd mod && conc check PIG.CON --format github").out;
    EXPECT_THAT(out, HasSubstr("::error file=mod/PIG.CON,line=2,"));
    EXPECT_THAT(out, HasSubstr("::mod/PIG.CON:2:24: there is no label PIGCPO [undefined-name]\n"));
}

TEST_F(Project, SarifFingerprintsOutlastAMovedLine) {
    create_directory(folder / ".git");
    const auto results = [&](const std::string& above) {
        folder.write("mod/PIG.CON", above + "useractor 0 2000\nspawn A\nspawn A\nenda\n");
        return shell("cd mod && conc check PIG.CON --format sarif").json()["runs"][0]["results"];
    };
    const auto before = results("");
    const auto after = results("\n\n\n");
    EXPECT_EQ(before[0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
              "mod/PIG.CON");
    EXPECT_TRUE(before[0]["partialFingerprints"].is_object());
    EXPECT_EQ(before[0]["partialFingerprints"], after[0]["partialFingerprints"]);
}

TEST_F(Project, EveryProgramExplainsEveryRule) {
    for (const std::string program : {"modwright", "grptool", "wadtex", "kvxconv", "mapcheck",
                                      "conc", "render-verify", "conc check", "grptool art build"})
        for (const std::string rule : {"shot-differs", "undefined-name", "name-too-long"})
            EXPECT_THAT(shell(fmt::format("{} --explain {}", program, rule)).out,
                        testing::StartsWith(rule + " (error): "))
                << program;
    EXPECT_THAT(shell("modwright explain shot-difers").err,
                HasSubstr("did you mean shot-differs?"));
}

TEST_F(Project, TheRuleReferenceIsCurrent) {
    EXPECT_TRUE(shell("modwright explain all").out ==
                read_file(source_path("docs/rules.md")).text())
        << "run: build/bin/modwright explain all > docs/rules.md";
}

TEST_F(Project, FixLeavesLinksAndReadOnlyMapsAsTheyAre) {
    build::Map map = row_of_rooms(2);
    map.start.sectnum = 1 - map.start.sectnum;
    const Bytes stale = build::write_map(map);
    permissions(folder.write("LOCKED.MAP", stale), std::filesystem::perms::owner_read);
    folder.write("work/A.MAP", stale);
    create_symlink("work/A.MAP", folder / "A.MAP");
    EXPECT_THAT(rules("mapcheck A.MAP LOCKED.MAP --fix"), Contains("not-fixed"));
    EXPECT_TRUE(is_symlink(folder / "A.MAP"));
    EXPECT_NE(folder.read("work/A.MAP"), text_of(stale));
    EXPECT_EQ(folder.read("LOCKED.MAP"), text_of(stale));
}

TEST_F(Project, ConcReplacesOnlyItsOwnOutputs) {
    folder.write("GAME.CON", "define A 1\n");
    folder.write("USER.CON", "define B 2\n");
    folder.write("duke3d.def", "voxel a.kvx { tile 17 }\n");
    for (const std::string command :
         {"conc build GAME.CON -o ", "conc voxels duke3d.def --to con -o "}) {
        EXPECT_THAT(shell(command + "USER.CON").err, HasSubstr("--force replaces it"));
        EXPECT_EQ(folder.read("USER.CON"), "define B 2\n");
        shell(command + "earlier --force");
        const std::string earlier = folder.read("earlier");
        folder.write("GAME.CON", fmt::format("define A {}\n", command.size()));
        folder.write("duke3d.def", fmt::format("voxel a.kvx {{ tile {} }}\n", command.size()));
        shell(command + "earlier");
        EXPECT_NE(folder.read("earlier"), earlier) << command;
    }
}

} // namespace
} // namespace mw::test
