#include "base/md4.hpp"
#include "buildeng/map_file.hpp"
#include "game/buildeng/colour_tables.hpp"
#include "image/draw.hpp"
#include "support/art.hpp"
#include "support/blood_maps.hpp"
#include "support/expect.hpp"
#include "support/palette_files.hpp"
#include "support/run.hpp"
#include "support/voxel_models.hpp"
#include "voxel/slabs.hpp"

// What DEF files, map hacks and Blood's own data change in a shot.
namespace mw::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

// Tiles 0 to 2 are each of one index, and no shade changes that. Duke3D hides sprites of such
// numbers, so the last two are also at `prop`.
constexpr int prop = 4000;
constexpr int wall_ink = 'A';
constexpr int prop_ink = 'B';
constexpr int other_ink = 'C';
constexpr int voxel_ink = 70;

class Visuals : public testing::Test {
protected:
    Visuals() {
        folder.write("mod/PALETTE.DAT",
                     write_palette_file({voxel_palette(), std::vector(32, build::shifted_by(0)),
                                         std::vector(256, build::shifted_by(0))}));
        write_tiles("mod/TILES000.ART", wall_ink);
        map.start.position = {512, 2048};
    }

    void write_tiles(const Path& name, int first_ink) const {
        build::ArtFile art{.stored_count = prop + 2};
        art.tiles.resize(prop + 2);
        std::vector<Bytes> pixels(3);
        for (int tile = 0; tile < 3; ++tile) {
            pixels[tile].assign(64 * 64, first_ink + tile);
            art.tiles[tile] = art.tiles[prop - 1 + tile] = {64, 64, {}, pixels[tile]};
        }
        folder.write(name, build::write_art(art));
    }
    void paint_walls(int picnum, int pal, int shade = 0) {
        for (build::Wall& wall : map.walls) {
            wall.picnum = picnum;
            wall.pal = pal;
            wall.shade = shade;
        }
    }
    Outcome shoot() const {
        return run(folder, "render-verify",
                   {"shoot", "mod", "--size", "64x48", "-o", "shots", "--force"});
    }
    Bytes pixels_of(const Path& shot) const {
        return read_png(read_file(folder / "shots" / shot)).indices;
    }
    Bytes shot_with(const std::string& def) const {
        folder.write("mod/A.MAP", build::write_map(map));
        folder.write("mod/duke3d.def", def);
        EXPECT_EQ(shoot().status, 0);
        return pixels_of(folder.files("shots").at(0));
    }
    Bytes blood_shot() const {
        folder.write("mod/A.MAP", blood_file(map));
        EXPECT_EQ(shoot().status, 0);
        return pixels_of(folder.files("shots").at(0));
    }
    static int ahead(const Bytes& shot) { return shot.at(22 * 64 + 32); }

    Scratch folder;
    build::Map map = row_of_rooms(1);
};

TEST_F(Visuals, PalsAreReadCopiedAndUndefinedInOrder) {
    folder.write("mod/rows.raw",
                 std::string(3, '\0') + std::string(256, 77) + std::string(31 * 256, 78));
    const std::string rows = "palookup 40 { raw { file rows.raw offset 3 } }\n";
    paint_walls(0, 41, 10);
    EXPECT_EQ(ahead(shot_with(rows + "palookup 41 { copy 40 }")), 78);
    EXPECT_EQ(ahead(shot_with("palookup 41 { copy 40 }\n" + rows)), wall_ink);
    EXPECT_EQ(ahead(shot_with(rows + "makepalookup { pal 41 remappal 40 }")), 77);
    EXPECT_EQ(ahead(shot_with("palookup 41 { raw { file rows.raw offset 3 noshades } }")), 77);
    EXPECT_EQ(ahead(shot_with(rows + "palookup 41 { copy 40 } undefpalookuprange 41 50")),
              wall_ink);
    EXPECT_EQ(ahead(shot_with("palookup 41 { copy 0 } palookup 0 { raw { file rows.raw } }")),
              wall_ink);
}

TEST_F(Visuals, ATableThatIsTooShortIsReported) {
    folder.write("mod/short.raw", "abc");
    shot_with("");
    folder.write("mod/duke3d.def", "blendtable 1 { raw { file short.raw } }");
    EXPECT_THAT(shoot().out, HasSubstr("short.raw"));
}

TEST_F(Visuals, TheLastShadeOfAFogPalIsTheFog) {
    constexpr int red = 7;
    paint_walls(0, 40, 31);
    EXPECT_EQ(ahead(shot_with("fogpal 40 63 0 0")), red);
    EXPECT_EQ(ahead(shot_with("palookup 40 { fogpal { r 252 } }")), red);
}

TEST_F(Visuals, TheBasePaletteChangesColoursAndNoIndex) {
    folder.write("mod/grey.raw", std::string(768, 10));
    EXPECT_EQ(ahead(shot_with("basepalette 0 { raw { file grey.raw shiftleft 2 } }")), wall_ink);
    EXPECT_EQ(read_png(read_file(folder / "shots" / folder.files("shots").at(0)))
                  .palette.at(wall_ink)
                  .rgb,
              (Rgb{40, 40, 40}));
}

TEST_F(Visuals, ASpriteNamesItsBlendTable) {
    folder.write("mod/glow.raw", std::string(65536, 99));
    build::Sprite& sprite = add_sprite(map, prop, {2048, 2048});
    sprite.cstat = build::Sprite::translucent;
    sprite.blend = 5;
    EXPECT_THAT(shot_with("blendtable 5 { raw { file glow.raw } }"), Contains(99));
    EXPECT_THAT(shot_with("blendtable 6 { raw { file glow.raw } }"), Not(Contains(99)));
}

TEST_F(Visuals, MultipskyChoosesThePanels) {
    map.sectors[0].ceiling = {.z = room_ceiling, .stat = build::Surface::sky, .picnum = prop};
    const Bytes shot = shot_with("multipsky 4000 { lognumtiles 1 panel 0 1 panel 1 1 }");
    EXPECT_THAT(shot, Contains(other_ink));
    EXPECT_THAT(shot, Not(Contains(prop_ink)));
}

TEST_F(Visuals, SetuptileMovesNothing) {
    add_sprite(map, prop, {2048, 2048});
    EXPECT_EQ(shot_with("setuptile 4000 32 32 20 20"), shot_with(""));
}

TEST_F(Visuals, ATileMayBeATga) {
    const Bytes one_red_pixel{0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 0, 0, 255};
    folder.write("mod/red.tga", one_red_pixel);
    EXPECT_EQ(ahead(shot_with("tilefromtexture 0 { file red.tga }")), 7);
}

TEST_F(Visuals, AHiresTextureShowsOnlyAtAPowerOfTwoTimesItsTile) {
    const auto shot_with_picture = [&](int side, std::string_view more = "") {
        IndexedImage picture(side, side, voxel_ink);
        fill_box(picture, {0, 0, side / 2, side}, voxel_ink + 1);
        folder.write("mod/fine.png", write_png(picture, voxel_palette()));
        return shot_with(fmt::format("texture 0 {{ pal 0 {{ file fine.png }} }} {}", more));
    };
    for (build::Wall& wall : map.walls)
        wall.xrepeat = wall.yrepeat = 8;
    const Bytes upscaled = shot_with_picture(256);
    EXPECT_THAT(upscaled, Not(Contains(wall_ink)));
    EXPECT_EQ(ahead(shot_with_picture(192)), wall_ink);
    EXPECT_EQ(ahead(shot_with_picture(128, "undeftexture 0")), wall_ink);
    EXPECT_EQ(ahead(shot_with_picture(64)), wall_ink);
    EXPECT_EQ(shot_with("tilefromtexture 0 { file fine.png }"), upscaled);
}

TEST_F(Visuals, ATileMayBeAJpeg) {
    using namespace std::string_literals;
    const std::string white =
        "\xFF\xD8\xFF\xDB\x00\x43\x00"s + std::string(64, '\1') +
        "\xFF\xC0\x00\x0B\x08\x00\x08\x00\x08\x01\x01\x11\x00\xFF\xC4\x00\x14\x00\x01\x00"
        "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x0A\xFF\xC4\x00\x14\x10"
        "\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\xFF\xDA\x00"
        "\x08\x01\x01\x00\x00\x3F\x00\x7F\x0F\xFF\xD9"s;
    constexpr int nearest_to_white = 254; // Index 255 is white itself, but stands for a hole.
    folder.write("mod/white.jpg", white);
    EXPECT_EQ(ahead(shot_with("tilefromtexture 0 { file white.jpg }")), nearest_to_white);
    folder.write("mod/white.jpg", white.substr(0, 40));
    EXPECT_THAT(shoot().out, HasSubstr("not a JPEG or TGA that can be read"));
}

TEST_F(Visuals, AMapHackIsFoundByNameBeforeChecksum) {
    EXPECT_EQ(md4_hex(bytes_of("message digest")), "d9130a8164549fe818874806e1c7014b");
    folder.write("mod/cube.kvx", write_kvx(kvx_of(solid_block({16, 16, 16}, voxel_ink))));
    add_sprite(map, prop, {2048, 2048});
    const std::string def = "voxel cube.kvx { tile 4000 }\nmapinfo { mapmd4 " +
                            md4_hex(build::write_map(map)) + " mhkfile one.mhk }";
    folder.write("mod/one.mhk", "notmd sprite 0 pitch 3 sprite 9 notmd");
    const Bytes unhacked = shot_with(def);
    EXPECT_THAT(unhacked, Contains(voxel_ink));
    folder.write("mod/one.mhk", "SPRITE 0 mdposyoff 512");
    EXPECT_NE(shot_with(def), unhacked);
    folder.write("mod/A.mhk", "sprite 0 notmd // flat");
    EXPECT_THAT(shot_with(def), Contains(prop_ink));
}

TEST_F(Visuals, EachAddOnOfAFolderHasItsOwnArt) {
    for (const char* name : {"mod/dock/maps/A.MAP", "mod/mill/A.MAP", "mod/plain/A.MAP"})
        folder.write(name, build::write_map(map));
    write_tiles("mod/dock/TILES000.ART", 81);
    write_tiles("mod/mill/TILES000.ART", 91);
    ASSERT_EQ(shoot().status, 0);
    EXPECT_EQ(ahead(pixels_of("dock/maps/A/start.png")), 81);
    EXPECT_EQ(ahead(pixels_of("mill/A/start.png")), 91);
    EXPECT_EQ(ahead(pixels_of("plain/A/start.png")), wall_ink);
}

TEST_F(Visuals, BloodStartsAtItsMarkerAndHidesWhatIsNotInSinglePlay) {
    paint_walls(2, 0);
    add_sector(map, box(8192, 0, 12288, 4096));
    add_blood_sprite(map, 1, {}, 2);
    add_blood_sprite(map, 1, {.data1 = 1});
    map.sprites[add_blood_sprite(map, 0, {.absent_in_single_play = true}, 2)].position.x += 2048;
    EXPECT_THAT(blood_shot(), testing::Each(wall_ink));
    map.blood.sprites[2].absent_in_single_play = false;
    EXPECT_THAT(blood_shot(), Contains(prop_ink));
}

TEST_F(Visuals, BloodsPalsHave64Shades) {
    folder.write("mod/BLOOD.PAL", write_rgb_palette(index_greys()));
    std::string rows;
    for (int shade = 0; shade < 64; ++shade)
        rows.append(256, static_cast<char>(shade));
    folder.write("mod/GRAY.PLU", rows);
    paint_walls(0, 5, 40);
    EXPECT_EQ(ahead(blood_shot()), 40);
}

TEST_F(Visuals, BloodShowsTheLinkedRoomThroughTile504) {
    paint_walls(2, 0);
    add_sector(map, box(8192, 0, 12288, 4096));
    for (build::Sector& sector : map.sectors)
        sector.floor.picnum = sector.ceiling.picnum = 2;
    map.sectors[0].floor.picnum = map.sectors[1].ceiling.picnum = 504;
    add_blood_sprite(map, 11, {.data1 = 3});
    add_blood_sprite(map, 12, {.data1 = 3}, 2);
    EXPECT_THAT(blood_shot(), Contains(wall_ink));
    map.blood.sprites[1].data1 = 4;
    EXPECT_THAT(blood_shot(), Not(Contains(wall_ink)));
}

} // namespace
} // namespace mw::test
