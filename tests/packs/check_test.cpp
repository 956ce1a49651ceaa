#include "packs/check/check.hpp"

#include "games.hpp"
#include "packs/diff.hpp"

namespace mw::test {
namespace {

Findings checked(std::vector<doom::Wad> packs, Port port = Port::boom,
                 std::vector<doom::Wad> base = {small_game()}) {
    return check_packs(doom::Mod({std::move(base), std::move(packs)}, target_of(port))).findings;
}

TEST(CheckPacks, ASkyMayBeTextureZeroButMustNotBeLost) {
    std::vector<TextureDef> walls = stock_walls();
    std::swap(walls[0], walls[2]);
    EXPECT_THAT(checked({WadBuilder().textures(walls).wad()}), IsEmpty());
    EXPECT_NE(load_for(Port::boom, {small_game(), WadBuilder().textures(walls).wad()})
                  .sky_picture("SKY3"),
              nullptr);
    walls.erase(walls.begin());
    EXPECT_THAT(rules_of(checked({WadBuilder().textures(walls).wad()})), Contains("sky-lost"));
}

TEST(CheckPacks, AListsPatchMayLieBetweenTxMarkers) {
    const auto pack = WadBuilder()
                          .textures(stock_with({wall("A", "PIC")}))
                          .patches({{"PIC", 20}}, "TX_START", "TX_END");
    for (const Port port : {Port::zdoom, Port::boom, Port::vanilla})
        EXPECT_FALSE(has_errors(checked({pack.wad()}, port)));
}

TEST(CheckPacks, AnOverrideMayStillAStockAnimation) {
    for (const char* frame : {"FIREBLU1", "FIREBLU2"}) {
        const doom::Wad pack = pk3_of({{"textures.txt", definition(frame, "P3")}});
        EXPECT_THAT(checked({pack}, Port::zdoom), IsEmpty());
        EXPECT_THAT(frames_shown(load_for(Port::zdoom, {small_game(), pack}), frame, 2),
                    ElementsAre(3, 3));
    }
}

TEST(CheckPacks, AProjectForTheOriginalGameMayDropAFreeIwadsTextures) {
    const doom::Wad pack = pack_for_original("A", 20);
    EXPECT_EQ(checked({pack}, Port::boom, {second_game(true)}).at(0).severity, Severity::warning);
    const auto with_map = [&](LumpName wall) {
        const doom::Wad map = WadBuilder().map_using("MAP01", {wall}).wad();
        return check_packs(*std::make_shared<doom::Mod>(
                               doom::Mod::Files{{second_game(true)}, {pack, map}, {{map}}},
                               target_of(Port::boom)))
            .findings;
    };
    EXPECT_EQ(with_map("A").at(0).severity, Severity::note);
    EXPECT_THAT(with_map("A").at(0).message, testing::HasSubstr("that only Freedoom"));
    EXPECT_THAT(rules_of(with_map("FREE1")), Contains("map-loses-textures"));
}

TEST(CheckPacks, BoomNeedsAStartMarkerForFlats) {
    const auto pack = WadBuilder().lump("GOO", Bytes(doom::flat_bytes)).lump("F_END").wad();
    EXPECT_THAT(rules_of(checked({pack})), ElementsAre("flat-lost"));
    for (const Port port : {Port::zdoom, Port::vanilla})
        EXPECT_THAT(checked({pack}, port), IsEmpty());
}

TEST(CheckPacks, SlipsInTexturesNameTheirLine) {
    const auto faults_of = [](const std::string& text) {
        return checked({pk3_of({{"textures.txt", text}})}, Port::zdoom);
    };
    const Findings slip = faults_of(definition("A", "P1") + "Texture B, 8 8");
    ASSERT_THAT(rules_of(slip), ElementsAre("broken-textures-lump"));
    EXPECT_EQ(slip[0].text_position->line, 5);
    for (const char* include : {"#include \"gone.txt\"", "#include \"textures.txt\""})
        EXPECT_THAT(rules_of(faults_of(include)), ElementsAre("broken-textures-lump"));
    EXPECT_THAT(rules_of(faults_of(definition("A", "GONE"))), ElementsAre("missing-patch"));
    EXPECT_THAT(faults_of(definition("A", "GONE", "Texture optional")), IsEmpty());
}

TEST(CheckPacks, WhatOnePackDoesToAnother) {
    const auto palette = pack_of("A", 20).lump("PLAYPAL", Bytes(palette_bytes, 9)).wad();
    EXPECT_THAT(rules_of(checked({WadBuilder().flats({{"F", 1}}).wad(), palette})),
                ElementsAre("palette-replaced"));
    EXPECT_THAT(checked({palette, WadBuilder().map_using("MAP01", {"A"}).wad()}), IsEmpty());
    EXPECT_THAT(rules_of(checked(
                    {WadBuilder().flats({{"F", 1}}).wad(), WadBuilder().flats({{"F", 2}}).wad()})),
                ElementsAre("look-replaced"));
}

TEST(CheckPacks, ListsThatTheTargetCannotTake) {
    const auto strife =
        WadBuilder().list("TEXTURE1", stock_walls(), doom::ListLayout::strife).pnames();
    EXPECT_THAT(rules_of(checked({strife.wad()})), ElementsAre("strife-list"));
    EXPECT_THAT(rules_of(checked({pack_of("A", 20).wad()}, Port::boom, {})),
                Contains("checked-without-game"));
    const auto gapped = WadBuilder().textures(stock_with({wall("A", "P1", 24)})).wad();
    EXPECT_THAT(rules_of(checked({gapped})),
                ElementsAre("column-without-patch", "texture-cut-short"));

    WadBuilder flats;
    flats.lump("FF_START");
    for (std::size_t flat = 0; flat < doom::max_table_size; ++flat)
        flats.lump(LumpName(std::to_string(flat)));
    EXPECT_THAT(rules_of(checked({flats.lump("F_END").wad()})), ElementsAre("too-many-textures"));
}

TEST(DiffPacks, GoesByTheTrueColoursThatTexturesDraws) {
    const auto set_of = [](const std::string& style) {
        return load_for(
            Port::zdoom,
            {small_game(),
             pk3_of({{"textures.txt", "Texture A, 8, 8 { Patch P7, 0, 0 {" + style + "} }"}})});
    };
    EXPECT_THAT(diff_packs(set_of(""), set_of("FlipX Rotate 90")).differences, IsEmpty());
    // Too slight a change for the palette to show.
    EXPECT_EQ(diff_packs(set_of(""), set_of("Blend 250, 255, 255")).differences.size(), 1U);
}

} // namespace
} // namespace mw::test
