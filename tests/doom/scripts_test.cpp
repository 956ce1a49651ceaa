#include "doom/animdefs.hpp"
#include "doom/dmx_sound.hpp"
#include "doom/textures_lump.hpp"
#include "doom/wadinfo.hpp"

#include "support/doom_wads.hpp"
#include "support/expect.hpp"

namespace mw::doom {
namespace {

using testing::ElementsAre;

Blob script_blob(std::string_view text) {
    return {{"test"}, bytes_of(text), nullptr};
}

TEST(LongNames, AreEqualOnlyToThemselvesInAnyCase) {
    const LumpName name = LumpName::in_full("mossy_brick_wall");
    EXPECT_EQ(name, LumpName::in_full("MOSSY_brick_wall"));
    EXPECT_NE(name, LumpName::in_full("mossy_brick_walk"));
    EXPECT_NE(name, LumpName("mossy_brick_wall"));
    EXPECT_EQ(name.text(), "MOSSY_BRICK_WALL");
    EXPECT_EQ(LumpName::in_full("short"), LumpName("SHORT"));
}

TEST(TexturesLump, GivesStatementsWithTheirPlaces) {
    const TexturesLump lump = read_textures_lump(
        script_blob("// texture NO, 1, 1\nWallTexture optional \"Big\", 64, 32 { XScale 2.0\n"
                    "Patch p1, 0, -8 { FlipX Unknown } }\nsprite TROOA1, 4, 4 #include \"a b\" "
                    "define a/b.png 3 4 remap flat A B"));
    ASSERT_EQ(lump.statements.size(), 5U);
    EXPECT_TRUE(lump.faults.empty());
    const TexturesStatement& big = lump.statements[0];
    EXPECT_EQ(big.def, (TextureDef{"BIG", 64, 32, {{"P1", 0, -8}}}));
    EXPECT_EQ(big.scale, (Vec2{2, 1}));
    EXPECT_EQ(big.patches[0].style, PatchStyle{.flips_x = true});
    EXPECT_TRUE(big.whole.ends_with("Unknown } }"));
    EXPECT_EQ(lump.statements[1].use, TextureUse::sprite);
    EXPECT_EQ(lump.statements[2].whole, "#include \"a b\"");
    EXPECT_EQ(lump.statements[3].def.name, "B");
    EXPECT_EQ(lump.statements[4].use, TextureUse::flat);
}

TEST(TexturesLump, GoesOnAfterWhatZdoomRefuses) {
    for (const char* slip :
         {"Texture A, 1, 1 { XScale 0 }", "Texture A, 1, 1 { Patch B, 0, 0 { Rotate 45 } }",
          "Texture A, 1, 1 { Patch B, 0, 0 { Style Odd } }", "Texture A, 1, 1 { Odd }", "Odd"}) {
        const std::string text = fmt::format("{} Flat NEXT, 1, 1", slip);
        const TexturesLump lump = read_textures_lump(script_blob(text));
        EXPECT_EQ(lump.faults.size(), 1U) << slip;
        EXPECT_EQ(lump.statements.back().name, "NEXT");
    }
}

TEST(TexturesLump, DropsARemapThatNamesNoPicture) {
    const TexturesLump lump = read_textures_lump(script_blob("remap A {"));
    EXPECT_EQ(lump.faults.size(), 1U);
    EXPECT_TRUE(lump.statements.empty());
}

TEST(Animdefs, GivesEachEntryWithItsFrames) {
    const auto entries =
        read_animdefs("flat optional A1 range A3 tics 8.5 ; texture NO\n"
                      "switch doom 3 SW on sound flat pic ON tics 0 off pic SW tics 0\n"
                      "warp2 flat GOO 2.0 texture B pic 1 rand 2 4 pic 3 tics 2");
    ASSERT_EQ(entries.size(), 4U);
    EXPECT_EQ(entries[0].whole, "flat optional A1 range A3 tics 8.5");
    EXPECT_EQ(entries[0].kind, AnimdefsEntry::Kind::range);
    EXPECT_EQ(entries[0].tics, 8);
    EXPECT_THAT(entries[1].frames, ElementsAre("ON", "SW"));
    EXPECT_EQ(entries[2].surface, Surface::flat);
    EXPECT_THAT(entries[3].frames, ElementsAre("1", "3"));
}

TEST(Wadinfo, TakesEveryFormOfLine) {
    EXPECT_THAT(read_wadinfo(script_blob("[other]\nX\n[Sprites] ; c\r\ntrooa1 20 -5\r\nA = b\nC 1 "
                                         "2 = D\nE F 3 4 # c\nG 7\nH *")),
                ElementsAre(WadinfoEntry{"sprites", 4, "TROOA1", "TROOA1", 20, -5},
                            WadinfoEntry{"sprites", 5, "A", "B"},
                            WadinfoEntry{"sprites", 6, "C", "D", 1, 2},
                            WadinfoEntry{"sprites", 7, "E", "F", 3, 4},
                            WadinfoEntry{"sprites", 8, "G", "G", 7},
                            WadinfoEntry{"sprites", 9, "H", "H", {}, {}, true}));
    EXPECT_FALSE(has_wadinfo_sections("Title : [my] project\n[credits]"));
    EXPECT_THAT([] { read_wadinfo(script_blob("[lumps]\n#ifdef DOOM2\n")); },
                test::fails_with("line 2: this list must"));
}

TEST(DmxSound, ComesFromAWavOrAText) {
    ByteWriter wav;
    wav.append("RIFF....WAVEfmt ");
    for (const int field : {16, 2 << 16 | 1, 11025, 0, 16 << 16})
        wav.i32(field);
    wav.append("data");
    wav.i32(8);
    for (const int sample : {0, 512, -32768, -32768})
        wav.i16(sample);
    EXPECT_EQ(sound_from_wav(wav.finish()), (Bytes{3, 0, 0x11, 0x2B, 2, 0, 0, 0, 129, 0}));
    EXPECT_EQ(speaker_sound_from_text(script_blob("25\r\n20\n")), (Bytes{0, 0, 2, 0, 25, 20}));
}

} // namespace
} // namespace mw::doom
