#include "base/byte_writer.hpp"
#include "buildeng/art.hpp"
#include "buildeng/map_file.hpp"

#include "support/archives.hpp"
#include "support/build_maps.hpp"
#include "support/expect.hpp"
#include "support/run.hpp"

#include <nlohmann/json.hpp>

namespace mw::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

build::Map map_with_lost_pickups(int count) {
    build::Map map = row_of_rooms(2);
    for (int i = 0; i < count; ++i)
        add_sprite(map, 40, {-1000 * (i + 1), 64});
    return map;
}

class Mapcheck : public testing::Test {
protected:
    void save(const Path& name, const build::Map& map) { dir.write(name, build::write_map(map)); }
    Outcome check(const std::vector<std::string>& arguments) {
        return run(dir, "mapcheck", arguments);
    }
    std::vector<std::string> rules(std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--format", "json"});
        return check(arguments).rules();
    }
    void pack(const Path& name, const std::string& entry, ByteView contents) {
        write_archive(dir / name, {{entry, std::string(text_of(contents))}});
    }

    Scratch dir;
};

TEST_F(Mapcheck, AFindingSaysWhatWhereAndHowToMend) {
    save("A.MAP", map_with_lost_pickups(1));
    const Outcome outcome = check({"A.MAP"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out,
              "A.MAP: warning: sprite 0 (tile 40) at (-1000, 64) is in no sector, so it is out of "
              "reach, and slow if it moves; move it into sector 0, or delete it "
              "[sprite-outside-map]\nchecked 1 map (target eduke32): 1 warning\n");
    EXPECT_EQ(check({"A.MAP", "--strict"}).status, 1);
    EXPECT_THAT(check({"A.MAP", "--format", "github"}).out, HasSubstr("::warning file=A.MAP,"));
    EXPECT_EQ(check({"A.MAP", "--format", "sarif"}).json()["runs"][0]["results"].size(), 1);
}

TEST_F(Mapcheck, FoldersAndTheArchivesInThemAreSearchedPastDamage) {
    const Bytes map = build::write_map(map_with_lost_pickups(1));
    dir.write("mod/deep/cut.map", ByteView(map).first(map.size() - 1));
    dir.write("mod/notes.txt", "not a map");
    pack("mod/M.GRP", "B.MAP", map);
    const Outcome outcome = check({"mod", "--format", "json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.rules(), ElementsAre("unreadable-file", "sprite-outside-map"));
    EXPECT_EQ(outcome.json()["findings"][1]["file"], "B.MAP");
    EXPECT_EQ(check({"mod", "-j", "1"}).out, check({"mod", "-j", "4"}).out);
}

TEST_F(Mapcheck, AnArchiveThatIsReachedTwiceIsCheckedOnce) {
    pack("mod/M.GRP", "A.MAP", build::write_map(map_with_lost_pickups(1)));
    EXPECT_THAT(rules({"mod", "./mod/M.GRP"}), ElementsAre("sprite-outside-map"));
}

TEST_F(Mapcheck, APathWithNoMapIsNeverPassedInSilence) {
    dir.write("docs/notes.txt", "not a map");
    save("AUTOSAVE.BAK", row_of_rooms(1));
    EXPECT_EQ(check({"docs"}).status, 2);
    EXPECT_THAT(check({"docs"}).err, HasSubstr("no map was found in docs"));
    EXPECT_EQ(check({"docs", "AUTOSAVE.BAK"}).status, 0);
    EXPECT_THAT(rules({"docs", "AUTOSAVE.BAK"}), ElementsAre("no-maps"));
    EXPECT_THAT(rules({"docs/notes.txt"}), ElementsAre("unreadable-file"));
    EXPECT_THAT(rules({"AUTOSAVE.BAK"}), IsEmpty());
    EXPECT_EQ(check({"absent.map"}).status, 2);
    EXPECT_EQ(check({}).status, 2);
}

TEST_F(Mapcheck, ManyOfOneKindFoldInText) {
    save("A.MAP", map_with_lost_pickups(20));
    EXPECT_THAT(check({"A.MAP"}).out, HasSubstr("15 more of this kind"));
    EXPECT_THAT(check({"A.MAP", "--no-fold"}).out, HasSubstr("sprite 19"));
}

TEST_F(Mapcheck, TheProjectFileGradesAndWaives) {
    save("A.MAP", map_with_lost_pickups(2));
    dir.write("modwright.toml", "target = 'dos'\n[rules]\nsprite-outside-map = 'error'\n"
                                "missing-enda = 'off'\n[[waive]]\nrule = 'sprite-outside-map'\n"
                                "file = 'a.map'\nat = [-2000, 64]\n");
    const Outcome outcome = check({"A.MAP"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("(target dos): 1 error, 1 waived\n"));
    save("A.MAP", row_of_rooms(1));
    EXPECT_THAT(rules({"A.MAP"}), ElementsAre("stale-waiver"));
}

TEST_F(Mapcheck, ABaselineSurvivesRenumbering) {
    save("A.MAP", map_with_lost_pickups(2));
    EXPECT_EQ(check({"A.MAP", "--strict", "--write-baseline", "known.json"}).status, 0);
    build::Map edited = map_with_lost_pickups(3);
    std::ranges::reverse(edited.sprites);
    save("A.MAP", edited);
    const auto report = check({"A.MAP", "--baseline", "known.json", "--format", "json"}).json();
    ASSERT_EQ(report["findings"].size(), 1);
    EXPECT_EQ(report["findings"][0]["x"], -3000);
}

TEST_F(Mapcheck, FixChangesOnlyTheStaleLink) {
    build::Map sound = map_with_window();
    sound.trailer = {1, 2, 3};
    build::Map stale = sound;
    stale.walls[4].nextwall = 2;
    save("A.MAP", stale);
    pack("M.GRP", "A.MAP", build::write_map(stale));
    EXPECT_THAT(check({"A.MAP", "--fix"}).out, HasSubstr("fixed: wall 4's nextwall was 2, now -1"));
    EXPECT_EQ(dir.read("A.MAP"), text_of(build::write_map(sound)));
    EXPECT_THAT(rules({"M.GRP", "--fix"}), testing::Contains("not-fixed"));
}

TEST_F(Mapcheck, TilesAreSoughtOnlyWithABase) {
    const Bytes pixel{1};
    build::Map map = row_of_rooms(1);
    map.walls[0].picnum = 1;
    save("mod/A.MAP", map);
    dir.write("game/TILES000.ART", build::write_art({.tiles = {{1, 1, {}, pixel}}}));
    EXPECT_THAT(rules({"mod"}), IsEmpty());
    EXPECT_THAT(rules({"mod", "--base", "game"}), ElementsAre("tile-missing"));
    dir.write("mod/duke3d.def", "copytile 1 { tile 0 }\n");
    EXPECT_THAT(rules({"mod", "--base", "game"}), IsEmpty());
}

TEST_F(Mapcheck, AModsOwnActorMayListenToASwitch) {
    build::Map map = row_of_rooms(1);
    add_sprite(map, 134, {64, 64}, 77);
    add_sprite(map, 5000, {64, 64}, 77);
    save("mod/A.MAP", map);
    EXPECT_THAT(rules({"mod"}), ElementsAre("switch-without-receiver"));
    dir.write("mod/GAME.CON", "define LAMP 5000\nuseractor 0 LAMP\nenda\n");
    EXPECT_THAT(rules({"mod"}), IsEmpty());
}

TEST_F(Mapcheck, ThePageMarksWhatIsLeftAfterWaivers) {
    save("a&b.map", map_with_lost_pickups(2));
    dir.write("modwright.toml", "[[waive]]\nrule = 'sprite-outside-map'\nobject = 'sprite:1'\n");
    check({"a&b.map", "--report", "page.html"});
    const std::string page = dir.read("page.html");
    EXPECT_THAT(page, HasSubstr("<h2>a&amp;b.map</h2>"));
    EXPECT_THAT(page, HasSubstr("<title>sprite 0"));
    EXPECT_THAT(page, Not(HasSubstr("sprite 1")));
}

TEST_F(Mapcheck, RulesExplainThemselves) {
    EXPECT_THAT(check({"--explain", "nextwall-window"}).out, HasSubstr("Billy Boy"));
    EXPECT_THAT(check({"--explain", "nextwal-window"}).err, HasSubstr("did you mean"));
}

TEST_F(Mapcheck, RealMapsRaiseNoAlarm) {
    SKIP_WITHOUT_CORPUS();
    EXPECT_EQ(check({corpus() / "ken", "--target", "kenbuild", "--strict"}).status, 0);
    EXPECT_EQ(check({corpus() / "eduke32-samples", "--strict"}).status, 0);
}

} // namespace
} // namespace mw::test
