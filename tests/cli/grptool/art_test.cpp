#include "fixture.hpp"

#include "base/limits.hpp"
#include "image/png.hpp"
#include "support/art.hpp"

namespace mw::test {
namespace {

// Black, but for red at 1, green at 2 and white at 255.
std::string repetitive_palette() {
    Palette palette{};
    palette[1] = {255, 0, 0};
    palette[2] = {0, 255, 0};
    palette[255] = {255, 255, 255};
    return std::string(text_of(write_rgb_palette(palette)));
}

std::string png_row(const std::vector<Rgba>& colours) {
    return std::string(text_of(write_png(colours, colours.size())));
}

const std::string red_png = png_row({{{255, 0, 0}}});

std::string pixels_in(const std::string& art, int number) {
    const build::ArtFile file = build::read_art(bytes_of(art));
    return std::string(text_of(file.tiles.at(number - file.first_tile).pixels));
}

RC_GTEST_PROP(GrptoolArt, ExportThenBuildGivesTheSameBytes, (bool with_palette)) {
    const Scratch folder;
    const Bytes art = any_art();
    folder.write("in/a.art", art);
    if (with_palette)
        folder.write("in/PALETTE.DAT", repetitive_palette());
    RC_ASSERT(run_grptool(folder, "art export in/a.art -o src").status == 0);
    RC_ASSERT(run_grptool(folder, "art build src -o out").status == 0);
    RC_ASSERT(folder.read("out/a.art") == text_of(art));
}

TEST_F(Grptool, BuildsAnExportWhoseTrailerOutgrowsTheLimitOnText) {
    const std::string art = art_of(0, {"a"}) + std::string(max_text_bytes / 2, 'x');
    folder.write("a.art", art);
    ok("art export a.art -o src");
    ok("art build src -o out");
    EXPECT_TRUE(folder.read("out/a.art") == art);

    folder.write("src/tiles.toml", std::string(max_text_bytes + 1, '#'));
    EXPECT_THAT(refused("art build src -o out"), HasSubstr("bytes of text"));
}

TEST_F(Grptool, ExportsTilesTheRightWayUpAndOverNothing) {
    folder.write("TILES000.ART", build::write_art({.tiles = {{2, 3, {}, bytes_of("abcdef")}}}));
    ok("art export TILES000.ART -o src");
    EXPECT_EQ(text_of(read_png(read_file(folder / "src/TILES000/0000.png")).indices), "adbecf");
    folder.write("src/tiles.toml", "# Edited");
    EXPECT_THAT(refused("art export TILES000.ART -o src"), HasSubstr("--force"));
}

TEST_F(Grptool, MatchesTrueColourAndTakesOnlyAlphaAsTheHole) {
    write_folder("", {{"game.pal", repetitive_palette()},
                      {"src/tile300-sign2.png",
                       png_row({{{240, 9, 9}}, {{0, 255, 0}, 0}, {{255, 255, 255}}})}});
    EXPECT_THAT(refused("art build nowhere -o out"), HasSubstr("no such file"));
    EXPECT_THAT(grptool("art build src -o out").out, HasSubstr("--palette [palette-needed]"));
    EXPECT_THAT(rules("art build src -o out --palette game.pal"),
                ElementsAre("colours-approximated"));
    EXPECT_EQ(pixels_in(folder.read("out/TILES001.ART"), 300), "\x01\xFF\x02");
}

TEST_F(Grptool, FillsInTheBasesTilesAndSaysSo) {
    write_folder("game", {{"PALETTE.DAT", repetitive_palette()},
                          {"TILES003.ART", art_of(10, {"a", "b", "c"}, {.xoffset = 5})}});
    write_folder("src",
                 {{"11.png", red_png}, {"tiles.toml", "[tiles]\r\n12 = { empty = [0, 0] }\r\n"}});
    EXPECT_THAT(rules("art build src -o out --base game"), ElementsAre("holds-base-art"));
    EXPECT_EQ(folder.read("out/TILES003.ART"), art_of(10, {"a", "\x01", ""}, {.xoffset = 5}));
    EXPECT_THAT(refused("art build src -o game --base game"), HasSubstr("is an input"));
}

TEST_F(Grptool, BuildsNothingWhileATileIsInDoubt) {
    write_folder("src", {{"PALETTE.DAT", repetitive_palette()},
                         {"1.png", red_png},
                         {"01.png", red_png},
                         {"2.png", "junk"},
                         {"brick.png", red_png},
                         {"tiles.toml", "tiles.3.xoffset = 1"}});
    EXPECT_THAT(rules("art build src -o out"),
                UnorderedElementsAre("tile-misplaced", "unreadable-file", "png-not-a-tile",
                                     "tile-without-png"));
    EXPECT_FALSE(exists(folder / "out"));
}

TEST_F(Grptool, NamesTheLineOfASlipInTilesToml) {
    const Contents slips{
        {"[tiles]\n1 = { xofset = 1 }", "line 2: xofset is not a key here; did you mean xoffset?"},
        {"[tiles]\n1 = { frames = 64 }", "line 2: frames must be a whole number from 0 to 63"},
        {"[tiles]\n1 = { animation = 'up' }", "line 2: animation must be one of"},
        {"[tiles]\nbrick = {}", "line 2: brick is not a tile number"},
        {"[[art]]\nfile = '../A.ART'\nfolder = 'a'\nfirst = 0\nlast = 1",
         "line 2: file must be a path below"},
        {"[tiles", "line 1"},
        {"format = 2", "needs a newer grptool"}};
    for (const auto& [toml, message] : slips) {
        folder.write("src/tiles.toml", toml);
        EXPECT_THAT(refused("art build src -o out"), HasSubstr(message));
    }
}

TEST_F(Grptool, PackBuildsArtFoldersOnTheWay) {
    write_folder("mod", {{"PALETTE.DAT", repetitive_palette()},
                         {"art/tiles.toml", ""},
                         {"art/0007.png", red_png},
                         {"hi/0007.png", red_png}});
    ok("pack mod -o mod.zip");
    const Contents packed = contents_of(folder / "mod.zip");
    ASSERT_THAT(packed, ElementsAre(testing::Key("PALETTE.DAT"), testing::Key("TILES000.ART"),
                                    testing::Key("hi/0007.png")));
    EXPECT_EQ(pixels_in(packed[1].second, 7), "\x01");
    ok("diff mod mod.zip");
    EXPECT_THAT(ok("art list mod"), HasSubstr("1 tile in 1 ART file"));
    EXPECT_THAT(ok("art export mod -o again"), HasSubstr("exported 1 tile"));
    ok("art sheet mod -o sheet.png");
    ok("art sheet mod -o sheet.png --cell 32");
    EXPECT_THAT(refused("art sheet mod -o mod/hi/0007.png"), HasSubstr("--force"));
}

TEST_F(Grptool, ListsAndDrawsTiles) {
    write_archive(folder / "a.grp", {{"TILES000.ART", art_of(5, {"ab", "", "c"}, {.yoffset = -3})},
                                     {"BAD.ART", "junk"}});
    EXPECT_THAT(grptool("art list a.grp --tiles 0-6").out,
                HasSubstr("5     2x1     offset 0,-3\na.grp:BAD.ART: error"));
    EXPECT_THAT(refused("art list a.grp --tiles 6-0"), HasSubstr("a range such as"));
    EXPECT_THAT(grptool("art sheet a.grp -o sheet.png").out, HasSubstr("drew 2 tiles"));
    EXPECT_GT(read_png(read_file(folder / "sheet.png")).width, 64);
}

TEST_F(Grptool, CarriesKensGameThroughSourceAndBack) {
    SKIP_WITHOUT_CORPUS();
    copy_file(corpus() / "ken/stuff.dat", folder / "stuff.dat");
    ok("extract stuff.dat -o game");
    remove(folder / "game/TILES000.ART");
    ok("art export stuff.dat -o game/art");
    ok("pack game -o again.grp");
    EXPECT_THAT(ok("diff stuff.dat again.grp"), HasSubstr("7 the same"));
}

} // namespace
} // namespace mw::test
