#include "game/doom/texture_set.hpp"

#include "support/doom_wads.hpp"
#include "support/expect.hpp"

namespace mw::test {
namespace {

using doom::Surface;

doom::TextureSet load_doom(Port port, std::vector<doom::Wad> wads) {
    Findings findings;
    return {std::move(wads), doom_rules(target_of(port)), findings};
}

// The top left pixel, or -1 if there is no picture.
int colour_shown(const doom::TextureSet& set, Surface surface, doom::LumpName name, int tic = 0) {
    const doom::Picture* picture = set.picture(surface, name, tic);
    return picture == nullptr ? -1 : picture->pixels[0];
}

doom::Wad small_iwad() {
    return WadBuilder()
        .textures({wall("AASHITTY", "P0"), wall("STOCK", "P1")})
        .patches({{"P0", 10}, {"P1", 11}})
        .flats({{"NUKAGE1", 1}, {"NUKAGE2", 2}, {"NUKAGE3", 3}}, "F_START")
        .wad();
}

TEST(DoomTextureSet, LastPnamesPutsAPacksPatchesOnStockWalls) {
    const doom::Wad pack = WadBuilder()
                               .list("TEXTURE2", {wall("NEW0", "Q0"), wall("NEW1", "Q1")})
                               .pnames()
                               .patches({{"Q0", 20}, {"Q1", 21}})
                               .wad();
    EXPECT_EQ(colour_shown(load_doom(Port::boom, {small_iwad(), pack}), Surface::wall, "STOCK"),
              21);
    EXPECT_EQ(colour_shown(load_doom(Port::zdoom, {small_iwad(), pack}), Surface::wall, "STOCK"),
              11);
}

TEST(DoomTextureSet, FirstRecordWinsAndTextureZeroIsNeverDrawn) {
    const doom::Wad pack =
        WadBuilder().start_pnames({"P0", "P1"}).list("TEXTURE2", {wall("STOCK", "P0")}).wad();
    const auto boom = load_doom(Port::boom, {small_iwad(), pack});
    EXPECT_EQ(colour_shown(boom, Surface::wall, "STOCK"), 11);
    EXPECT_EQ(colour_shown(boom, Surface::wall, "AASHITTY"), -1);
    EXPECT_TRUE(boom.knows(Surface::wall, "AASHITTY"));
    EXPECT_EQ(colour_shown(load_doom(Port::zdoom, {small_iwad(), pack}), Surface::wall, "STOCK"),
              10);
}

TEST(DoomTextureSet, VanillaNeedsFlatsToEndWithFEnd) {
    const auto shown = [](Port port, doom::LumpName end) {
        const doom::Wad pack = WadBuilder().flats({{"NEW", 5}}, "FF_START", end).wad();
        return colour_shown(load_doom(port, {small_iwad(), pack}), Surface::flat, "NEW");
    };
    EXPECT_EQ(shown(Port::vanilla, "F_END"), 5);
    EXPECT_EQ(shown(Port::vanilla, "FF_END"), -1);
    EXPECT_EQ(shown(Port::boom, "FF_END"), 5);
}

TEST(DoomTextureSet, AnimationsRunThroughTheTable) {
    const auto set = load_doom(Port::vanilla, {small_iwad()});
    EXPECT_EQ(colour_shown(set, Surface::flat, "NUKAGE2", 7), 2);
    EXPECT_EQ(colour_shown(set, Surface::flat, "NUKAGE2", 8), 3);
    EXPECT_EQ(colour_shown(set, Surface::flat, "NUKAGE2", 16), 1);
}

TEST(DoomTextureSet, PatchAboveTheTopIsDrawnAsTheTargetDoes) {
    doom::Picture ramp(1, 4);
    ramp.paint(0, 0, Bytes{1, 2, 3, 4});
    const doom::Wad pack = WadBuilder()
                               .textures({wall("AASHITTY", "RAMP"),
                                          {"ONE", 1, 4, {{"RAMP", 0, -2}}},
                                          {"TWO", 1, 4, {{"P0"}, {"RAMP", 0, -2}}}})
                               .lump("RAMP", write_picture(ramp))
                               .wad();
    const auto boom = load_doom(Port::boom, {small_iwad(), pack});
    EXPECT_EQ(boom.picture(Surface::wall, "ONE")->pixels, (Bytes{1, 2, 3, 4}));
    EXPECT_EQ(boom.picture(Surface::wall, "TWO")->pixels, (Bytes{1, 2, 10, 10}));
    const auto zdoom = load_doom(Port::zdoom, {small_iwad(), pack});
    EXPECT_EQ(zdoom.picture(Surface::wall, "TWO")->pixels, (Bytes{3, 4, 10, 10}));
}

TEST(DoomTextureSet, OnlyZdoomReadsTxPicturesAndTextures) {
    const doom::Wad pack = WadBuilder()
                               .patches({{"LOOSE", 30}}, "TX_START", "TX_END")
                               .text("TEXTURES", "texture MADE, 8, 8 { patch P1, 0, 0 }")
                               .wad();
    const auto zdoom = load_doom(Port::zdoom, {small_iwad(), pack});
    EXPECT_EQ(colour_shown(zdoom, Surface::wall, "LOOSE"), 30);
    EXPECT_EQ(colour_shown(zdoom, Surface::flat, "MADE"), 11);
    EXPECT_FALSE(load_doom(Port::boom, {small_iwad(), pack}).knows(Surface::wall, "LOOSE"));
}

TEST(DoomTextureSet, DamagedListIsAFinding) {
    Findings findings;
    const doom::TextureSet set({small_iwad(), WadBuilder().text("TEXTURE2", "junk").wad()},
                               doom_rules(target_of(Port::boom)), findings);
    EXPECT_THAT(rules_of(findings), testing::ElementsAre("unreadable-file"));
    EXPECT_EQ(set.textures().size(), 2);
}

} // namespace
} // namespace mw::test
