#include "packs/merge/merge.hpp"

#include "doom/scripts.hpp"
#include "games.hpp"

namespace mw::test {
namespace {

using doom::OnClash;
using doom::PackForm;

doom::Merge merged(const std::vector<doom::Wad>& packs, PackForm form = PackForm::wad,
                   OnClash policy = OnClash::stop, Port port = Port::zdoom,
                   const doom::Wad& base = small_game()) {
    return merge_packs({&base, 1}, packs, target_of(port), {"out", form, policy});
}

doom::TextureSet result_of(const doom::Merge& merge, Port port = Port::zdoom,
                           const doom::Wad& base = small_game()) {
    EXPECT_TRUE(merge.file) << testing::PrintToString(rules_of(merge.findings));
    return load_for(port, {base, merge.file.value().wad});
}

Words texts_named(const doom::Merge& merge, LumpName name) {
    Words texts;
    for (const doom::Lump& lump : merge.file.value().wad.lumps())
        if (lump.name == name && lump.section == doom::Section::global)
            texts.emplace_back(lump.text());
    return texts;
}

WadBuilder tx(const WadBuilder::Colours& colours) {
    return WadBuilder().patches(colours, "TX_START", "TX_END");
}

struct MergeToEachForm : testing::TestWithParam<PackForm> {};
INSTANTIATE_TEST_SUITE_P(Forms, MergeToEachForm, testing::Values(PackForm::wad, PackForm::pk3));

TEST_P(MergeToEachForm, LongAndIncludedDefinitionsFollowARenamedPatch) {
    const auto pack = [](const std::string& name, int colour) {
        return WadBuilder()
            .text("TEXTURES", definition(name + "_brick_wall", "BRICK") + "#include \"MORE\"")
            .text("MORE", definition(name, "BRICK", "Flat"))
            .patches({{"BRICK", colour}})
            .wad();
    };
    const auto set = result_of(merged({pack("mossy", 20), pack("ruddy", 21)}, GetParam()));
    EXPECT_EQ(shown(set, "mossy_brick_wall"), 20);
    EXPECT_EQ(shown(set, "ruddy_brick_wall"), 21);
    EXPECT_EQ(shown(set, "mossy", Surface::flat), 20);
    EXPECT_EQ(shown(set, "ruddy", Surface::flat), 21);
}

TEST_P(MergeToEachForm, ATextureMayBeMadeOfItsOwnName) {
    const auto scaled =
        tx({{"MOSSY", 20}}).text("TEXTURES", "Texture MOSSY, 8, 8 { XScale 2 Patch MOSSY, 0, 0 }");
    const auto set = result_of(merged({scaled.wad(), pack_of("B", 21).wad()}, GetParam()));
    EXPECT_EQ(shown(set, "MOSSY"), 20);
    EXPECT_EQ(set.picture(Surface::wall, "MOSSY")->width, 4);
}

TEST_P(MergeToEachForm, APatchThatAnotherPacksPictureWouldOutrankGetsACopy) {
    const auto a = tx({{"STEP", 20}})
                       .text("TEXTURES", definition("A", "STEP") + definition("INNER", "STEP") +
                                             definition("OUTER", "INNER"));
    const auto b = pk3_of({{"patches/step.png", png_file(21)},
                           {"patches/inner.png", png_file(22)},
                           {"textures.txt", definition("B", "STEP")}});
    const auto set = result_of(merged({a.wad(), b}, GetParam()));
    EXPECT_EQ(shown(set, "A"), 20);
    EXPECT_EQ(shown(set, "OUTER"), 20);
    EXPECT_EQ(shown(set, "B"), 21);
}

TEST_P(MergeToEachForm, WhatMapsAndDefinitionsNameByPathStillShows) {
    const auto pack =
        pk3_of({{"art/moss rock.png", png_file(20)},
                {"patches/brick_red1.png", png_file(21)},
                {"patches/brick_red2.png", png_file(22)},
                {"textures.txt", definition("A", "patches/brick_red1.png")},
                {"maps/MAP07.wad", file_of_bytes(udmf_using({"art/moss rock.png"}).bytes())}});
    const doom::Merge merge = merged({pack}, GetParam());
    const auto set = result_of(merge);
    EXPECT_THAT(merge.findings, IsEmpty());
    EXPECT_EQ(shown(set, "A"), 21);
    EXPECT_EQ(shown(set, "BRICK_RE"), 22);
    const doom::MapLumps map = find_maps(merge.file->wad).at(0);
    EXPECT_EQ(map.name(), LumpName("MAP07"));
    doom::UsedNames used;
    collect_names(map, used);
    EXPECT_EQ(shown(set, used.walls.begin()->text()), 20);
}

TEST_P(MergeToEachForm, FramesKeepTheirOrderHoweverTheirNamesSort) {
    const auto a = WadBuilder()
                       .text("ANIMDEFS", "flat GOOA range GOOZ tics 8")
                       .flats({{"GOOA", 20}, {"BUBBLE", 21}, {"GOOZ", 22}, {"GOOM", 23}});
    const auto b = pk3_of({{"textures/drip1.png", png_file(30)},
                           {"textures/drip3.png", png_file(31)},
                           {"animdefs", "texture DRIP1 range DRIP3 tics 8"}});
    const auto set =
        result_of(merged({a.wad(), b, pk3_of({{"textures/drip2.png", png_file(32)}})}, GetParam()));
    EXPECT_THAT(frames_shown(set, "GOOA", 4, Surface::flat), ElementsAre(20, 21, 22, 20));
    for (const auto& [name, count] : {std::pair("DRIP1", 2U), {"GOOA", 3U}})
        for (const doom::AnimdefsFile& file : set.animdefs_files())
            for (const doom::AnimdefsEntry& entry : file.entries)
                if (entry.name == name) {
                    EXPECT_EQ(frames_in(set, entry).size(), count);
                }
}

TEST_P(MergeToEachForm, IncludesOfOnePathAreKeptApart) {
    const auto pack = [](const std::string& actor) {
        return pk3_of({{"decorate.txt", "#include \"actors/lamp.txt\""},
                       {"actors/lamp.txt", "actor " + actor}});
    };
    const doom::Merge merge = merged({pack("A"), pack("B")}, GetParam());
    ASSERT_THAT(merge.findings, IsEmpty());
    Words actors;
    for (const doom::Lump& lump : merge.file->wad.lumps())
        if (lump.name == "DECORATE")
            for (const doom::Lump* script : with_includes({&merge.file->wad, 1}, lump))
                if (script != &lump)
                    actors.emplace_back(script->text());
    EXPECT_THAT(actors, ElementsAre("actor A", "actor B"));
}

TEST(MergePacks, AnOverrideClashesWithAFlatButAWallDoesNot) {
    const auto flat = WadBuilder().flats({{"GOO", 21}}).wad();
    EXPECT_THAT(rules_of(merged({tx({{"GOO", 20}}).wad(), flat}).findings),
                ElementsAre("flat-clash"));
    EXPECT_EQ(
        shown(result_of(merged({tx({{"GOO", 20}}).wad(), flat}, PackForm::wad, OnClash::last)),
              "GOO", Surface::flat),
        21);
    const doom::Merge renamed =
        merged({flat, tx({{"GOO", 20}}).wad()}, PackForm::wad, OnClash::rename);
    EXPECT_EQ(shown(result_of(renamed), "GOO", Surface::flat), 21);
    EXPECT_EQ(shown(result_of(renamed), renamed.renamed.at(0).to.text(), Surface::flat), 20);

    const auto set = result_of(merged(
        {WadBuilder().text("TEXTURES", definition("GOO", "P3", "WallTexture")).wad(), flat}));
    EXPECT_EQ(shown(set, "GOO"), 3);
    EXPECT_EQ(shown(set, "GOO", Surface::flat), 21);
}

TEST(MergePacks, ScriptsThatAddUpAreJoinedOrKeptSideBySide) {
    const auto pack = [](const std::string& word) {
        return WadBuilder()
            .text("GLDEFS", word + " // no line end")
            .text("ZSCRIPT", "version " + word)
            .text("SNDINFO", "same")
            .wad();
    };
    const doom::Merge merge = merged({pack("a"), pack("b")}, PackForm::wad, OnClash::rename);
    EXPECT_THAT(merge.findings, IsEmpty());
    EXPECT_THAT(texts_named(merge, "GLDEFS"), ElementsAre("a // no line end\nb // no line end"));
    EXPECT_THAT(texts_named(merge, "ZSCRIPT"), ElementsAre("version a", "version b"));
    EXPECT_THAT(texts_named(merge, "SNDINFO"), ElementsAre("same"));
    EXPECT_THAT(texts_named(merged({pack("a"), pack("b")}, PackForm::pk3), "ZSCRIPT"),
                ElementsAre("version a", "version b"));
}

TEST(MergePacks, MapInfoStaysInForceOrTheMergeSaysSo) {
    const auto with = [](LumpName lump, const std::string& text) {
        return WadBuilder().text(lump, text).wad();
    };
    EXPECT_THAT(texts_named(merged({with("MAPINFO", "map A {}"), with("ZMAPINFO", "map B {}")}),
                            "ZMAPINFO"),
                testing::UnorderedElementsAre("map A {}", "map B {}"));
    const doom::Merge old_syntax = merged({with("MAPINFO", "map A"), with("ZMAPINFO", "map B {}")});
    EXPECT_THAT(texts_named(old_syntax, "MAPINFO"), ElementsAre("map A", "map B {}"));
    EXPECT_THAT(texts_named(old_syntax, "ZMAPINFO"), IsEmpty());
    const doom::Merge silenced =
        merged({with("UMAPINFO", "map A {}"), with("ZMAPINFO", "map B {}")});
    EXPECT_THAT(rules_of(silenced.findings), ElementsAre("map-info-silenced"));
    EXPECT_FALSE(silenced.file);
}

TEST(MergePacks, TheAnimationThatLosesIsTakenOutOfAnimdefs) {
    const auto pack = [](int tics) {
        return tx({{"A", 20}, {"B", 21}})
            .text("ANIMDEFS", fmt::format("texture A pic A tics {0} pic B tics {0}", tics))
            .wad();
    };
    EXPECT_THAT(rules_of(merged({pack(4), pack(9)}).findings), ElementsAre("animation-clash"));
    EXPECT_THAT(
        texts_named(merged({pack(4), pack(9)}, PackForm::wad, OnClash::first), "ANIMDEFS").at(0),
        Not(HasSubstr("9")));
}

TEST(MergePacks, EachFormSaysWhatItCannotHoldAndSortsTheRest) {
    const doom::Merge wad = merged({pk3_of({{"models/lamp.md3", "IDP3"},
                                            {"sounds/lamp/hum.wav", "RIFF"},
                                            {"sndinfo", "hum \"sounds/lamp/hum.wav\""}})});
    ASSERT_THAT(rules_of(wad.findings), ElementsAre("files-not-held"));
    EXPECT_THAT(objects_of(wad.findings[0]), ElementsAre("file:models/lamp.md3"));
    EXPECT_THAT(texts_named(wad, "SNDINFO"), ElementsAre("hum \"HUM\""));

    const auto lumps = WadBuilder()
                           .text("DSHUM", std::string("RIFF\4\0\0\0WAVE", 12))
                           .text("TUNE", std::string("MThd\0\0\0\6", 8))
                           .text("TITLE", patch_file(3))
                           .text("A/B", "x");
    const doom::Merge pk3 = merged({lumps.wad()}, PackForm::pk3);
    for (const char* path : {"sounds/DSHUM.wav", "music/TUNE.mid", "graphics/TITLE.lmp"})
        EXPECT_NE(pk3.file->wad.find_path(path), nullptr) << path;
    EXPECT_THAT(pk3.file->left_out, ElementsAre("A/B"));
}

TEST(MergePacks, PicturesAreConvertedToTheWinningPalette) {
    Palette reversed = distinct_palette();
    std::ranges::reverse(reversed);
    const auto a = pack_of("A", 20).lump("PLAYPAL", write_rgb_palette(reversed)).wad();
    const auto b = pack_of("B", 21).flats({{"F", 22}}).wad();
    EXPECT_THAT(merged({a, WadBuilder().map_using("MAP01", {"A"}).wad()}).findings, IsEmpty());
    EXPECT_THAT(rules_of(merged({a, b}).findings), ElementsAre("palette-clash"));
    for (const OnClash policy : {OnClash::first, OnClash::last}) {
        const auto set = result_of(merged({a, b}, PackForm::wad, policy, Port::boom), Port::boom);
        EXPECT_EQ(set.palette()[shown(set, "A")], reversed[20]);
        EXPECT_EQ(set.palette()[shown(set, "B")], distinct_palette()[21]);
        EXPECT_EQ(set.palette()[shown(set, "F", Surface::flat)], distinct_palette()[22]);
    }
}

TEST(MergePacks, OverAFreeIwadTheOriginalsPacksStillStartOnTheOriginal) {
    const doom::Wad free = second_game(true);
    const auto second_list = WadBuilder()
                                 .start_pnames(original_patches())
                                 .list("TEXTURE2", {wall("C", "R")})
                                 .pnames()
                                 .patches({{"R", 22}})
                                 .wad();
    for (const auto& packs :
         {std::vector{pack_for_original("A", 20), pack_for_original("B", 21), second_list},
          {second_list}}) {
        const doom::Merge merge = merged(packs, PackForm::wad, OnClash::stop, Port::boom, free);
        EXPECT_THAT(merge.findings, IsEmpty());
        const auto set = result_of(merge, Port::boom, second_game(false));
        EXPECT_TRUE(lacks_no_patch(set));
        EXPECT_EQ(shown(set, "C"), 22);
        EXPECT_EQ(set.texture("FREE1"), nullptr);
    }
}

TEST(MergePacks, ANoteSaysWhenTheResultNeedsTheFreeIwad) {
    const doom::Wad free = second_game(true);
    const auto maps = WadBuilder().map_using("MAP01", {"FREE2"}).wad();
    const doom::Merge merge =
        merged({pack_for_original("A", 20), maps}, PackForm::wad, OnClash::stop, Port::boom, free);
    ASSERT_THAT(rules_of(merge.findings), ElementsAre("needs-free-iwad"));
    EXPECT_THAT(objects_of(merge.findings[0]), ElementsAre("texture:FREE2"));
}

TEST(MergePacks, AStockAnimationGivesWayToAPacksOrder) {
    std::vector<TextureDef> walls = stock_walls();
    std::swap(walls[3], walls[4]);
    const auto pack =
        WadBuilder().textures(walls).animated({{Surface::wall, "FIREBLU2", "FIREBLU1"}});
    EXPECT_THAT(rules_of(merged({pack.wad()}, PackForm::wad, OnClash::stop, Port::boom).findings),
                Contains("animation-dropped"));
}

} // namespace
} // namespace mw::test
