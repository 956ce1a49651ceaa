#include "support/pack_folder.hpp"

#include "doom/source_text.hpp"
#include "support/property.hpp"

#include <numeric>

namespace mw::test {
namespace {

struct Build : testing::Test, PackFolder {
    void put_png(const std::string& file, int colour, int width = 8, int height = 8) const {
        folder.write("src/" + file,
                     write_png(IndexedImage(width, height, colour), distinct_palette()));
    }
    Outcome build() const { return wadtex({"build", "src", "-o", "out.wad"}); }

    // Exports and builds `file`, and expects every lump that `counts` back, byte for byte.
    template <typename Counts>
    void expect_round_trip(const std::string& file, Counts counts) const {
        ASSERT_EXITS(wadtex({"export", file, "-o", "src"}), 0);
        ASSERT_EXITS(build(), 0);
        const doom::Wad before = wad(file);
        const doom::Wad after = wad();
        for (const doom::Lump& lump : before.lumps()) {
            if (lump.section == doom::Section::marker || !counts(lump))
                continue;
            const doom::Lump* back = after.find(lump.name, {lump.section});
            EXPECT_TRUE(back != nullptr && same_bytes(*back, lump)) << lump.name;
        }
    }
};

TEST_F(Build, FreedoomComesBackUnchanged) {
    if (!exists(freedoom1))
        GTEST_SKIP() << "needs the package freedoom";
    base = freedoom1;
    expect_round_trip(base, [](const doom::Lump& lump) {
        return lump.section == doom::Section::patches || lump.section == doom::Section::flats ||
               lump.name == "PNAMES" || lump.name == "TEXTURE1" || lump.name == "TEXTURE2";
    });
    EXPECT_EQ(wad().find("TROOA1"), nullptr);
}

TEST_F(Build, AwkwardPackComesBackUnchanged) {
    Palette repeating = distinct_palette();
    repeating[200] = repeating[100] = repeating[7];
    Bytes every_colour(256);
    std::iota(every_colour.begin(), every_colour.end(), 0);
    doom::Picture full(2, 700);
    full.left = -3;
    full.top = 900;
    full.paint(1, 400, every_colour);
    doom::Picture holed(3, 3);
    holed.paint(1, 1, Bytes{247, 200});
    put("pack.wad",
        WadBuilder()
            .lump("PLAYPAL", write_rgb_palette(repeating))
            .start_pnames({"UNUSED", "../A;B", "UNUSED"})
            .list("TEXTURE1",
                  {wall("Z", "FULL"), {"A B", 8, 8, {{"../A;B", 1, -8}}, {0x8000, 16, 4}}},
                  doom::ListLayout::strife)
            .pnames()
            .animated({{Surface::wall, "Z", "A B", 3, true}, {Surface::flat, "F2", "F1"}})
            .switches({{"Z", "A B", 3}})
            .map_using("MAP01", {"Z"})
            .text("TEXTURES", "// nothing")
            .lump("PP_START")
            .lump("FULL", write_picture(full))
            .lump("../A;B", write_picture(holed))
            .lump("CON", write_png(IndexedImage(2, 2), repeating))
            .text("JUNK", "not a picture")
            .lump("PP_END")
            .patches({{"TX", 1}}, "TX_START", "TX_END")
            .flats({{"F2", 1}, {"F1", 2}}));
    expect_round_trip("pack.wad", [](const doom::Lump&) { return true; });
    EXPECT_THAT(folder.files("src"), Contains(HasSubstr("patches/FULL.png")));
    EXPECT_THAT(frames_shown(load(), "F2", 2, Surface::flat), ElementsAre(1, 2));
}

TEST_F(Build, ExportedPackBuildsAgainstAnotherBase) {
    put("pack.wad", pack_of("A", 20));
    ASSERT_EXITS(wadtex({"export", "pack.wad", "-o", "src"}), 0);
    put("base.wad", tiny_game({wall("AASTINKY", "P7"), wall("STONE", "P5")}));
    ASSERT_EXITS(build(), 0);
    EXPECT_THAT(names_of(load()), ElementsAre("AASTINKY", "STONE", "A"));
    EXPECT_EQ(colour_of(load(), "STONE"), 5);
}

TEST_F(Build, ExportReplacesFilesOnlyWithForce) {
    put("pack.wad", pack_of("A", 20));
    folder.write("src/texture1.txt", "mine");
    EXPECT_THAT(wadtex({"export", "pack.wad", "-o", "src"}).err, HasSubstr("--force"));
    EXPECT_THAT(folder.files("src"), testing::SizeIs(1));
    ASSERT_EXITS(wadtex({"export", "pack.wad", "-o", "src", "--force"}), 0);
}

TEST_F(Build, ReadsDeutexAndDoomToolsFilesAsTheyAre) {
    put_png("patches/q.png", 20);
    put_png("patches/R.png", 21);
    folder.write("src/textures/TEXTURE1.TXT",
                 "\xEF\xBB\xBF; note\r\n# note\r\n\r\nb1\t8 8 ; why\r\n"
                 "*\tq 0 0\nb2 8 8\n*r 0 0\nSTONE 8 8\n* P7 0 0");
    folder.write("src/defswani.dat",
                 "[switches]\n1 b1 STONE\n[TEXTURES]\n#spd last first\n8 b2 b1\n");
    ASSERT_EXITS(build(), 0);
    const auto set = load();
    EXPECT_THAT(frames_shown(set, "B1", 2), ElementsAre(20, 21));
    EXPECT_THAT(frames_shown(set, "FIREBLU1", 2), ElementsAre(4, 5));
    EXPECT_EQ(colour_of(set, "STONE"), 7);
    EXPECT_EQ(set.texture("Q"), nullptr);
}

TEST_F(Build, LoosePicturesBecomeTexturesInNaturalOrder) {
    const Rgb wanted = distinct_palette()[77];
    const std::vector<Rgba> colours{{{std::uint8_t(wanted.r + 9), wanted.g, wanted.b}},
                                    {.alpha = 0}};
    folder.write("src/a10.png", write_png(colours, 2));
    put_png("patches/A2.png", 20);
    put_png("patches/P2.png", 21);  // Replaces the stock patch.
    put_png("textures/P3.png", 22); // Must not.
    EXPECT_THAT(build().rules(), ElementsAre("colours-matched"));
    const auto set = load();
    EXPECT_EQ(set.number(Surface::wall, "A10"), set.number(Surface::wall, "A2").value() + 1);
    EXPECT_EQ(set.picture(Surface::wall, "A10")->pixels, (Bytes{77, 0}));
    EXPECT_TRUE(set.picture(Surface::wall, "A10")->has_holes());
    EXPECT_EQ(colour_of(set, "STONE"), 21);
    EXPECT_EQ(colour_of(set, "P3"), 22);
    EXPECT_EQ(colour_of(set, "SKY3"), 3);
}

TEST_F(Build, FolderWithAPaletteAndNoBaseIsAGame) {
    folder.write("src/PLAYPAL.lmp", write_rgb_palette(distinct_palette()));
    put_png("WALL.png", 20);
    put_png("flats/FLOOR.png", 21, 64, 64);
    ASSERT_EXITS(bare({"build", "src", "-o", "base.wad"}), 0);
    const auto set = load("base.wad", Port::vanilla);
    EXPECT_EQ(colour_of(set, "WALL"), 20);
    EXPECT_EQ(colour_of(set, "FLOOR", Surface::flat), 21);
    EXPECT_EQ(set.colormap().at(0)[20], 20);
}

TEST_F(Build, FaultsNameTheirFileAndWriteNothing) {
    folder.write("src/texture1.txt", "A 8 8\n* GONE 0 0\n");
    EXPECT_THAT(build().rules(), ElementsAre("missing-patch"));
    put_png("flats/F.png", 1, 64, 60);
    EXPECT_THAT(build().err, HasSubstr("F.png: a flat is 64x64"));
    put_png("MUCHTOOLONG.png", 1);
    put_png("flats/more/f.png", 1);
    EXPECT_THAT(build().err, AllOf(HasSubstr("MUCHTOOLONG.png"), HasSubstr("the same name")));
    folder.write("src/texture1.txt", "A 8 8\n\nB 8 tall\n");
    EXPECT_THAT(build().err, HasSubstr("texture1.txt: line 3: expected a whole number"));
    folder.write("src/texture1.txt", "; note\rA 8 8\n");
    EXPECT_THAT(build().err, HasSubstr("CR alone"));
    EXPECT_FALSE(exists(folder / "out.wad"));
}

RC_GTEST_PROP(SourceText, SurvivesWriting, ()) {
    const auto any_lump_name = [] { return LumpName(text_of(any_bytes(any_between(1, 8)))); };
    const auto as_file = [](const std::string& text) { return Blob({}, copy_of(bytes_of(text))); };
    doom::TextureText textures{.complete = any_between(0, 1) == 1};
    doom::TableText tables{.complete_switches = textures.complete};
    for (int count = any_between(0, 4); count > 0; --count) {
        textures.list.textures.push_back({any_lump_name(),
                                          any_between(0, 999),
                                          any_between(0, 999),
                                          {{any_lump_name(), any_between(-9, 9), -8}},
                                          {std::uint16_t(any_between(0, 1))}});
        tables.animations.push_back({doom::both_surfaces[any_between(0, 1)], any_lump_name(),
                                     any_lump_name(), any_between(0, 99), count == 1});
        tables.switches.push_back({any_lump_name(), any_lump_name(), any_between(1, 3)});
    }
    RC_ASSERT(doom::read_texture_text(as_file(write_texture_text(textures))) == textures);
    RC_ASSERT(doom::read_table_text(as_file(write_table_text(tables))) == tables);
}

} // namespace
} // namespace mw::test
