#include "packs/prune/prune.hpp"

#include "games.hpp"

namespace mw::test {
namespace {

struct Pruned {
    doom::Prune prune;
    doom::TextureSet set;
};

Pruned pruned(const doom::Wad& pack, const WadBuilder& maps, Port port = Port::zdoom,
              const doom::Wad& base = small_game(), const char* output = nullptr) {
    const doom::Mod mod({{base}, {pack}}, target_of(port));
    doom::Prune prune = prune_pack(mod, {output != nullptr ? output
                                         : pack.is_pk3()   ? "out.pk3"
                                                           : "out.wad",
                                         {maps.wad()}});
    doom::TextureSet set = load_for(port, {base, prune.file.value().wad});
    return {std::move(prune), std::move(set)};
}

WadBuilder with_overrides(const WadBuilder::Colours& colours) {
    return WadBuilder().patches(colours, "TX_START", "TX_END");
}

Words doubts_in(const doom::Prune& prune) {
    Words doubts;
    for (const doom::Doubt& doubt : prune.doubts)
        doubts.push_back(fmt::format("{}: {}", doubt.name, doubt.reason));
    return doubts;
}

TEST(PrunePack, KeepsWhatTheGameNamesAndAnimates) {
    const auto heretic = as_iwad(tiny_game().lump("MUS_E1M1"));
    const auto water = WadBuilder()
                           .flats({{"FLTWAWA1", 20},
                                   {"FLTWAWA2", 21},
                                   {"FLTWAWA3", 22},
                                   {"FLAT513", 23},
                                   {"GRNROCK", 24}})
                           .wad();
    const auto map = WadBuilder().map_using("E1M1", {}, {"FLTWAWA1"});
    EXPECT_THAT(pruned(water, map, Port::boom, heretic).prune.flats.names, ElementsAre("GRNROCK"));
    const Pruned doom = pruned(water, map, Port::boom);
    EXPECT_THAT(doom.prune.flats.names, ElementsAre("FLTWAWA2", "FLTWAWA3", "FLAT513"));
    EXPECT_THAT(doubts_in(doom.prune), ElementsAre("GRNROCK: the game itself names it"));
}

TEST(PrunePack, KeepsNamesInScriptsAtAnyDepthAndSaysWhy) {
    const auto pack = pk3_of(
        {{"mapinfo.txt", "include \"info/one.txt\""},
         {"info/one.txt", "map MAP01 { sky1 = \"dusk\" }"},
         {"zscript", "#include \"zs/a.zs\""},
         {"zs/a.zs", "#include \"./b.zs\""},
         {"zs/b.zs", "Find('signon'); Find(\"clock\" .. n); Find(\"textures/old sign.png\");"},
         {"credits.txt", "IDLE is by me"},
         {"notes/old.txt", "IDLE"},
         {"textures/clock1.png", png_file(20)},
         {"textures/dusk.png", png_file(21)},
         {"textures/idle.png", png_file(22)},
         {"textures/old sign.png", png_file(23)},
         {"textures/signon.png", png_file(24)}});
    const Pruned result = pruned(pack, udmf_using({"STONE"}));
    EXPECT_THAT(result.prune.textures.names, ElementsAre("IDLE"));
    EXPECT_THAT(doubts_in(result.prune),
                ElementsAre("CLOCK1: zs/b.zs names it", "DUSK: info/one.txt names it",
                            "OLD SIGN: zs/b.zs names it", "SIGNON: zs/b.zs names it"));
    EXPECT_NE(result.prune.file->wad.find_path("notes/old.txt"), nullptr);
}

TEST(PrunePack, KeepsNumberedFramesInPlaceAndCutsIdleAnimations) {
    const auto pack = with_overrides({{"IDLE", 20},
                                      {"IDLE2", 20},
                                      {"DRIP", 21},
                                      {"SKIPPED", 22},
                                      {"SPLASH", 23},
                                      {"LAST", 24}})
                          .text("ANIMDEFS", "texture IDLE pic IDLE tics 1 pic IDLE2 tics "
                                            "1\ntexture DRIP pic 1 tics 8 pic 3 tics 8\n"
                                            "switch LAST on pic IDLE2 tics 0\n");
    const Pruned result = pruned(pack.wad(), udmf_using({"DRIP"}));
    EXPECT_THAT(result.prune.textures.names, ElementsAre("IDLE", "IDLE2", "LAST"));
    EXPECT_EQ(result.prune.file->wad.find("ANIMDEFS")->text(),
              "texture DRIP pic 1 tics 8 pic 3 tics 8\n");
}

TEST(PrunePack, KeepsWhateverZdoomWouldShowOnAnySurface) {
    const auto pack = pack_of("MOSSY", 20)
                          .text("TEXTURES", definition("NUKAGE1", "ROOF"))
                          .patches({{"ROOF", 21}})
                          .patches({{"FLOOR", 22}, {"IDLE", 23}}, "TX_START", "TX_END");
    for (const Port port : {Port::zdoom, Port::boom}) {
        const Pruned result = pruned(
            pack.wad(), WadBuilder().map_using("MAP01", {"PATCH"}, {"FLOOR", "NUKAGE1"}), port);
        EXPECT_THAT(result.prune.textures.names, ElementsAre("MOSSY", "IDLE"));
        const auto set = load_for(Port::zdoom, {small_game(), result.prune.file->wad});
        EXPECT_EQ(shown(set, "PATCH"), 20);
        EXPECT_EQ(shown(set, "NUKAGE1", Surface::flat), 21);
        EXPECT_EQ(shown(set, "FLOOR", Surface::flat), 22);
    }
}

TEST(PrunePack, CutsDefinitionsInIncludedFilesIntoEitherForm) {
    const auto pack = pk3_of(
        {{"textures.txt", definition("mossy_brick_wall", "INNER") + "#include \"defs/more.txt\"\n" +
                              definition("M_LOGO", "LOGO", "Graphic")},
         {"defs/more.txt",
          definition("IDLE", "art/idle.png") + definition("INNER", "art/moss.png")},
         {"art/idle.png", png_file(20)},
         {"art/moss.png", png_file(21)},
         {"hires/idle.png", png_file(20)},
         {"patches/logo.png", png_file(22)}});
    for (const char* output : {"out.pk3", "out.wad"}) {
        const Pruned result =
            pruned(pack, udmf_using({"Mossy_Brick_Wall"}), Port::zdoom, small_game(), output);
        EXPECT_THAT(result.prune.findings, IsEmpty());
        EXPECT_THAT(result.prune.patches.names, ElementsAre("art/idle.png"));
        EXPECT_EQ(shown(result.set, "mossy_brick_wall"), 21);
        EXPECT_EQ(shown(result.set, "M_LOGO"), 22);
        EXPECT_EQ(shown(result.set, "IDLE"), -1);
    }
}

TEST(PrunePack, CountsEveryMapInAPk3WhateverItsPath) {
    const auto map = [](const char* wall) { return file_of_bytes(udmf_using({wall}).bytes()); };
    const auto pack = pk3_of({{"maps/frostbite.wad", map("A")},
                              {"maps/secret/b.wad", map("B")},
                              {"mapinfo", "map frostbite {}"},
                              {"textures/a.png", png_file(20)},
                              {"textures/b.png", png_file(21)},
                              {"textures/c.png", png_file(22)}});
    EXPECT_THAT(pruned(pack, {}).prune.textures.names, ElementsAre("C"));
    const doom::Wad wad = pruned(pack, {}, Port::zdoom, small_game(), "out.wad").prune.file->wad;
    EXPECT_EQ(wad.find("MAPINFO")->text(), fmt::format("map {} {{}}", find_maps(wad).at(0).name()));
}

TEST(PrunePack, OverAFreeIwadAddsNothingOfIts) {
    const Pruned result =
        pruned(pack_for_original("FREE1", 20), WadBuilder().map_using("MAP01", {"T1"}), Port::boom,
               second_game(true));
    EXPECT_THAT(result.prune.findings, IsEmpty());
    EXPECT_THAT(result.prune.textures.names, ElementsAre("FREE1"));
    EXPECT_TRUE(lacks_no_patch(load_for(Port::boom, {second_game(false), result.prune.file->wad})));
}

TEST(PrunePack, ASecondListKeepsTheIndexesThatTheFirstNeeds) {
    const auto pack = WadBuilder()
                          .start_pnames(load_for(Port::boom, {small_game()}).pnames())
                          .list("TEXTURE2", {wall("IDLE", "Q"), wall("B", "R")})
                          .pnames()
                          .patches({{"Q", 20}, {"R", 21}});
    const Pruned result = pruned(pack.wad(), WadBuilder().map_using("MAP01", {"B"}), Port::boom);
    EXPECT_EQ(result.prune.file->wad.find("TEXTURE1"), nullptr);
    EXPECT_EQ(shown(result.set, "STONE"), 2);
    EXPECT_EQ(shown(result.set, "B"), 21);
    EXPECT_EQ(result.set.pnames().size(), 8U);
}

} // namespace
} // namespace mw::test
