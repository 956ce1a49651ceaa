#include "support/doom_files.hpp"
#include "support/pack_folder.hpp"

namespace mw::test {
namespace {

doom::TextureSet zdoom_with(const Contents& files) {
    return load_for(Port::zdoom, {tiny_game().wad(), pk3_of(files)});
}

TEST(ZdoomLookup, GoesByFolderPathAndLength) {
    const auto set =
        zdoom_with({{"textures/cave/Rock_Large.png", png_file(20)},
                    {"art/moss.png", png_file(21)},
                    {"top.png", png_file(22)},
                    {"old/textures/old.png", png_file(23)},
                    {"old/TEXTURES", definition("DEAD", "P1")},
                    {"textures/readme.txt", "not a picture"},
                    {"textures.anna", definition("mossy_brick_wall", "art/moss.png")}});
    EXPECT_EQ(shown(set, "ROCK_LAR"), 20);
    EXPECT_EQ(shown(set, "/TEXTURES/cave/rock_large.png"), 20);
    EXPECT_EQ(shown(set, "Mossy_Brick_Wall"), 21);
    for (const char* name :
         {"rock_large", "textures/cave/rock_large", "TOP", "OLD", "DEAD", "README"})
        EXPECT_FALSE(set.knows(Surface::wall, LumpName::in_full(name))) << name;
}

TEST(ZdoomLookup, PrefersTheSurfacesOwnTypeAndFallsBackOnAny) {
    const auto set = zdoom_with({{"flats/stone.png", png_file(20, 64, 64)},
                                 {"textures/floor.png", png_file(21)},
                                 {"graphics/poster.png", png_file(22)},
                                 {"graphics/both.png", png_file(23)},
                                 {"patches/both.png", png_file(24)},
                                 {"sprites/trooa1.png", png_file(25)},
                                 {"animdefs.txt", "cameratexture CAMERA 320 200 fit 80 50"},
                                 {"gldefs.txt", "#include \"sky/box.txt\""},
                                 {"sky/box.txt", "skybox DUSK { A B C }"}});
    EXPECT_EQ(shown(set, "STONE"), 2);
    EXPECT_EQ(shown(set, "STONE", Surface::flat), 20);
    EXPECT_EQ(shown(set, "FLOOR", Surface::flat), 21);
    EXPECT_EQ(shown(set, "SKY3", Surface::flat), 3);
    EXPECT_EQ(shown(set, "POSTER"), 22);
    EXPECT_EQ(shown(set, "BOTH"), 24);
    EXPECT_EQ(shown(set, "TROOA1"), 25);
    EXPECT_EQ(set.picture(Surface::wall, "CAMERA")->width, 80);
    EXPECT_TRUE(set.knows(Surface::wall, "DUSK"));
}

TEST(ZdoomLookup, FiltersWinAndOneTopFolderIsDropped) {
    const auto set = zdoom_with({{"mod/mapinfo.txt", ""},
                                 {"mod/filter/game-doom/textures/a.png", png_file(20)},
                                 {"mod/filter/doom.doom2/textures/b.png", png_file(21)},
                                 {"mod/filter/game-heretic/textures/c.png", png_file(22)},
                                 {"mod/textures/a.png", png_file(23)}});
    EXPECT_EQ(shown(set, "A"), 20);
    EXPECT_EQ(shown(set, "B"), 21);
    EXPECT_EQ(shown(set, "C"), -1);
    EXPECT_EQ(shown(zdoom_with({{"mod/textures/a.png", png_file(23)}}), "A"), -1);
}

// Of a patch that has 1 and 2 in its top row and 3 and 4 below, column by column.
Bytes drawn_with(const std::string& style) {
    doom::Picture patch(2, 2);
    patch.paint(0, 0, Bytes{1, 3});
    patch.paint(1, 0, Bytes{2, 4});
    const auto set = zdoom_with(
        {{"patches/q.lmp", file_of_bytes(write_picture(patch))},
         {"textures.txt", "Texture A, 2, 2 { Patch P1, 0, 0 Patch Q, 0, 0 {" + style + "} }"}});
    return set.picture(Surface::wall, "A")->pixels;
}

TEST(ZdoomDrawing, FlipsComeBeforeTheClockwiseTurn) {
    EXPECT_EQ(drawn_with("FlipX"), (Bytes{2, 4, 1, 3}));
    EXPECT_EQ(drawn_with("FlipY"), (Bytes{3, 1, 4, 2}));
    EXPECT_EQ(drawn_with("Rotate 90"), (Bytes{3, 4, 1, 2}));
    EXPECT_EQ(drawn_with("Rotate -90"), (Bytes{2, 1, 4, 3}));
    EXPECT_EQ(drawn_with("Rotate 90 FlipX"), (Bytes{4, 3, 2, 1}));
}

// The first eight colours of the palette are reds in even steps.
TEST(ZdoomDrawing, BlendsTranslatesAndMixes) {
    EXPECT_EQ(drawn_with("Style Add"), (Bytes{2, 4, 3, 5}));
    EXPECT_EQ(drawn_with("Style ReverseSubtract"), (Bytes{0, 2, 1, 3}));
    EXPECT_EQ(drawn_with("Style Translucent Alpha 0"), (Bytes{1, 1, 1, 1}));
    EXPECT_EQ(drawn_with("Blend \"#00ffff\""), (Bytes{0, 0, 0, 0}));
    EXPECT_EQ(drawn_with("Blend 252, 0, 0, 1.0"), (Bytes{7, 7, 7, 7}));
    EXPECT_EQ(drawn_with("Blend \"red\" Translation \"1:2=9:8\", \"4:4=[0,0,0]:[0,0,0]\""),
              (Bytes{9, 3, 8, 0}));
}

TEST(ZdoomDrawing, ScalesAndHiresPicturesKeepTheSizeInTheMap) {
    const auto set =
        zdoom_with({{"textures/a.png", png_file(20)},
                    {"flats/big.png", png_file(21, 128, 128)},
                    {"hires/stone.png", png_file(22, 32, 32)},
                    {"textures.txt", "Texture A, 8, 8 { XScale 2 YScale 0.5 Patch A, 0, 0 }"}});
    EXPECT_EQ(set.picture(Surface::wall, "A")->width, 4);
    EXPECT_EQ(set.picture(Surface::wall, "A")->height, 16);
    EXPECT_EQ(shown(set, "A"), 20);
    EXPECT_EQ(set.picture(Surface::flat, "BIG")->width, 64);
    EXPECT_EQ(set.picture(Surface::wall, "STONE")->width, 8);
    EXPECT_EQ(shown(set, "STONE"), 22);
}

TEST(ZdoomDrawing, TexturesNestButNeitherInCirclesNorWithoutBound) {
    std::string text = definition("OUTER", "LATER") + definition("LATER", "STONE") +
                       definition("X", "Y") + definition("Y", "X") + definition("N0", "P3");
    for (int level = 1; level < 200; ++level)
        text += fmt::format("Texture N{0}, 8, 8 {{ Patch N{1}, 0, 0 Patch N{1}, 0, 0 }}\n", level,
                            level - 1);
    const auto set = zdoom_with({{"textures.txt", text}});
    EXPECT_EQ(shown(set, "OUTER"), 2);
    EXPECT_TRUE(set.picture(Surface::wall, "X")->has_holes());
    EXPECT_EQ(shown(set, "N5"), 3);
    EXPECT_NE(set.picture(Surface::wall, "N199"), nullptr);
}

} // namespace
} // namespace mw::test
