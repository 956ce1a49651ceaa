#include "support/pack_folder.hpp"

#include "support/manual.hpp"

#include <nlohmann/json.hpp>

namespace mw::test {
namespace {

struct Check : testing::Test, PackFolder {
    Outcome check(const std::vector<WadBuilder>& packs, const std::string& target = "boom") const {
        Words arguments{"check", "--target", target};
        for (const WadBuilder& pack : packs) {
            arguments.push_back(fmt::format("{}.wad", arguments.size()));
            put(arguments.back(), pack);
        }
        return wadtex(arguments);
    }
};

Words objects_of(const Outcome& outcome, std::string_view rule) {
    Words objects;
    const nlohmann::json findings = outcome.json()["findings"];
    for (const auto& finding : findings)
        if (finding["rule"] == rule)
            objects.insert(objects.end(), finding["objects"].begin(), finding["objects"].end());
    return objects;
}

TEST_F(Check, SoundPackHasNoFindings) {
    EXPECT_THAT(check({pack_of("A", 20).flats({{"F", 1}})}).rules(), IsEmpty());
}

TEST_F(Check, KnowsEveryRuleOfItsManual) {
    folder.write("modwright.toml", grades_for_manual("wadtex"));
    const Outcome outcome = check({pack_of("A", 20)});
    EXPECT_THAT(outcome.rules(), ElementsAre("unknown-rule")) << outcome;
    EXPECT_THAT(outcome.out, HasSubstr("no-such-rule"));
}

TEST_F(Check, MendedFindingsLeaveTheBaseline) {
    put("a.wad", WadBuilder().textures({wall("AASHITTY", "P1"), wall("A", "GONE")}));
    put("b.wad", WadBuilder().flats({{"NUKAGE1", 1}}));
    for (const char* pack : {"b.wad", "a.wad"})
        wadtex({"check", pack, "--write-baseline", "known.json"});
    ASSERT_THAT(folder.read("known.json"),
                testing::AllOf(HasSubstr("missing-patch"), HasSubstr("texture-lost")));
    put("a.wad", pack_of("A", 20));
    wadtex({"check", "a.wad", "--write-baseline", "known.json"});
    EXPECT_THAT(folder.read("known.json"),
                testing::AllOf(Not(HasSubstr("missing-patch")), Not(HasSubstr("texture-lost")),
                               HasSubstr("b.wad")));
    put("b.wad", WadBuilder().flats({{"OTHER", 1}}));
    wadtex({"check", "b.wad", "--write-baseline", "known.json"});
    EXPECT_THAT(folder.read("known.json"), Not(HasSubstr("b.wad")));
}

TEST_F(Check, OnlyWaiversOfRulesThatItLookedForAreStale) {
    folder.write("modwright.toml",
                 "waive = [{rule = 'missing-patch'}, {rule = 'lump-clash'}, {rule = 'medusa'}]");
    EXPECT_THAT(check({pack_of("A", 20)}).rules(), ElementsAre("stale-waiver"));
}

TEST_F(Check, LaterListErasesTheEarlierOnesTextures) {
    const Outcome outcome = check({pack_of("A", 20), pack_of("B", 21)});
    EXPECT_THAT(objects_of(outcome, "texture-lost"), ElementsAre("texture:A"));
    EXPECT_EQ(outcome.status, 0);
    // ZDoom keeps both lists, but the shared patch name still bites.
    EXPECT_THAT(objects_of(check({pack_of("A", 20), pack_of("B", 21)}, "zdoom"), "wrong-patches"),
                ElementsAre("texture:A"));
}

TEST_F(Check, ForeignPnamesPutsWrongPatchesOnStockWalls) {
    const auto pack = WadBuilder()
                          .start_pnames({"P1", "Q", "P3", "P4", "P5", "P6"})
                          .list("TEXTURE2", {wall("A", "Q")})
                          .pnames()
                          .patches({{"Q", 20}});
    const Outcome outcome = check({pack});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(objects_of(outcome, "wrong-patches"), Contains("texture:STONE"));
    EXPECT_THAT(objects_of(outcome, "patch-index-out-of-range"), ElementsAre("texture:SW2WOOD"));
    EXPECT_THAT(check({pack}, "zdoom").rules(), IsEmpty());
}

TEST_F(Check, ListOfSkiesSaysWhatVanishesAndWhichMapsBreak) {
    put("base.wad", tiny_game().map_using("MAP01", {"STONE"}).map_using("MAP02", {"SKY3"}));
    const Outcome outcome =
        check({WadBuilder().textures({wall("AASHITTY", "P1"), wall("SKY3", "P2")})}, "vanilla");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(objects_of(outcome, "texture-lost"), testing::SizeIs(5));
    EXPECT_THAT(objects_of(outcome, "map-loses-textures"),
                ElementsAre("texture:STONE", "map:MAP01"));
    EXPECT_THAT(objects_of(outcome, "broken-switch"), Contains("texture:SW1WOOD"));
}

TEST_F(Check, MissingAndUnreadablePatches) {
    const auto pack = WadBuilder()
                          .textures(stock_with({wall("A", "GONE"), wall("B", "JUNK")}))
                          .text("JUNK", "no picture at all");
    const Outcome outcome = check({pack});
    EXPECT_THAT(objects_of(outcome, "missing-patch"), ElementsAre("texture:A", "patch:GONE"));
    EXPECT_THAT(objects_of(outcome, "unreadable-patch"), ElementsAre("texture:B", "patch:JUNK"));
}

TEST_F(Check, AnimationsAndSwitches) {
    EXPECT_THAT(check({WadBuilder().flats({{"NUKAGE1", 1}})}).rules(),
                ElementsAre("broken-animation"));
    EXPECT_THAT(check({WadBuilder().flats({{"NUKAGE3", 1}})}).rules(),
                ElementsAre("animation-spans-files"));
    EXPECT_THAT(objects_of(check({WadBuilder().animated({})}), "animation-lost"),
                ElementsAre("animation:NUKAGE1", "animation:FIREBLU1"));
    EXPECT_THAT(check({WadBuilder().switches({{"STONE", "GONE"}})}).rules(),
                Contains("broken-switch"));
}

TEST_F(Check, ARepeatedTxPictureMayBeAFrame) {
    const auto pack =
        WadBuilder()
            .patches({{"A1", 1}, {"A2", 2}, {"A2", 3}, {"A3", 4}}, "TX_START", "TX_END")
            .text("ANIMDEFS", "texture A1 range A3 tics 8");
    ASSERT_EXITS(check({pack}, "zdoom"), 0);
    EXPECT_THAT(objects_of(check({pack}), "extras-ignored"),
                ElementsAre("texture:A1", "texture:A2", "texture:A3"));
}

TEST_F(Check, VanillasLimitsHoldForVanillaOnly) {
    const auto pack = [](int width) {
        return WadBuilder()
            .textures(stock_with({{"BIG", width, 128, {{"Q"}, {"Q"}}}, wall("SHORT", "P1")}))
            .lump("Q", write_picture(plain_picture(20, width, 128)));
    };
    const Outcome fits = check({pack(512)}, "vanilla");
    EXPECT_THAT(fits.rules(), ElementsAre("patch-too-large", "medusa-risk", "tutti-frutti-risk"));
    EXPECT_THAT(objects_of(fits, "tutti-frutti-risk"), ElementsAre("texture:SHORT"));
    EXPECT_THAT(check({pack(513)}, "vanilla").rules(), Contains("texture-too-large"));
    EXPECT_THAT(check({pack(512)}).rules(), IsEmpty());
    EXPECT_THAT(check({WadBuilder().flats({{"F", 1}}, "FF_START", "FF_END")}, "vanilla").rules(),
                ElementsAre("flat-lost"));
}

TEST_F(Check, TuttiFruttiIsAWarningWhereAMapShowsIt) {
    std::string room =
        "thing { x = 32; y = 16; type = 1; }"
        "sector { heightceiling = 128; texturefloor = \"FLOOR\"; textureceiling = \"FLOOR\"; }"
        "vertex { x = 0; y = 0; } vertex { x = 32; y = 64; } vertex { x = 64; y = 0; }"
        "sidedef { sector = 0; texturemiddle = \"STONE\"; }";
    for (int line = 0; line < 3; ++line)
        room += fmt::format("linedef {{ v1 = {}; v2 = {}; sidefront = 0; }}", line, (line + 1) % 3);
    const auto map = WadBuilder().lump("MAP01").text("TEXTMAP", room).lump("ENDMAP");
    EXPECT_THAT(objects_of(check({map}, "vanilla"), "tutti-frutti"), Contains("texture:STONE"));
}

TEST_F(Check, DamagedFileIsAFindingAndTheRestIsChecked) {
    EXPECT_THAT(check({WadBuilder().text("TEXTURE1", "junk"), WadBuilder().flats({{"NUKAGE1", 1}})})
                    .rules(),
                ElementsAre("unreadable-file", "broken-animation"));
}

struct Prune : testing::Test, PackFolder {
    // Frames A1 to A3, of which A2 is half of a switch, and as many flats.
    static WadBuilder big_pack() {
        return WadBuilder()
            .textures(
                stock_with({wall("STONE", "R"), wall("A1", "P1"), wall("A2", "Q"), wall("A3", "P3"),
                            wall("OTHER", "R"), wall("HALF", "P4"), wall("MYSKY", "P5")}))
            .patches({{"Q", 20}, {"R", 21}})
            .flats({{"F1", 31}, {"F2", 32}, {"F3", 33}, {"G", 34}})
            .animated({{Surface::wall, "A1", "A3"}, {Surface::flat, "F1", "F3"}})
            .switches({{"HALF", "A2"}})
            .text("CREDITS", "kept");
    }
    Outcome prune(const WadBuilder& maps, const WadBuilder& pack = big_pack()) const {
        put("pack.wad", pack);
        put("maps/a.wad", maps);
        return wadtex({"prune", "pack.wad", "--maps", "maps", "-o", "out.wad"});
    }
};

TEST_F(Prune, KeepsWholeAnimationsAndNothingElse) {
    ASSERT_EXITS(prune(WadBuilder().map_using("MAP01", {"A2"}, {"F2"})), 0);
    const auto set = load();
    EXPECT_THAT(frames_shown(set, "A1", 4), ElementsAre(1, 20, 3, 1));
    EXPECT_THAT(frames_shown(set, "F1", 3, Surface::flat), ElementsAre(31, 32, 33));
    EXPECT_EQ(set.texture("OTHER"), nullptr);
    EXPECT_EQ(set.flat("G"), nullptr);
    EXPECT_EQ(colour_of(set, "STONE"), 2);
    EXPECT_EQ(wad().find("R"), nullptr);
    EXPECT_NE(wad().find("CREDITS"), nullptr);
}

TEST_F(Prune, KeepsTheOtherHalfOfASwitchThatIsAFrame) {
    ASSERT_EXITS(prune(WadBuilder().map_using("MAP01", {"A1"})), 0);
    EXPECT_EQ(colour_of(load(), "HALF"), 4);
}

TEST_F(Prune, KeepsASkyThatOnlyMapInfoNamesAndWhatUdmfUses) {
    ASSERT_EXITS(prune(WadBuilder()
                           .text("UMAPINFO", "map MAP01 { skytexture = \"mysky\" }")
                           .lump("MAP01")
                           .text("TEXTMAP", "sidedef { texturebottom = \"OTHER\"; }")
                           .lump("ENDMAP")),
                 0);
    const auto set = load();
    EXPECT_EQ(colour_of(set, "MYSKY"), 5);
    EXPECT_EQ(colour_of(set, "OTHER"), 21);
    EXPECT_THAT(set.animations(), IsEmpty());
    EXPECT_THAT(set.switches(), IsEmpty());
}

TEST_F(Prune, CutsZdoomTextures) {
    const auto pack = WadBuilder()
                          .text("TEXTURES", "texture A, 8, 8 { patch Q, 0, 0 }\n"
                                            "texture B, 8, 8 { patch R, 0, 0 }")
                          .patches({{"Q", 20}, {"R", 21}})
                          .patches({{"C", 22}, {"D", 23}}, "TX_START", "TX_END");
    ASSERT_EXITS(prune(WadBuilder().map_using("MAP01", {"A"}, {"C"}), pack), 0);
    const auto set = load("out.wad", Port::zdoom);
    EXPECT_EQ(set.textures().size(), stock_walls().size() + 2);
    EXPECT_EQ(colour_of(set, "A"), 20);
    EXPECT_EQ(colour_of(set, "C", Surface::flat), 22);
}

TEST_F(Prune, KeepsPatchesThatTheMapsOwnListPlaces) {
    const auto maps =
        WadBuilder().textures(stock_with({wall("MINE", "Q")})).map_using("MAP01", {"STONE"});
    ASSERT_EXITS(prune(maps, WadBuilder().patches({{"Q", 20}, {"R", 21}})), 0);
    EXPECT_NE(wad().find("Q"), nullptr);
    EXPECT_EQ(wad().find("R"), nullptr);
}

TEST_F(Prune, RefusesToLeaveNothing) {
    EXPECT_THAT(prune(WadBuilder().text("README", "x")).err, HasSubstr("no map was found"));
}

struct Browse : testing::Test, PackFolder {};

TEST_F(Browse, ListAndSheetShowWhatAPackAdds) {
    put("a.wad", pack_of("A", 20).flats({{"FLOOR", 21}}));
    const nlohmann::json list = wadtex({"list", "a.wad"}).json();
    EXPECT_EQ(list["target"], "mbf21");
    ASSERT_EQ(list["textures"].size(), 1);
    EXPECT_EQ(list["textures"][0]["patches"][0]["name"], "PATCH");
    EXPECT_EQ(list["flats"][0]["replaces_stock"], true);

    ASSERT_EXITS(wadtex({"sheet", "a.wad", "-o", "sheet.png"}), 0);
    const PngImage sheet = read_png(read_file(folder / "sheet.png"));
    EXPECT_EQ(std::ranges::count(sheet.indices, 20), 8 * 8);
    EXPECT_EQ(std::ranges::count(sheet.indices, 21), 64 * 64);
}

TEST_F(Browse, DiffGoesByPixels) {
    put("a.wad", pack_of("A", 20));
    put("same.wad", WadBuilder().textures(stock_with({wall("A", "Q")})).patches({{"Q", 20}}));
    put("other.wad", pack_of("A", 21).flats({{"F", 1}}));
    ASSERT_EXITS(wadtex({"diff", "a.wad", "same.wad"}), 0);
    const Outcome outcome = wadtex({"diff", "a.wad", "other.wad"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.json()["changed"], Words{"texture:A"});
    EXPECT_EQ(outcome.json()["added"], Words{"flat:F"});
}

TEST_F(Browse, DiffsPageShowsAnimationsAndPalettes) {
    put("a.wad", WadBuilder().animated({{Surface::wall, "FIREBLU1", "FIREBLU2", 8}}));
    put("b.wad", WadBuilder()
                     .animated({{Surface::wall, "FIREBLU1", "FIREBLU2", 4}})
                     .lump("PLAYPAL", write_rgb_palette(index_greys())));
    ASSERT_EXITS(wadtex({"diff", "a.wad", "b.wad", "--report", "page.html"}), 1);
    const std::string page = folder.read("page.html");
    EXPECT_THAT(page, HasSubstr("<figcaption>old FIREBLU2, 8 tics"));
    EXPECT_THAT(page, HasSubstr("<figcaption>new FIREBLU1, 4 tics"));
    EXPECT_THAT(page.substr(page.rfind("palette PLAYPAL: changed")), HasSubstr("<figcaption>new<"));
}

TEST_F(Check, TheSummarySuitsOnePack) {
    put("a.wad", pack_of("A", 20));
    EXPECT_THAT(bare({"check", "a.wad", "--base", base}).out,
                HasSubstr("checked 1 pack, loaded as 8 textures"));
}

} // namespace
} // namespace mw::test
