#include "fixture.hpp"

#include "support/blood_maps.hpp"
#include "support/doom_maps.hpp"
#include "support/wolf_files.hpp"

namespace mw::test {
namespace {

using ModwrightStub = Programs;

TEST_F(ModwrightStub, GivesTheFindingsOfABuildGameWithoutItsPixels) {
    const std::string pixels = "pixels of a tile";
    write_archive(folder / "big.grp", {{"TILES001.ART", art_of(2, {pixels})},
                                       {"A.VOC", std::string(100, ' ') + "samples"}});
    folder.write("mod/A.MAP", room_showing(300));
    folder.write("mod/B.MAP", room_showing(2));
    folder.write("mod/A.VOC", std::string(100, ' ') + "samples");
    ASSERT_EQ(shell("modwright stub game.grp -o a.stub && modwright stub big.grp -o b.stub").status,
              0);
    const std::string check = "modwright check mod --base a.stub --base b.stub";
    EXPECT_THAT(rules(check), Contains("tile-missing"));
    EXPECT_EQ(rules(check), rules("modwright check mod --base game.grp --base big.grp"));
    EXPECT_THAT(shell(check).out, HasSubstr("without the game's pixels"));

    const Archive stub = Archive::open(folder / "b.stub");
    EXPECT_THAT(stub.read(*stub.find("TILES001.ART")).text(), Not(HasSubstr("pixels")));
    EXPECT_THAT(stub.read(*stub.find("A.VOC")).text(), Not(HasSubstr("samples")));
}

TEST_F(ModwrightStub, GivesTheFindingsOfADoomGame) {
    doom::Map map = doom_rooms(1);
    map.sectors[0].floor_flat = "MOSS";
    folder.write("game.wad", tiny_game().bytes());
    folder.write("a.wad", map_wad(map).bytes());
    ASSERT_EQ(shell("modwright stub game.wad -o game.stub").status, 0);
    EXPECT_THAT(rules("modwright check a.wad --base game.stub"), Contains("unknown-flat"));
    EXPECT_EQ(rules("modwright check a.wad --base game.stub"),
              rules("modwright check a.wad --base game.wad"));
    EXPECT_EQ(shell("modwright stub game.wad -o a.wad").status, 2);
}

TEST_F(ModwrightStub, KeepsTheNamesThatTheGamesMapsUse) {
    doom::Map map = doom_rooms(3);
    panel_of(map, 8, doom::Part::middle).texture = "RULER";
    WadBuilder game = tiny_game();
    folder.write("game.wad", add_map(game, "MAP01", map).bytes());
    folder.write("a.wad",
                 WadBuilder().textures({wall("DUMMY", "PWALL"), wall("SKY1", "PSKY")}).bytes());
    ASSERT_EQ(shell("modwright stub game.wad -o game.stub").status, 0);
    EXPECT_THAT(shell("modwright check a.wad --base game.stub").out,
                HasSubstr("MAP01 loses 3 textures (RULER, STEP, WALL)"));
    const Archive stub = Archive::open(folder / "game.stub");
    EXPECT_THAT(stub.read(*stub.find("SIDEDEFS")).text().substr(4, 40), HasSubstr("RULER"));
}

TEST_F(ModwrightStub, OfAGamesFolderKeepsTheDirectoryOfItsRff) {
    const std::string sound = std::string(100, ' ') + "samples";
    folder.write("blood/TILES000.ART", art_of(0, {"a", "b"}));
    folder.write("blood/SOUNDS.RFF", rff_of({{"DRIP.RAW", sound}}));
    ASSERT_EQ(shell("modwright stub blood -o blood.stub").status, 0);
    const Archive stub = Archive::open(folder / "blood.stub");
    const Archive sounds = Archive::of_rff(stub.read(*stub.find("SOUNDS.RFF")));
    EXPECT_EQ(sounds.find("DRIP.RAW")->size, sound.size());
    EXPECT_THAT(sounds.read(*sounds.find("DRIP.RAW")).text(), Not(HasSubstr("samples")));

    folder.write("mod/A.MAP", room_showing(300));
    EXPECT_EQ(rules("modwright check mod --base blood.stub"),
              rules("modwright check mod --base blood"));
    EXPECT_THAT(shell("modwright stub mod -o mod.stub").err, HasSubstr("TILES000.ART"));
}

TEST_F(ModwrightStub, IsMadeOfAGameThatComesAsAZip) {
    write_archive(folder / "fury.zip", {{"tiles000.art", art_of(0, {"a", "pixels of a tile"})}});
    folder.write("mod/A.MAP", room_showing(1));
    folder.write("mod/B.MAP", room_showing(300));
    ASSERT_EQ(shell("modwright stub fury.zip -o fury.stub").status, 0);
    EXPECT_EQ(rules("modwright check mod --base fury.stub"),
              rules("modwright check mod --base fury.zip"));
    const Archive stub = Archive::open(folder / "fury.stub");
    EXPECT_THAT(stub.read(stub.entries()[0]).text(), Not(HasSubstr("pixels")));
}

TEST_F(ModwrightStub, OfWolfensteinKeepsWhichWallsAndSpritesThereAre) {
    constexpr int absent_wall = 10;
    const MapFiles maps = map_files({WolfRooms().wall(0, 3, absent_wall).map});
    folder.write("mod/GAMEMAPS.WL6", maps.maps);
    folder.write("mod/MAPHEAD.WL6", maps.head);
    folder.write("wolf/VSWAP.WL6", test_vswap());
    ASSERT_EQ(shell("modwright stub wolf -o wolf.stub").status, 0);
    EXPECT_THAT(rules("modwright check mod --base wolf.stub"), Not(IsEmpty()));
    EXPECT_EQ(rules("modwright check mod --base wolf.stub"),
              rules("modwright check mod --base wolf"));

    const Archive stub = Archive::open(folder / "wolf.stub");
    const wolf::Vswap art(stub.read(stub.entries()[0]));
    EXPECT_NE(text_of(art.page(2)), std::string(wolf::wall_bytes, 2));
    const Blob sprite({}, art.page(art.first_sprite()), nullptr);
    EXPECT_NE(wolf::read_sprite(sprite)[32].at(0).pixels[0], sprite_colour);
}

} // namespace
} // namespace mw::test
