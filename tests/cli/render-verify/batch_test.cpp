#include "base/text.hpp"
#include "buildeng/map_file.hpp"
#include "image/png.hpp"

#include "support/archives.hpp"
#include "support/blood_maps.hpp"
#include "support/build_maps.hpp"
#include "support/expect.hpp"
#include "support/manual.hpp"
#include "support/run.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace mw::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class RenderVerify : public testing::Test {
protected:
    RenderVerify() {
        write_rooms("maps/ONE.MAP", 1);
        write_rooms("maps/two.map", 2);
    }

    void write_rooms(const Path& path, int count, int tile = 0) const {
        build::Map map = row_of_rooms(count);
        map.sectors[0].floor.picnum = tile;
        folder.write(path, build::write_map(map));
    }

    Outcome tool(std::vector<std::string> arguments, const std::string& size = "64x48") const {
        arguments.insert(arguments.end(), {"--size", size, "--format", "json"});
        return run(folder, "render-verify", arguments);
    }

    Scratch folder;
};

TEST_F(RenderVerify, OneMapHasNoFolderAndSeveralHaveOneEach) {
    EXPECT_THAT(tool({"shoot", "maps", "-o", "all"}).rules(), ElementsAre("game-data-missing"));
    EXPECT_THAT(folder.files("all"), ElementsAre("ONE/start.png", "two/start.png"));
    for (const char* name : {"one", "TWO.MAP"}) {
        EXPECT_EQ(tool({"shoot", "maps", "--map", name, "-o", name}).status, 0);
        EXPECT_THAT(folder.files(name), ElementsAre("start.png"));
    }
    EXPECT_THAT(tool({"shoot", "maps", "--map", "twp", "-o", "x"}).err,
                HasSubstr("did you mean two?"));
}

TEST_F(RenderVerify, TakesTheRootScriptFromAGrpinfoBesideTheAddOn) {
    folder.write("maps/MINE.DEF", "voxel \"absent.kvx\" { tile 1 }");
    EXPECT_THAT(tool({"shoot", "maps", "-o", "out"}).rules(), Contains("script-not-loaded"));
    folder.write("maps.grpinfo", "grpinfo { name \"Mine\" defname \"MINE.DEF\" }");
    EXPECT_THAT(tool({"shoot", "maps", "-o", "out"}).rules(),
                ElementsAre("missing-file", "game-data-missing"));
}

TEST_F(RenderVerify, DrawsAtEightK) {
    ASSERT_EQ(tool({"shoot", "maps/ONE.MAP", "-o", "out"}, "7680x4320").status, 0);
    const PngImage shot = read_png(read_file(folder / "out/start.png"));
    EXPECT_EQ(std::pair(shot.width, shot.height), std::pair(7680, 4320));
    EXPECT_EQ(text_of(shot.indices).find('\xFF'), std::string_view::npos);
    EXPECT_THAT(tool({"shoot", "maps", "-o", "out"}, "9000x10").err, HasSubstr("up to 8192"));
}

TEST_F(RenderVerify, ADamagedMapOrALostCameraIsAFindingAndTheBatchGoesOn) {
    folder.write("maps/CUT.MAP", folder.read("maps/ONE.MAP").substr(0, 70));
    folder.write("cameras.tsv",
                 "#name\tx\ty\tz\tang\nnear\t100\t100\t0\t0\nfar\t6000\t100\t0\t0\n");
    const Outcome outcome = tool({"shoot", "maps", "--cameras", "cameras.tsv", "-o", "out"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.rules(),
                ElementsAre("game-data-missing", "unreadable-file", "camera-outside-map"));
    EXPECT_THAT(folder.files("out"), ElementsAre("ONE/near.png", "two/far.png", "two/near.png"));
}

TEST_F(RenderVerify, SpeaksOfStandInsOnlyIfSomethingWasDrawn) {
    folder.write("CUT.MAP", folder.read("maps/ONE.MAP").substr(0, 70));
    EXPECT_THAT(tool({"shoot", "CUT.MAP", "-o", "out"}).rules(), ElementsAre("unreadable-file"));
    folder.write("void.tsv", "name x y z ang\nfar 60000 100 0 0\n");
    EXPECT_THAT(tool({"shoot", "maps/ONE.MAP", "--cameras", "void.tsv", "-o", "out"}).rules(),
                ElementsAre("camera-outside-map"));
}

TEST_F(RenderVerify, ReadsCamerasAsPeopleAndSpreadsheetsSaveThem) {
    const auto shot_from = [&](std::string_view cameras) {
        folder.write("cameras.txt", cameras);
        const Outcome outcome =
            tool({"shoot", "maps/two.map", "--cameras", "cameras.txt", "-o", "out"});
        EXPECT_EQ(outcome.status, 0) << cameras << outcome;
        return folder.read("out/a.png");
    };
    const std::string clean =
        shot_from("#name\tx\ty\tz\tang\thoriz\tsectnum\na\t900\t800\t0\t60\t100\t0\n");
    for (const char* cameras :
         {"\xEF\xBB\xBF#Name\tX\tY\tZ\tAng\r\n\r\na\t900\t800\t0\t60\r\n",
          "My cameras\n\nname;ang;x;y;z\n;;;;\n\"a\"; 60; 900; 800; 0\n",
          "name,x,y,z,ang,note\n# a comment\na,900.0,800,0,60,\"by the door, left\"",
          "# name x y z ang\na   900 800 0 60\n",
          "\t\"x\"\t\"#name\"\ty\tz\tang\n\t900\ta\t800\t0\t60\n",
          "#name\tx\ty\tz\tang\na 900 800 0 60\n"})
        EXPECT_EQ(shot_from(cameras), clean) << cameras;
}

TEST_F(RenderVerify, NamesTheLineOfABadCamera) {
    for (const auto& [cameras, cause] :
         {std::pair("a 1 2 3 4", "no line names the columns; expected text"),
          {"name x y z ang\n\na 1 2 3", "line 3: camera a has no ang"},
          {"name x y z ang\na 2.400 2 3 4", "line 2: the x of camera a is 2.400"},
          {"name x y z ang\na 1 two 3 4", "line 2: the y of camera a is two"},
          {"name x y z ang\na 1 2 3 4\nA 1 2 3 4", "line 3: there is already a camera"}}) {
        folder.write("cameras.tsv", cameras);
        const Outcome outcome = tool({"shoot", "maps", "--cameras", "cameras.tsv", "-o", "out"});
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr(std::string("cameras.tsv: ") + cause));
    }
}

TEST_F(RenderVerify, ACamerasNameStaysTextAndInsideTheOutput) {
    folder.write("cameras.tsv", "name x y z ang\n../../<b> 100 100 0 0\n");
    tool({"shoot", "maps/ONE.MAP", "--cameras", "cameras.tsv", "-o", "out/deep", "--report",
          "page.html"});
    EXPECT_THAT(folder.files("out"), ElementsAre("deep/..%2F..%2F%3Cb%3E.png"));
    EXPECT_THAT(folder.read("page.html"), HasSubstr("../../&lt;b&gt;"));
}

TEST_F(RenderVerify, AutomaticCamerasAreSoundAndAreKeptWhenTheMapChanges) {
    EXPECT_THAT(tool({"shoot", "maps/two.map", "--auto", "30", "-o", "out"}).rules(),
                Not(Contains("hall-of-mirrors")));
    const std::string chosen = folder.read("out/cameras.tsv");
    folder.write("out/cameras.tsv", "# Mine\n" + chosen);
    write_rooms("maps/two.map", 5);
    tool({"shoot", "maps/two.map", "--auto", "31", "-o", "out"});
    EXPECT_THAT(folder.read("out/cameras.tsv"), testing::StartsWith("# Mine\n" + chosen));
    EXPECT_EQ(folder.files("out").size(), 32U);
}

TEST_F(RenderVerify, AutomaticCamerasPreferWhereAPlayerCanGet) {
    // A small room, a sill, and a wide street that would make the better picture.
    build::Map open;
    add_sector(open, box(0, 0, 4096, 4096));
    add_sector(open, box(4096, 0, 4160, 4096));
    add_sector(open, {{4160, 0}, {40000, 0}, {40000, 30000}, {4160, 30000}, {4160, 4096}});
    join_sectors(open);
    open.start.position = {2048, 2048};
    const auto shoots_street = [&](const build::Map& map) {
        const Scratch out;
        folder.write("M.MAP", build::write_map(map));
        tool({"shoot", "M.MAP", "--auto", "3", "-o", out.path()});
        return out.read("cameras.tsv").find("\t2\n") != std::string::npos;
    };
    EXPECT_TRUE(shoots_street(open));

    build::Map map = open;
    map.sectors[2].floor.z = 640000;
    EXPECT_FALSE(shoots_street(map)) << "a deadly fall";
    add_effector(map, duke::se::teleporter, {9000, 9000}, 70);
    EXPECT_FALSE(shoots_street(map)) << "a teleporter that nothing leads to";
    add_effector(map, duke::se::teleporter, {100, 100}, 70);
    EXPECT_TRUE(shoots_street(map)) << "a teleporter";

    map = open;
    map.walls[5].cstat = build::Wall::blocking;
    EXPECT_FALSE(shoots_street(map)) << "a blocking wall";
    map.sectors[0].ceiling.z = room_floor - 8192;
    EXPECT_TRUE(shoots_street(map)) << "nowhere else to stand";

    map = open;
    map.sectors[1].ceiling.z = room_floor;
    EXPECT_FALSE(shoots_street(map)) << "no room to pass";
    map.sectors[1].lotag = duke::st::ceiling_door;
    EXPECT_TRUE(shoots_street(map)) << "a door";
}

TEST_F(RenderVerify, ThreadsAndShardsChangeNothing) {
    for (const char* input : {"maps", "maps/two.map"}) {
        const Scratch out;
        tool({"shoot", input, "--auto", "5", "-j", "1", "-o", out / "whole"});
        tool({"shoot", input, "--auto", "5", "-j", "4", "--shard", "1/2", "-o", out / "parts"});
        EXPECT_LT(out.files("parts").size(), out.files("whole").size());
        tool({"shoot", input, "--auto", "5", "-j", "4", "--shard", "2/2", "-o", out / "parts"});
        ASSERT_EQ(out.files("parts"), out.files("whole"));
        for (const std::string& name : out.files("whole"))
            EXPECT_EQ(out.read("parts/" + name), out.read("whole/" + name)) << name;
    }
}

TEST_F(RenderVerify, CheckFailsOnAChangeUntilItIsAccepted) {
    ASSERT_EQ(tool({"check", "maps", "--against", "good"}).status, 2);
    ASSERT_EQ(tool({"check", "maps", "--against", "good", "--update"}).status, 0);
    EXPECT_EQ(tool({"check", "maps", "--against", "good"}).status, 0);
    const std::string accepted = folder.read("good/two/start.png");

    write_rooms("maps/two.map", 2, 77);
    const Outcome changed =
        tool({"check", "maps", "--against", "good", "-o", "new", "--report", "page.html"});
    EXPECT_EQ(changed.status, 1);
    EXPECT_THAT(changed.rules(), Contains("shot-differs"));
    EXPECT_THAT(folder.files("new"),
                ElementsAre("ONE/start.png", "two/start.diff.png", "two/start.png"));
    EXPECT_THAT(folder.read("page.html"), HasSubstr("start: difference"));
    EXPECT_EQ(folder.read("good/two/start.png"), accepted);
    EXPECT_EQ(tool({"check", "maps", "--against", "good", "--tolerance", "50%"}).status, 0);
    EXPECT_EQ(tool({"check", "maps", "--against", "good", "--map", "one"}).status, 0);

    EXPECT_EQ(tool({"check", "maps", "--against", "good", "--update"}).status, 0);
    EXPECT_EQ(tool({"check", "maps", "--against", "good", "-o", "new"}).status, 0);
    EXPECT_THAT(folder.files("new"), Not(Contains("two/start.diff.png")));
}

TEST_F(RenderVerify, CheckKnowsEveryRuleOfItsManual) {
    folder.write("modwright.toml", grades_for_manual("render-verify"));
    const Outcome outcome = tool({"check", "maps", "--against", "good", "--update"});
    EXPECT_THAT(outcome.rules(), ElementsAre("unknown-rule")) << outcome;
    EXPECT_THAT(outcome.out, HasSubstr("no-such-rule"));
}

TEST_F(RenderVerify, MendedFindingsLeaveTheBaselineOnceTheirWholeMapIsChecked) {
    const auto rewritten = [&](std::vector<std::string> words) {
        words.insert(words.begin(), {"check", "--against", "good", "--write-baseline", "b.json"});
        tool(words);
        return folder.read("b.json");
    };
    create_directory(folder / "good");
    ASSERT_THAT(rewritten({"maps"}), HasSubstr("two.map"));
    tool({"shoot", "maps", "-o", "good"});
    EXPECT_THAT(rewritten({"maps", "--map", "one"}), Not(HasSubstr("ONE.MAP")));
    EXPECT_THAT(rewritten({"maps", "--shard", "1/2"}), HasSubstr("two.map"));
    EXPECT_THAT(rewritten({"maps/two.map", "--shard", "2/2"}), HasSubstr("two.map"));
    EXPECT_THAT(rewritten({"maps", "--shard", "2/2"}), Not(HasSubstr("shot-missing")));
}

TEST_F(RenderVerify, OnlyACheckOfTheWholeInputCallsAWaiverStale) {
    tool({"shoot", "maps", "-o", "good"});
    folder.write("modwright.toml", "[[waive]]\nrule = 'shot-differs'");
    EXPECT_THAT(tool({"check", "maps", "--against", "good"}).rules(), Contains("stale-waiver"));
    for (const char* part : {"--map=one", "--shard=1/2"})
        EXPECT_THAT(tool({"check", "maps", "--against", "good", part}).rules(),
                    ElementsAre("game-data-missing"));
}

TEST_F(RenderVerify, CheckFailsOnMissingAndSurplusShotsAndLosesNone) {
    tool({"shoot", "maps", "-o", "good"});
    std::filesystem::rename(folder / "good/two", folder / "good/gone");
    EXPECT_THAT(tool({"check", "maps", "--against", "good"}).rules(),
                ElementsAre("game-data-missing", "shot-missing", "shot-surplus"));
    folder.write("maps/ONE.MAP", "damaged");
    tool({"check", "maps", "--against", "good", "--update", "-o", "new"});
    EXPECT_THAT(folder.files("good"), ElementsAre("ONE/start.png", "two/start.png"));
    EXPECT_THAT(folder.files("new"), Contains("removed/gone/start.png"));
}

TEST_F(RenderVerify, AMapKeepsItsCamerasAndShotsAsOthersComeAndGo) {
    write_rooms("mod/maps/old.map", 2);
    tool({"shoot", "mod", "--auto", "2", "-o", "good"});
    const std::vector<std::string> alone = folder.files("good");
    const std::string cameras = folder.read("good/cameras.tsv");

    write_rooms("mod/maps/new.map", 3, 77);
    EXPECT_THAT(tool({"check", "mod", "--against", "good"}).rules(),
                ElementsAre("game-data-missing", "shot-missing"));
    EXPECT_EQ(folder.files("good"), alone);
    tool({"check", "mod", "--against", "good", "--map", "new", "--auto", "1", "--update"});
    EXPECT_EQ(tool({"check", "mod", "--against", "good", "--update"}).json()["updated"], 0);
    EXPECT_THAT(folder.files("good"), ElementsAre("new/c01.png", "new/cameras.tsv", "old/c01.png",
                                                  "old/c02.png", "old/cameras.tsv"));
    EXPECT_EQ(tool({"check", "mod", "--against", "good"}).status, 0);

    remove(folder / "mod/maps/new.map");
    EXPECT_THAT(tool({"check", "mod", "--against", "good"}).rules(),
                ElementsAre("game-data-missing", "shot-surplus"));
    tool({"check", "mod", "--against", "good", "--update"});
    EXPECT_EQ(folder.files("good"), alone);
    EXPECT_EQ(folder.read("good/cameras.tsv"), cameras);
    EXPECT_EQ(tool({"check", "mod", "--against", "good"}).status, 0);
}

TEST_F(RenderVerify, ShootingAgainAfterAMapIsAddedLeavesNothingBehind) {
    tool({"shoot", "maps/two.map", "--auto", "2", "-o", "good"});
    tool({"shoot", "maps", "--auto", "1", "-o", "good"});
    EXPECT_THAT(folder.files("good"), ElementsAre("ONE/c01.png", "ONE/cameras.tsv", "two/c01.png",
                                                  "two/c02.png", "two/cameras.tsv"));
}

TEST_F(RenderVerify, TheShotOfACameraNowInTheVoidIsTakenOutWhetherOrNotItsFolderMoves) {
    for (const char* input : {"maps/two.map", "maps"}) {
        const Scratch out;
        write_rooms("maps/two.map", 2);
        out.write("good/cameras.tsv", "name x y z ang\nfar 6000 100 0 0\n");
        tool({"check", "maps/two.map", "--against", out / "good", "--update"});
        write_rooms("maps/two.map", 1);
        EXPECT_EQ(
            tool({"check", input, "--against", out / "good", "--update", "-o", out / "new"}).status,
            0);
        EXPECT_THAT(out.files("new"), Contains("removed/far.png")) << input;
    }
}

TEST_F(RenderVerify, ALoneMapsShotWithNoCamerasStillCountsAmongSeveral) {
    tool({"shoot", "maps/two.map", "-o", "good"});
    const Outcome outcome = tool({"check", "maps", "--against", "good"});
    EXPECT_THAT(outcome.rules(), ElementsAre("game-data-missing", "shot-missing"));
    EXPECT_THAT(outcome.out, Not(HasSubstr("two.map")));
    tool({"check", "maps", "--against", "good", "--update"});
    EXPECT_THAT(folder.files("good"), ElementsAre("ONE/start.png", "two/start.png"));
}

TEST_F(RenderVerify, SavedCamerasServeACopyOfTheirMap) {
    tool({"shoot", "maps/two.map", "--auto", "1", "-o", "good"});
    write_rooms("copy.map", 2);
    EXPECT_EQ(tool({"check", "copy.map", "--against", "good"}).status, 0);
    tool({"shoot", "copy.map", "--cameras", "good/cameras.tsv", "-o", "out"});
    EXPECT_THAT(folder.files("out"), ElementsAre("c01.png"));
}

TEST_F(RenderVerify, AFolderAndTheArchivesPackedFromItShareTheirShots) {
    write_rooms("mod/maps/a.map", 1);
    write_rooms("mod/maps/b.map", 2);
    const std::string a = folder.read("mod/maps/a.map");
    const std::string b = folder.read("mod/maps/b.map");
    write_archive(folder / "M.GRP", {{"A.MAP", a}, {"B.MAP", b}});
    write_archive(folder / "m.zip", {{"Maps/a.map", a}, {"Maps/B.map", b}});
    tool({"shoot", "mod", "--auto", "1", "-o", "good"});
    for (const char* input : {"M.GRP", "m.zip"}) {
        EXPECT_EQ(tool({"check", input, "--against", "good"}).status, 0) << input;
        EXPECT_EQ(tool({"check", input, "--against", "good", "--map", "b"}).status, 0) << input;
        tool({"check", input, "--against", "good", "--update"});
    }
    EXPECT_THAT(folder.files("good"),
                ElementsAre("a/c01.png", "a/cameras.tsv", "b/c01.png", "b/cameras.tsv"));

    write_rooms("mod/old/A.map", 3);
    tool({"check", "mod", "--against", "good", "--update"});
    EXPECT_THAT(folder.files("good"), ElementsAre("b/c01.png", "b/cameras.tsv", "maps/a/c01.png",
                                                  "maps/a/cameras.tsv", "old/A/start.png"));
}

TEST_F(RenderVerify, TheCiPagesCommandsGiveANewMapAsManyViewsAsTheOthers) {
    const Blob page = read_file(source_path("docs/ci.md"));
    int maps = 0;
    for (const std::string_view line : split_lines(page.text())) {
        if (!line.starts_with("render-verify "))
            continue;
        write_rooms(fmt::format("mod/{}.map", ++maps), 2);
        const std::vector<std::string_view> words = split_words(line.substr(0, line.find('#')));
        ASSERT_EQ(tool({words.begin() + 1, words.end()}).status, 0) << line;
    }
    EXPECT_THAT(folder.files("shots/2"), Contains("c04.png"));
    EXPECT_EQ(folder.files("shots/2"), folder.files("shots/1"));
}

TEST_F(RenderVerify, CheckNeverWritesAmongTheAcceptedShots) {
    tool({"shoot", "maps", "-o", "good"});
    for (const char* output : {"good", "good/", "./good/new"})
        EXPECT_THAT(tool({"check", "maps", "--against", "good/", "-o", output}).err,
                    HasSubstr("must lie outside"));
    EXPECT_THAT(folder.files("good/new"), IsEmpty());
}

TEST_F(RenderVerify, ReportsMoreSpritesThanTheTargetDraws) {
    build::Map map = row_of_rooms(1);
    for (int sprite = 0; sprite < 1025; ++sprite)
        add_sprite(map, 900, {4000, sprite});
    folder.write("CROWD.MAP", build::write_map(map));
    EXPECT_THAT(tool({"shoot", "CROWD.MAP", "--target", "dos", "-o", "out"}).rules(),
                Contains("too-many-sprites-in-view"));
    EXPECT_THAT(tool({"shoot", "CROWD.MAP", "-o", "out"}).rules(),
                Not(Contains("too-many-sprites-in-view")));
}

TEST_F(RenderVerify, SaysWhenAViewHasMoreOpeningsThanItShows) {
    const auto rules_of_tower = [&](int storeys) {
        build::Map map = row_of_rooms(1);
        map.version = 9;
        for (int storey = 1; storey < storeys; ++storey) {
            const int top = room_floor + 16 * (storey - 1);
            add_sector(map, box(0, 0, 4096, 4096), {}, top, top + 16);
            for (build::Surface* side :
                 {&map.sectors[storey - 1].floor, &map.sectors[storey].ceiling}) {
                side->stat = build::Surface::tror;
                side->xpanning = storey;
            }
        }
        folder.write("TOWER.MAP", build::write_map(map));
        return tool({"shoot", "TOWER.MAP", "-o", "out"}, "64x200").rules();
    };
    EXPECT_THAT(rules_of_tower(30), Not(Contains("check-cut-short")));
    EXPECT_THAT(rules_of_tower(40), Contains("check-cut-short"));
}

TEST_F(RenderVerify, ABloodMapSelectsItsTarget) {
    build::Map map = row_of_rooms(1);
    map.sectors[0].extra = 1;
    folder.write("maps/CRYPT.MAP", blood_file(map));
    EXPECT_EQ(tool({"shoot", "maps/CRYPT.MAP", "-o", "alone"}).json()["target"], "blood");
    EXPECT_EQ(tool({"shoot", "maps", "--target", "dos", "-o", "all"}).json()["target"],
              "dos, blood");
    EXPECT_EQ(folder.read("all/CRYPT/start.png"), folder.read("alone/start.png"));
}

TEST_F(RenderVerify, BlendsWithNoGameData) {
    build::Map map = row_of_rooms(2);
    map.walls[1].overpicnum = 5;
    for (const int stat : {0, +build::Wall::translucent}) {
        map.walls[1].cstat = build::Wall::masked | stat;
        folder.write("GLASS.MAP", build::write_map(map));
        ASSERT_EQ(tool({"shoot", "GLASS.MAP", "-o", std::to_string(stat)}, "320x240").status, 0);
    }
    EXPECT_NE(folder.read("0/start.png"), folder.read("128/start.png"));
}

TEST_F(RenderVerify, PlanMarksWindowsAndSets) {
    folder.write("maps/window.map", build::write_map(map_with_window()));
    folder.write("maps/set.map", build::write_map(map_with_sos_set()));
    ASSERT_EQ(tool({"plan", "maps", "--target", "cduke", "-o", "plans"}, "400x300").status, 0);
    const auto pens = [&](const Path& name) {
        const Bytes indices = read_png(read_file(folder / "plans" / name)).indices;
        return std::set<int>(indices.begin(), indices.end());
    };
    constexpr int stacked = 3;
    constexpr int window = 4;
    EXPECT_THAT(pens("window.png"), testing::AllOf(Contains(window), Not(Contains(stacked))));
    EXPECT_THAT(pens("set.png"), testing::AllOf(Contains(stacked), Not(Contains(window))));
}

TEST_F(RenderVerify, BenchGivesTheSpreadAndTheSlowestViews) {
    const nlohmann::json result = tool({"bench", "maps", "--auto", "2"}).json();
    EXPECT_EQ(result["views"], 4);
    EXPECT_LE(result["draw_ms"]["min"], result["draw_ms"]["mean"]);
    EXPECT_EQ(result["slowest"][0]["ms"], result["draw_ms"]["max"]);
}

} // namespace
} // namespace mw::test
