#include "support/apng.hpp"
#include "support/doom_wads.hpp"
#include "support/expect.hpp"
#include "support/run.hpp"
#include "support/wolf_files.hpp"

namespace mw::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// A folder with game.pal and a game in wolf/, whose first map starts facing an animated wall.
class Wolfenstein : public testing::Test {
protected:
    Wolfenstein() {
        write_maps({facing_wall(5).map, WolfRooms().map});
        folder.write("wolf/VSWAP.WL6", test_vswap());
        folder.write("game.pal", write_rgb_palette(distinct_palette()));
    }

    static WolfRooms facing_wall(int code) {
        return WolfRooms().object(2, 3, 19).wall(2, 0, code).object(2, 0, 103);
    }
    void write_maps(const std::vector<wolf::Map>& maps) const {
        const MapFiles files = map_files(maps);
        folder.write("wolf/MAPHEAD.WL6", files.head);
        folder.write("wolf/GAMEMAPS.WL6", files.maps);
    }
    void write_wall(const Path& name, std::uint8_t colour, int side = 64) const {
        folder.write(name, write_png(IndexedImage(side, side, colour), distinct_palette()));
    }
    Outcome mapcheck(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"--format", "json"});
        return run(folder, "mapcheck", arguments);
    }
    Outcome shoot(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(),
                         {"shoot", "--palette", "game.pal", "--size", "32x20", "-o", "shots"});
        return run(folder, "render-verify", arguments);
    }
    int middle_of(const Path& shot) const {
        return read_png(read_file(folder / "shots" / shot)).indices.at(10 * 32 + 16);
    }

    Scratch folder;
};

TEST_F(Wolfenstein, MapsAreReadFromAFolderAFileOrAnArchive) {
    ASSERT_EQ(run(folder, "grptool", {"pack", "wolf", "-o", "wolf.zip"}).status, 0);
    for (const char* input : {"wolf", "wolf/GAMEMAPS.WL6", "wolf.zip"}) {
        const Outcome outcome = run(folder, "mapcheck", {input, "--counts"});
        EXPECT_THAT(outcome.out, HasSubstr("start 2,3 E, walls 4045, doors 1"));
        EXPECT_THAT(outcome.out, HasSubstr("checked 2 maps (target wolf3d): 2 notes"));
    }
}

TEST_F(Wolfenstein, MaptempIsReadAndItsExtensionSelectsTheGame) {
    const MapFiles files = map_files({WolfRooms().map}, wolf::Packing::rlew);
    folder.write("spear/maphead.sod", files.head);
    folder.write("spear/maptemp.sod", files.maps);
    EXPECT_THAT(run(folder, "mapcheck", {"spear"}).out, HasSubstr("checked 1 map (target spear)"));
    EXPECT_THAT(mapcheck({"spear"}).rules(), ElementsAre("vswap-not-found"));
}

TEST_F(Wolfenstein, DamageIsAFindingAndTheOtherMapsGoOn) {
    const std::string maps = folder.read("wolf/GAMEMAPS.WL6");
    folder.write("wolf/GAMEMAPS.WL6", maps.substr(0, maps.size() - 20));
    EXPECT_THAT(mapcheck({"wolf", "--counts"}).rules(),
                ElementsAre("map-counts", "unreadable-file"));
    remove(folder / "wolf/MAPHEAD.WL6");
    EXPECT_THAT(mapcheck({"wolf"}).out, HasSubstr("MAPHEAD.WL6, which says where"));
}

TEST_F(Wolfenstein, ABadSettingIsTracedToTheProjectFile) {
    for (const std::string key : {"wolf-limit", "wall-animation"}) {
        folder.write("modwright.toml", key + " = ['door=9']");
        EXPECT_THAT(shoot({"wolf"}).err, HasSubstr("modwright.toml: line 1: --" + key));
        EXPECT_THAT(mapcheck({"wolf"}).err, HasSubstr("modwright.toml: line 1: --" + key));
    }
}

TEST_F(Wolfenstein, TheProjectFileAltersTheEngineForEveryTool) {
    folder.write("modwright.toml", "wall-animation = ['off', '103=2x2']\nwolf-limit = ['doors=0']");
    EXPECT_THAT(mapcheck({"wolf"}).rules(), ElementsAre("too-many-doors", "too-many-doors"));
    ASSERT_EQ(shoot({"wolf", "--map", "1", "--frame", "6"}).status, 0);
    EXPECT_EQ(middle_of("start.png"), 10);
}

TEST_F(Wolfenstein, TheProjectFileDeclaresCodes) {
    write_maps({WolfRooms().object(2, 3, 19).wall(2, 0, 1005).map});
    folder.write("modwright.toml", "wolf-code = ['wall=1001-1200:1']");
    EXPECT_THAT(mapcheck({"wolf"}).rules(), IsEmpty());
    ASSERT_EQ(shoot({"wolf"}).status, 0);
    EXPECT_EQ(middle_of("start.png"), 8);
}

TEST_F(Wolfenstein, ThePaletteMayBeAnIncludeFile) {
    std::string text = "// RGB(1, 2, 3)\r\n";
    for (int index = 0; index < 255; ++index)
        text += fmt::format("RGB( {}, 0,63), /* {} */\r\n", index % 64, index);
    folder.write("game.pal", text);
    EXPECT_THAT(shoot({"wolf"}).err, HasSubstr("it holds 255 colours"));
    folder.write("game.pal", text + "RGB(63,0,0)");
    ASSERT_EQ(shoot({"wolf", "--map", "1"}).status, 0);
    EXPECT_EQ(read_png(read_file(folder / "shots/start.png")).palette.at(63).rgb,
              (Rgb{255, 0, 255}));
}

TEST_F(Wolfenstein, ShotsAreFiledByMapNumber) {
    ASSERT_EQ(shoot({"wolf", "--frame", "16"}).status, 0);
    EXPECT_THAT(folder.files("shots"), ElementsAre("1/start.png", "2/start.png"));
    EXPECT_EQ(middle_of("1/start.png"), 12);
}

TEST_F(Wolfenstein, CamerasAreInCellsAndDegrees) {
    folder.write("views.tsv", "#name\tx\ty\tangle\nup\t2.5\t1.5\t90\nburied\t30\t30\t0\n");
    const Outcome outcome =
        shoot({"wolf", "--map", "1", "--cameras", "views.tsv", "--format", "json"});
    EXPECT_THAT(outcome.rules(), ElementsAre("camera-outside-map"));
    EXPECT_EQ(middle_of("up.png"), 8);
}

TEST_F(Wolfenstein, OnlyAShotNeedsThePalette) {
    const Outcome outcome = run(folder, "render-verify", {"shoot", "wolf", "-o", "shots"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("GAMEPAL.OBJ"));
    EXPECT_EQ(run(folder, "render-verify", {"plan", "wolf", "-o", "plans"}).status, 0);
}

TEST_F(Wolfenstein, FramesFoldIntoAnAnimatedPng) {
    ASSERT_EQ(shoot({"wolf", "--map", "1", "--frames", "4-23"}).status, 0);
    std::vector<int> tics;
    for (const ApngFrame& frame : read_apng(read_file(folder / "shots/start.png").bytes())) {
        tics.push_back(frame.tics);
        EXPECT_EQ(frame.tics_per_second, 70);
    }
    EXPECT_THAT(tics, ElementsAre(4, 8, 8));
    EXPECT_EQ(shoot({"wolf", "--frames", "9-3"}).status, 2);
}

TEST_F(Wolfenstein, WallsComeBackByteForByteWithOrWithoutAPalette) {
    for (const bool in_colour : {false, true}) {
        std::vector<std::string> arguments{"art", "export", "wolf", "-o", "art", "--force"};
        if (in_colour)
            arguments.insert(arguments.end(), {"--palette", "game.pal"});
        ASSERT_EQ(run(folder, "grptool", arguments).status, 0);
        ASSERT_EQ(run(folder, "grptool", {"art", "build", "art", "-o", "built"}).status, 0);
        EXPECT_TRUE(folder.read("built/VSWAP.WL6") == folder.read("wolf/VSWAP.WL6"));
    }
}

TEST_F(Wolfenstein, ThreeNewWallsAnimateAndTheDoorsMoveUp) {
    write_maps({facing_wall(25).map, WolfRooms().map});
    EXPECT_THAT(mapcheck({"wolf"}).rules(), ElementsAre("wall-shows-door-art"));
    for (const int wall : {25, 26, 27})
        write_wall(fmt::format("new/wall-{}.png", wall), 100 + wall);
    ASSERT_EQ(run(folder, "grptool",
                  {"art", "build", "new", "-o", "mod", "--base", "wolf", "--palette", "game.pal"})
                  .status,
              0);

    EXPECT_THAT(mapcheck({"mod", "--base", "wolf"}).rules(), ElementsAre("companion-file"));
    EXPECT_THAT(shoot({"mod", "--base", "wolf", "--frame", "16", "--format", "json"}).rules(),
                IsEmpty());
    EXPECT_EQ(middle_of("1/start.png"), 127);
    EXPECT_EQ(middle_of("2/start.png"), 49);
}

TEST_F(Wolfenstein, UnusablePngsStopTheBuild) {
    write_wall("new/wall-1.png", 1, 32);
    write_wall("new/wall-2.png", 1);
    write_wall("new/wall-2-ew.png", 1);
    write_wall("new/wall-64.png", 1);
    const Outcome outcome =
        run(folder, "grptool",
            {"art", "build", "new", "-o", "mod", "--base", "wolf", "--palette", "game.pal"});
    EXPECT_EQ(outcome.status, 1);
    for (const char* cause : {"32 by 32", "gives the same face", "from 1 to 63"})
        EXPECT_THAT(outcome.out, HasSubstr(cause));
    EXPECT_FALSE(exists(folder / "mod"));
}

TEST_F(Wolfenstein, TheGamesOwnVswapIsNeverReplaced) {
    write_wall("new/wall-1.png", 77);
    EXPECT_EQ(run(folder, "grptool",
                  {"art", "build", "new", "-o", "wolf", "--base", "wolf", "--palette", "game.pal"})
                  .status,
              2);
    EXPECT_EQ(run(folder, "grptool", {"art", "export", "wolf", "-o", "wolf", "--force"}).status, 2);
    EXPECT_TRUE(folder.read("wolf/VSWAP.WL6") == text_of(test_vswap()));
}

} // namespace
} // namespace mw::test
