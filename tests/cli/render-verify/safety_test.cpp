#include "buildeng/map_file.hpp"
#include "image/png.hpp"

#include "support/build_maps.hpp"
#include "support/doom_maps.hpp"
#include "support/expect.hpp"
#include "support/run.hpp"

#include <nlohmann/json.hpp>

namespace mw::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr std::string_view porch_and_hall = "name x y z ang\nporch 900 900 0 0\nhall 99 99 0 256\n";

class ShotSafety : public testing::Test {
protected:
    ShotSafety() {
        write_map("maps/A.MAP", 1);
        write_map("maps/B.MAP", 2);
    }

    void write_map(const Path& path, int tile) const {
        build::Map map = row_of_rooms(1);
        map.sectors[0].floor.picnum = tile;
        folder.write(path, build::write_map(map));
    }
    void write_wad(const Path& path, int rooms) const {
        folder.write(path, map_wad(doom_rooms(rooms)).bytes());
    }
    Bytes painting(int width = 8, int height = 8) const {
        return write_png(std::vector<Rgba>(width * height), width);
    }

    Outcome tool(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"--size", "64x48", "--format", "json"});
        return run(folder, "render-verify", arguments);
    }
    Outcome check(const std::string& input, std::vector<std::string> more = {}) const {
        more.insert(more.begin(), {"check", input, "--against", "good"});
        return tool(more);
    }

    std::map<std::string, std::string> contents(const Path& of = "good") const {
        std::map<std::string, std::string> all;
        for (const std::string& name : folder.files(of))
            all[name] = folder.read(of / name);
        return all;
    }

    Scratch folder;
};

TEST_F(ShotSafety, AMapDoesNotTakeAnothersCamerasOrShots) {
    write_wad("one.wad", 1);
    write_wad("two.wad", 3);
    for (const auto& [owner, other] :
         {std::pair("maps/A.MAP", "maps/B.MAP"), {"one.wad", "two.wad"}}) {
        remove_all(folder / "good");
        tool({"shoot", owner, "--auto", "1", "-o", "good"});
        const auto before = contents();
        EXPECT_THAT(tool({"shoot", other, "--auto", "1", "-o", "good"}).rules(),
                    Contains("shots-of-another-map"));
        EXPECT_EQ(check(other, {"--update"}).status, 1);
        EXPECT_EQ(contents(), before);

        EXPECT_EQ(check(other, {"--update", "--force"}).status, 0);
        EXPECT_EQ(check(other, {"--update"}).status, 0);
    }
}

TEST_F(ShotSafety, ARenamedMapKeepsItsCameras) {
    tool({"shoot", "maps/A.MAP", "--auto", "1", "-o", "good"});
    write_map("A2.MAP", 1);
    EXPECT_EQ(check("A2.MAP", {"--update"}).status, 0);
    write_map("A2.MAP", 3);
    EXPECT_EQ(check("A2.MAP", {"--update"}).json()["updated"], 1);
    EXPECT_THAT(folder.files("good"), ElementsAre("c01.png", "cameras.tsv"));
}

TEST_F(ShotSafety, CamerasWrittenByHandAreOnlyAddedTo) {
    folder.write("good/cameras.tsv", porch_and_hall);
    ASSERT_EQ(check("maps/A.MAP", {"--update"}).status, 0);
    EXPECT_EQ(folder.read("good/cameras.tsv"), porch_and_hall);

    folder.write("extra.tsv", "name x y z ang\ncorner 3000 3000 0 1280\n");
    tool({"shoot", "maps/A.MAP", "--cameras", "extra.tsv", "--auto", "4", "-o", "good"});
    EXPECT_THAT(folder.read("good/cameras.tsv"), testing::StartsWith(porch_and_hall));
    EXPECT_EQ(check("maps/A.MAP").json()["shots"], 4);
    EXPECT_EQ(
        tool({"shoot", "maps/A.MAP", "--cameras", "good/cameras.tsv", "--auto", "5", "-o", "good"})
            .json()["shots"],
        5);
    EXPECT_EQ(check("maps/A.MAP").status, 0);
}

TEST_F(ShotSafety, ACameraForNoMapIsReported) {
    const auto rules = [&](std::vector<std::string> words) {
        words.insert(words.end(), {"-o", words[0]});
        return tool(words).rules();
    };
    folder.write("views.tsv", "name map x y z ang\nporch B 900 900 0 0\n");
    folder.write("views/B/cameras.tsv", porch_and_hall);
    for (const char* views : {"views.tsv", "views"}) {
        EXPECT_THAT(rules({"shoot", "maps", "--map", "a", "--cameras", views}),
                    Not(Contains("camera-for-no-map")));
        for (const char* command : {"shoot", "plan"})
            EXPECT_THAT(rules({command, "maps/A.MAP", "--cameras", views}),
                        Contains("camera-for-no-map"));
    }
    folder.write("good/cameras.tsv", folder.read("views.tsv"));
    EXPECT_THAT(check("maps/A.MAP").rules(), Contains("camera-for-no-map"));
}

TEST_F(ShotSafety, UpdateRefusesAFolderOfOtherPictures) {
    folder.write("good/3584-wall.png", painting());
    EXPECT_THAT(check("maps", {"--update"}).err, HasSubstr("none of its pictures is a shot"));
    EXPECT_THAT(folder.files("good"), ElementsAre("3584-wall.png"));
}

TEST_F(ShotSafety, APictureAmongTheShotsIsNamedAndStays) {
    tool({"shoot", "maps", "-o", "good"});
    folder.write("good/A/logo.png", painting());
    const auto before = contents();
    const Outcome outcome = check("maps", {"--update", "--force"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.rules(), Contains("shot-surplus"));
    EXPECT_EQ(contents(), before);
}

TEST_F(ShotSafety, UpdateOfPartOfTheInputLeavesTheOtherShots) {
    write_map("maps/sub/C.MAP", 3);
    write_map("maps/sub/A.MAP", 4);
    write_wad("wads/one.wad", 1);
    write_wad("wads/two.wad", 2);
    for (const auto& [whole, part] : {std::pair("maps", "maps/B.MAP"),
                                      {"maps", "maps/sub"},
                                      {"maps", "maps/sub/A.MAP"},
                                      {"wads", "wads/two.wad"}}) {
        remove_all(folder / "good");
        tool({"shoot", whole, "--auto", "1", "-o", "good"});
        const auto before = contents();
        EXPECT_EQ(check(part).status, 0) << part;
        EXPECT_EQ(check(part, {"--update"}).status, 0) << part;
        EXPECT_EQ(contents(), before) << part;
    }
}

TEST_F(ShotSafety, AFolderOfWadsAndTheWadCompiledFromThemShareTheirShots) {
    WadBuilder all = map_wad(doom_rooms(1));
    WadBuilder tower;
    folder.write("wads/docks.wad", all.bytes());
    folder.write("wads/MAP02.wad", add_map(tower, "MAP02", doom_rooms(2)).bytes());
    folder.write("all.wad", add_map(all, "MAP02", doom_rooms(2)).bytes());
    for (const auto& [shot, checked] : {std::pair("wads", "all.wad"), {"all.wad", "wads"}}) {
        remove_all(folder / "good");
        tool({"shoot", shot, "--auto", "2", "-o", "good"});
        const Outcome outcome = check(checked);
        EXPECT_EQ(outcome.status, 0) << outcome;
        EXPECT_EQ(outcome.json()["shots"], 4);
    }
}

TEST_F(ShotSafety, UpdateLeavesAnotherModsShots) {
    tool({"shoot", "maps", "-o", "good"});
    write_map("other/X.MAP", 3);
    write_map("other/Y.MAP", 4);
    EXPECT_EQ(check("other", {"--update"}).status, 1);
    EXPECT_THAT(folder.files("good"), Contains("A/start.png"));
}

TEST_F(ShotSafety, UpdateWithAnOptionForgottenChangesNothing) {
    folder.write("views.tsv", porch_and_hall);
    for (const char* option : {"--cameras=views.tsv", "--starts"}) {
        remove_all(folder / "good");
        build::Map map = row_of_rooms(1);
        add_sprite(map, duke::tile::player, {500, 500});
        folder.write("A.MAP", build::write_map(map));
        tool({"shoot", "A.MAP", option, "-o", "good"});
        const auto before = contents();
        EXPECT_THAT(check("A.MAP", {"--update"}).rules(), Contains("shot-surplus"));
        EXPECT_EQ(contents(), before);
        EXPECT_EQ(check("A.MAP", {"--update", "--force"}).status, 0);
        EXPECT_THAT(folder.files("good"), ElementsAre("start.png"));
    }
}

TEST_F(ShotSafety, UpdateTakesOutTheShotsOfCamerasThatWereGivenUp) {
    tool({"shoot", "maps/A.MAP", "-o", "good"});
    folder.write("views.tsv", porch_and_hall);
    EXPECT_EQ(check("maps/A.MAP", {"--update", "--cameras", "views.tsv"}).status, 0);
    folder.write("views.tsv", porch_and_hall.substr(0, porch_and_hall.find("hall")));
    EXPECT_EQ(check("maps/A.MAP", {"--update", "--cameras", "views.tsv"}).status, 0);
    EXPECT_THAT(folder.files("good"), ElementsAre("porch.png"));
    EXPECT_THAT(folder.files("failed-shots"), ElementsAre("removed/hall.png", "removed/start.png"));
}

TEST_F(ShotSafety, NoOutputReplacesAFileOfAnotherKind) {
    tool({"shoot", "maps/B.MAP", "-o", "good"});
    const std::pair<const char*, std::vector<std::string>> cases[] = {
        {"out/start.png", {"shoot", "maps/A.MAP", "-o", "out"}},
        {"plan.png", {"plan", "maps/A.MAP", "-o", "plan.png"}},
        {"page.html", {"shoot", "maps/A.MAP", "-o", "out", "--report", "page.html"}},
        {"new/start.diff.png", {"check", "maps/A.MAP", "--against", "good", "-o", "new"}},
        {"failed-shots/start.png", {"check", "maps/A.MAP", "--against", "good"}},
        {"good/start.png", {"check", "maps/A.MAP", "--against", "good", "--update"}}};
    const Bytes theirs = painting(64, 48);
    for (auto [path, words] : cases) {
        folder.write(path, theirs);
        EXPECT_THAT(tool(words).err, HasSubstr("not replaced")) << path;
        EXPECT_EQ(folder.read(path), text_of(theirs));
        words.emplace_back("--force");
        EXPECT_THAT(tool(words).err, IsEmpty()) << path;
        words.pop_back();
        EXPECT_THAT(tool(words).err, IsEmpty()) << path;
    }
}

TEST_F(ShotSafety, ABaselineCoversOneChangeToAShot) {
    tool({"shoot", "maps/A.MAP", "-o", "good"});
    write_map("maps/A.MAP", 3);
    check("maps/A.MAP", {"--write-baseline", "known.json"});
    EXPECT_EQ(check("maps/A.MAP", {"--baseline", "known.json"}).status, 0);
    write_map("maps/A.MAP", 4);
    EXPECT_EQ(check("maps/A.MAP", {"--baseline", "known.json"}).status, 1);
}

// They were written by version 0.1.0, with `shoot maps --auto 1 --size 64x48`.
TEST_F(ShotSafety, StoredShotsAndCamerasAreStillOurOwn) {
    remove_all(folder / "maps");
    copy(source_path("tests/data/stored-shots"), folder.path(),
         std::filesystem::copy_options::recursive);
    const auto before = contents();
    EXPECT_EQ(check("maps").status, 0);
    EXPECT_EQ(check("maps", {"--update"}).status, 0);
    EXPECT_EQ(contents(), before);

    remove(folder / "maps/door.map");
    EXPECT_EQ(check("maps", {"--update", "--no-sprites"}).status, 0);
    EXPECT_THAT(folder.files("good"), ElementsAre("c01.png", "cameras.tsv"));
}

} // namespace
} // namespace mw::test
