#include "buildeng/map_file.hpp"

#include "support/art.hpp"
#include "support/build_maps.hpp"
#include "support/doom_maps.hpp"
#include "support/expect.hpp"
#include "support/palette_files.hpp"
#include "support/run.hpp"

#include <nlohmann/json.hpp>

namespace mw::test {
namespace {

using doom::Part;
using nlohmann::json;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

// Each room has a light of its own, and so takes two visplanes.
doom::Map hall_of_strips(int strips) {
    doom::Map map = doom_rooms(strips + 1);
    for (Vec2& vertex : map.vertices)
        if (vertex.x > doom_room_side)
            vertex.x = doom_room_side + (vertex.x / doom_room_side - 1) * 8;
    for (int sector = 0; sector <= strips; ++sector)
        map.sectors[sector].light = 100 + sector;
    return map;
}

void make_door(doom::Map& map, int sector) {
    map.sectors[sector].heights.ceiling = 0;
    map.lines[sector - 1].special.number = 1;
}

// The middle one of three rooms is a shut door, whose tracks are walls 4 and 6.
build::Map rooms_and_a_duke_door() {
    build::Map map = row_of_rooms(3);
    map.sectors[1].lotag = duke::st::ceiling_door;
    map.sectors[1].ceiling.z = room_floor;
    return map;
}

doom::Map with_lines_reversed(doom::Map map) {
    std::ranges::reverse(map.lines);
    std::ranges::reverse(map.things);
    std::ranges::reverse(map.sectors);
    for (doom::Sidedef& side : map.sides)
        side.sector = static_cast<int>(map.sectors.size()) - 1 - side.sector;
    return map;
}

class Seeing : public testing::Test {
protected:
    Seeing() {
        dir.write("game.wad", tiny_game().bytes());
        dir.write("game/TILES000.ART", art_of(0, {"a"}));
        dir.write("game/PALETTE.DAT", write_palette_file({.shades = std::vector<Remap>(32),
                                                          .blend = std::vector<Remap>(256)}));
    }

    json ask(std::vector<std::string> arguments, int status) {
        if (arguments[1].ends_with(".wad"))
            arguments.insert(arguments.end(), {"--base", "game.wad"});
        arguments.insert(arguments.end(), {"--format", "json"});
        const Outcome outcome = run(dir, "render-verify", arguments);
        EXPECT_EQ(outcome.status, status) << outcome;
        return outcome.json();
    }
    json sweep(const doom::Map& map, int status, const std::string& target = "vanilla") {
        dir.write("a.wad", map_wad(map).bytes());
        return ask({"sweep", "a.wad", "--target", target}, status)["findings"];
    }
    json diff(const doom::Map& before, const doom::Map& after, int status = 1) {
        dir.write("old.wad", map_wad(before).bytes());
        dir.write("new.wad", map_wad(after).bytes());
        return ask({"diff", "old.wad", "new.wad", "-o", "out"}, status)["changes"];
    }
    void expect_shown(const json& change) {
        ASSERT_THAT(change["shots"], SizeIs(1));
        const auto shot = [&](const char* version) {
            return std::string(
                read_file(dir / "out" / change["shots"][0][version].get<std::string>()).text());
        };
        EXPECT_NE(shot("old"), shot("new"));
    }

    Scratch dir;
};

TEST_F(Seeing, SweepFindsTooManyVisplanesOnlyWhereTheyAreLimited) {
    doom::Map map = hall_of_strips(70);
    map.things[0].angle = 180;
    const json found = sweep(map, 1);
    ASSERT_THAT(found, SizeIs(testing::Ge(1)));
    EXPECT_THAT(found[0]["objects"], Contains("limit:visplanes"));
    EXPECT_GT(found[0]["amount"], 128);
    EXPECT_THAT(found[0]["moved"], IsEmpty());
    EXPECT_THAT(sweep(map, 0, "boom"), IsEmpty());
    EXPECT_THAT(sweep(hall_of_strips(60), 0), IsEmpty());
}

TEST_F(Seeing, ShootRepeatsWhatTheSweepFound) {
    const json found = sweep(hall_of_strips(70), 1)[0];
    const json& at = found["camera"];
    dir.write("cameras.tsv", fmt::format("name x y z angle\nagain {} {} {} {}\n", at["x"].dump(),
                                         at["y"].dump(), at["z"].dump(), at["angle"].dump()));
    const json again =
        ask({"shoot", "a.wad", "--target", "vanilla", "--cameras", "cameras.tsv", "-o", "shots"},
            0)["findings"];
    ASSERT_THAT(again, SizeIs(1));
    EXPECT_EQ(again[0]["amount"], found["amount"]);
}

TEST_F(Seeing, SweepOpensOnlyTheDoorsThatAFaultNeeds) {
    doom::Map map = doom_rooms(5);
    make_door(map, 1);
    make_door(map, 3);
    const int track = 12; // The north wall of sector 3.
    panel_of(map, track, Part::middle).texture = "-";
    const json found = sweep(map, 0, "boom");
    ASSERT_THAT(found, SizeIs(1));
    EXPECT_EQ(found[0]["rule"], "hall-of-mirrors-in-reach");
    EXPECT_THAT(found[0]["objects"], ElementsAre("line:12"));
    EXPECT_EQ(found[0]["moved"], json::parse(R"([{"sector": 3, "floor": 0, "ceiling": 124}])"));

    map.lines[2].special.number = 0;
    EXPECT_THAT(sweep(map, 0, "boom"), IsEmpty());
}

TEST_F(Seeing, SweepPassesBareWallsThatNeverSmear) {
    doom::Map map = doom_rooms(2);
    map.sectors[1].heights.floor = 4;
    panel_of(map, 0, Part::lower).texture = "-";
    add_square(map, {1024, 0}, 128);
    panel_of(map, static_cast<int>(map.lines.size()) - 1, Part::middle).texture = "-";
    EXPECT_THAT(sweep(map, 0), IsEmpty());
}

TEST_F(Seeing, APitThatRisesIsOneNote) {
    doom::Map map = doom_rooms(3);
    map.sectors[1].heights.floor = -128;
    panel_of(map, 0, Part::lower, 1).texture = panel_of(map, 1, Part::lower).texture = "-";
    json found = sweep(map, 0);
    ASSERT_THAT(found, SizeIs(1));
    EXPECT_EQ(found[0]["severity"], "warning");
    EXPECT_THAT(found[0]["objects"], testing::UnorderedElementsAre("line:0", "line:1"));

    map.sectors[1].tags = {7};
    map.lines[3].special = {18, {7}}; // A switch that raises it to the next floor.
    found = sweep(map, 0);
    ASSERT_THAT(found, SizeIs(1));
    EXPECT_EQ(found[0]["severity"], "note");
}

TEST_F(Seeing, APitWithAFloorOfSkyIsOneNote) {
    doom::Map map = doom_rooms(3);
    map.sectors[1].heights.floor = -128;
    map.sectors[1].floor_flat = doom::sky_flat;
    panel_of(map, 0, Part::lower, 1).texture = panel_of(map, 1, Part::lower).texture = "-";
    const json found = sweep(map, 0);
    ASSERT_THAT(found, SizeIs(1));
    EXPECT_EQ(found[0]["severity"], "note");
}

TEST_F(Seeing, SweepPassesTheBareInsideOfAClosetsDoor) {
    doom::Map map = doom_rooms(3);
    map.sectors[1].heights.floor = 128;
    map.sectors[1].tags = {7};
    map.lines[2].special = {23, {7}}; // A switch that lowers it for good.
    panel_of(map, 1, Part::lower, 1).texture = "-";
    EXPECT_THAT(sweep(map, 0), IsEmpty());
}

TEST_F(Seeing, SweepStaysWhereAPlayerCanGo) {
    doom::Map map = hall_of_strips(70);
    for (doom::Sector& sector : map.sectors)
        sector.heights = {100, 228};
    map.sectors[0].heights.floor = 0;
    EXPECT_THAT(sweep(map, 0), IsEmpty());
    map.sectors[0].heights.floor = 76;
    EXPECT_THAT(sweep(map, 1), testing::Not(IsEmpty()));
}

TEST_F(Seeing, CheckSweepsUnlessItIsToBeQuick) {
    dir.write("a.wad", map_wad(hall_of_strips(70)).bytes());
    std::vector<std::string> arguments{"check",    "a.wad",   "--base",   "game.wad",
                                       "--target", "vanilla", "--format", "json"};
    EXPECT_THAT(run(dir, "modwright", arguments).rules(), Contains("frame-limit-exceeded"));
    arguments.emplace_back("--quick");
    EXPECT_THAT(run(dir, "modwright", arguments).rules(),
                testing::Not(Contains("frame-limit-exceeded")));
}

TEST_F(Seeing, CheckReportsABareWallOnceAndWithAView) {
    doom::Map map = doom_rooms(1);
    panel_of(map, 0, Part::middle).texture = "-";
    dir.write("a.wad", map_wad(map).bytes());
    const json report =
        run(dir, "modwright", {"check", "a.wad", "--base", "game.wad", "--format", "json"}).json();
    std::vector<std::string> with_views;
    for (const json& finding : report["findings"])
        if (finding.contains("camera"))
            with_views.push_back(finding["rule"]);
    EXPECT_THAT(with_views, ElementsAre("missing-texture"));
}

TEST_F(Seeing, SweepFindsASmearInABuildMap) {
    build::Map map = row_of_rooms(1);
    dir.write("A.MAP", build::write_map(map));
    EXPECT_THAT(ask({"sweep", "A.MAP", "--base", "game"}, 0)["findings"], IsEmpty());
    map.walls[3].picnum = 900;
    dir.write("A.MAP", build::write_map(map));
    const json found = ask({"sweep", "A.MAP", "--base", "game", "-o", "plans"}, 0)["findings"];
    ASSERT_THAT(found, SizeIs(1));
    EXPECT_THAT(found[0]["objects"], ElementsAre("wall:3"));
    EXPECT_THAT(dir.files("plans"), ElementsAre("A.png"));
}

TEST_F(Seeing, SweepOpensDukesDoors) {
    build::Map map = rooms_and_a_duke_door();
    map.walls[4].picnum = 900;
    dir.write("A.MAP", build::write_map(map));
    const json found = ask({"sweep", "A.MAP", "--base", "game"}, 0)["findings"];
    ASSERT_THAT(found, SizeIs(1));
    EXPECT_THAT(found[0]["objects"], ElementsAre("wall:4"));
    EXPECT_EQ(found[0]["moved"],
              json::parse(R"([{"sector": 1, "floor": 8192, "ceiling": -16384}])"));

    map.sectors[1].lotag = 0;
    dir.write("A.MAP", build::write_map(map));
    EXPECT_THAT(ask({"sweep", "A.MAP", "--base", "game"}, 0)["findings"], IsEmpty());
}

TEST_F(Seeing, AfterAutoAllTheTracksOfADukeDoorAreNoticed) {
    build::Map map = rooms_and_a_duke_door();
    dir.write("A.MAP", build::write_map(map));
    ask({"shoot", "A.MAP", "--auto", "all", "-o", "shots"}, 0);
    ask({"check", "A.MAP", "--against", "shots"}, 0);
    map.walls[6].picnum = 10;
    dir.write("A.MAP", build::write_map(map));
    ask({"check", "A.MAP", "--against", "shots"}, 1);
}

TEST_F(Seeing, DiffListsUdmfKeysThatNoShotDraws) {
    const auto write = [&](const char* name, std::string_view keys) {
        dir.write(
            name,
            WadBuilder()
                .text("MAP01", "")
                .text("TEXTMAP",
                      fmt::format("namespace = \"zdoom\"; vertex {{ x = 0; y = 0; }} vertex {{ x = "
                                  "64; y = 0; }} sidedef {{ sector = 0; }}"
                                  "linedef {{ v1 = 0; v2 = 1; sidefront = 0; }} sector {{ {} }}",
                                  keys))
                .text("ENDMAP", "")
                .bytes());
    };
    write("old.wad", "gravity = 1.0; lightcolor = 255; silent = true;");
    write("same.wad", "Silent = true; gravity = 1; hidden = false; lightcolor = 255.000;");
    write("new.wad", "gravity = 0.5; lightcolor = 255; damageamount = 5;");
    ask({"diff", "old.wad", "same.wad", "-o", "out"}, 0);
    EXPECT_EQ(
        ask({"diff", "old.wad", "new.wad", "-o", "out"}, 1)["changes"][0]["message"],
        "sector 0: damageamount is set to 5, gravity 1 becomes 0.5, silent is no longer true");
}

TEST_F(Seeing, RenumberingIsNoChange) {
    doom::Map map = doom_rooms(3);
    map.sectors[0].light = 100;
    map.things.push_back({.position = {200, 64}, .type = 2035});
    EXPECT_THAT(diff(map, with_lines_reversed(map), 0), IsEmpty());
}

TEST_F(Seeing, DiffNamesAWallByItsNewNumberAndShowsIt) {
    const doom::Map before = doom_rooms(3);
    doom::Map after = with_lines_reversed(before);
    panel_of(after, 0, Part::middle).texture = "STEP";
    const json changes = diff(before, after);
    ASSERT_THAT(changes, SizeIs(1));
    EXPECT_THAT(changes[0]["objects"], ElementsAre("line:0"));
    EXPECT_EQ(changes[0]["message"], "line 0: middle texture WALL becomes STEP");
    expect_shown(changes[0]);
    EXPECT_THAT(std::string(read_file(dir / "out/index.html").text()),
                HasSubstr("WALL becomes STEP"));
}

TEST_F(Seeing, DiffListsThingsAndWhatCannotBeSeen) {
    doom::Map before = doom_rooms(8);
    before.things.push_back({.position = {900, 64}, .type = 2035});
    doom::Map after = before;
    after.things[1].position.y = 32;
    after.lines[0].special.number = 11;
    const json changes = diff(before, after);
    ASSERT_THAT(changes, SizeIs(2));
    EXPECT_EQ(changes[0]["message"], "line 0: special 0 becomes 11");
    EXPECT_THAT(changes[0]["shots"], IsEmpty());
    EXPECT_EQ(changes[1]["message"], "thing 1: it is at (900, 32), and was at (900, 64)");
    expect_shown(changes[1]);
}

TEST_F(Seeing, DiffOfASplitWallNamesOnlyItsHalves) {
    const doom::Map before = doom_rooms(1);
    doom::Map after = before;
    after.lines[0].end = add_vertex(after, {128, 64});
    add_line(after, {128, 64}, {128, 0}, 0);
    const json changes = diff(before, after);
    ASSERT_THAT(changes, SizeIs(1));
    EXPECT_THAT(changes[0]["objects"], ElementsAre("line:0", "line:4"));
}

TEST_F(Seeing, DiffShowsChangedArtWhereItIsUsed) {
    dir.write("old.wad", map_wad(doom_rooms(1)).bytes());
    WadBuilder wad = map_wad(doom_rooms(1));
    add_map(wad, "MAP02", doom_rooms(1));
    dir.write("new.wad", wad.lump("PWALL", doom::write_picture(plain_picture(9, 64, 128))).bytes());
    const json changes = ask({"diff", "old.wad", "new.wad", "-o", "out"}, 1)["changes"];
    ASSERT_THAT(changes, SizeIs(4)); // DUMMY and CROPPED have that patch too.
    EXPECT_THAT(changes[0]["objects"], ElementsAre("texture:WALL", "patch:PWALL"));
    expect_shown(changes[0]);
    EXPECT_THAT(changes[1]["objects"], ElementsAre("map:MAP02"));
    EXPECT_EQ(changes[2]["map"], "");
}

TEST_F(Seeing, DiffOfBuildMaps) {
    build::Map map = row_of_rooms(2);
    dir.write("OLD.MAP", build::write_map(map));
    map.sectors[1].floor.picnum = 10;
    dir.write("NEW.MAP", build::write_map(map));
    const json changes =
        ask({"diff", "OLD.MAP", "NEW.MAP", "-o", "out", "--size", "160x120"}, 1)["changes"];
    ASSERT_THAT(changes, SizeIs(1));
    EXPECT_THAT(changes[0]["objects"], ElementsAre("sector:1"));
    expect_shown(changes[0]);
}

TEST_F(Seeing, AfterAutoAllEveryWallIsNoticedAndDoorTracksToo) {
    doom::Map map = doom_rooms(3);
    make_door(map, 1);
    add_square(map, {1024, 0}, 128); // Sealed.
    dir.write("a.wad", map_wad(map).bytes());
    const json all = ask({"shoot", "a.wad", "--auto", "all", "-o", "shots"}, 0);
    EXPECT_EQ(all["coverage"], 1);
    EXPECT_LE(all["shots"], 6);
    EXPECT_EQ(ask({"shoot", "a.wad", "--auto", "all", "-o", "shots"}, 0)["shots"], all["shots"]);
    ask({"check", "a.wad", "--against", "shots"}, 0);
    for (int line = 2; line < 10; ++line) {
        doom::Map changed = map;
        panel_of(changed, line, Part::middle).texture = "RULER";
        dir.write("a.wad", map_wad(changed).bytes());
        ask({"check", "a.wad", "--against", "shots"}, 1);
    }
    EXPECT_LT(ask({"shoot", "a.wad", "--auto", "1", "-o", "one"}, 0)["coverage"], 0.6);
}

} // namespace
} // namespace mw::test
