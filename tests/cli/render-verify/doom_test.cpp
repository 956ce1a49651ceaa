#include "image/png.hpp"

#include "support/agreement.hpp"
#include "support/doom_maps.hpp"
#include "support/expect.hpp"
#include "support/run.hpp"

namespace mw::test {
namespace {

class ShootDoom : public testing::Test {
protected:
    ShootDoom() { dir.write("game.wad", tiny_game().bytes()); }

    std::vector<std::string> shoot(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), "shoot");
        arguments.insert(arguments.end(), {"-o", "shots", "--format", "json"});
        const Outcome outcome = run(dir, "render-verify", arguments);
        EXPECT_EQ(outcome.status, 0) << outcome;
        return outcome.rules();
    }
    int centre_of(const Path& shot) {
        const Blob file = read_file(dir / "shots" / shot);
        ColourMatcher matcher(distinct_palette());
        return match_to_palette(read_png(file), matcher).image.at(160, 90);
    }
    // Every frame must reach `least`.
    void expect_agreement(const Path& frames, std::size_t count, double least) {
        std::size_t compared = 0;
        for (const std::string& shot : dir.files("shots"))
            if (exists(frames / shot)) {
                EXPECT_GE(agreement(frames / shot, dir / "shots" / shot), least) << shot;
                ++compared;
            }
        EXPECT_EQ(compared, count);
    }

    Scratch dir;
};

TEST_F(ShootDoom, FreedoomAgreesWithChocolateDoom) {
    SKIP_WITHOUT_CORPUS();
    const Path frames = corpus() / "freedoom/frames";
    shoot({freedoom2, "--cameras", frames, "--target", "vanilla", "--no-sprites"});
    expect_agreement(frames, 48, 99.9);
}

TEST_F(ShootDoom, FreedoomsThingsAgreeWithChocolateDoom) {
    SKIP_WITHOUT_CORPUS();
    const Path frames = corpus() / "freedoom/frames-with-things";
    shoot({freedoom2, "--cameras", frames, "--target", "vanilla"});
    expect_agreement(frames, 12, 99.9);
}

TEST_F(ShootDoom, ALaterPackLendsItsPatchToAnEarlierOnesTexture) {
    dir.write("level.wad", map_wad(doom_rooms(1)).bytes());
    dir.write("pack.wad",
              WadBuilder().lump("PWALL", doom::write_picture(plain_picture(9, 64, 128))).bytes());
    EXPECT_THAT(shoot({"level.wad", "--base", "game.wad"}), testing::IsEmpty());
    EXPECT_EQ(centre_of("start.png"), shade::wall);
    shoot({"level.wad", "--base", "game.wad", "--base", "pack.wad"});
    EXPECT_EQ(centre_of("start.png"), 9);
    // A pack with no map is shown in the maps below it.
    shoot({"pack.wad", "--base", "game.wad", "--base", "level.wad", "--map", "map01"});
    EXPECT_EQ(centre_of("start.png"), 9);
}

TEST_F(ShootDoom, FindsMapsInFoldersAndPk3s) {
    doom::Map map = doom_rooms(1);
    panel_of(map, 0, doom::Part::middle).texture = "NEW";
    dir.write("mod/maps/castle.wad", map_wad(map).bytes());
    dir.write("mod/old/draft.wad", map_wad(doom_rooms(2), false).bytes());
    dir.write("mod/textures/new.lmp", doom::write_picture(plain_picture(9)));
    ASSERT_EQ(run(dir, "grptool", {"pack", "mod", "-o", "mod.pk3"}).status, 0);
    for (const char* input : {"mod", "mod.pk3"}) {
        std::filesystem::remove_all(dir / "shots");
        EXPECT_THAT(shoot({input, "--base", "game.wad", "--target", "zdoom"}), testing::IsEmpty());
        EXPECT_EQ(dir.files("shots").size(), 2);
        EXPECT_EQ(centre_of("CASTLE/start.png"), 9);
    }
}

TEST_F(ShootDoom, WithoutGameDataThereAreStandInsAndOneNote) {
    WadBuilder wad = map_wad(doom_rooms(1));
    dir.write("levels.wad", add_map(wad, "MAP02", doom_rooms(2)).bytes());
    EXPECT_THAT(shoot({"levels.wad", "--auto", "2"}), testing::ElementsAre("game-data-missing"));
    EXPECT_EQ(dir.files("shots/MAP02").size(), 3);
    dir.write("void.tsv", "name x y z angle\nout -32 64 41 0\n");
    EXPECT_THAT(shoot({"levels.wad", "--map", "MAP01", "--cameras", "void.tsv"}),
                testing::ElementsAre("camera-outside-map"));
}

// Under mapcheck's name for it, each tool would drop the other's entry from a shared baseline.
TEST_F(ShootDoom, AMapWithNoStartHasARuleOfItsOwn) {
    doom::Map map = doom_rooms(1);
    map.things.clear();
    dir.write("level.wad", map_wad(map).bytes());
    EXPECT_THAT(shoot({"level.wad", "--base", "game.wad"}), testing::Contains("no-start-to-shoot"));
}

TEST_F(ShootDoom, SaysWhatItCouldNotDraw) {
    doom::Map map = doom_rooms(2);
    map.format = doom::MapFormat::udmf;
    map.lines[0].special = {181, {1}};
    panel_of(map, 1, doom::Part::middle).texture = "NOSUCH";
    dir.write("level.wad", map_wad(map).bytes());
    dir.write("cameras.tsv", "#name\tx\ty\tz\tangle\nin\t32\t64\t41\t0\nout\t-32\t64\t41\t0\n");
    EXPECT_THAT(shoot({"level.wad", "--base", "game.wad", "--cameras", "cameras.tsv"}),
                testing::UnorderedElementsAre("not-drawn", "hall-of-mirrors",
                                              "texture-missing-in-view", "camera-outside-map"));
}

} // namespace
} // namespace mw::test
