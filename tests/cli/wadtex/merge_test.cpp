#include "support/pack_folder.hpp"

#include "doom/map_textures.hpp"
#include "support/property.hpp"

#include <nlohmann/json.hpp>

namespace mw::test {
namespace {

struct Merge : testing::Test, PackFolder {};

LumpName new_name(const Outcome& outcome, std::string_view kind, LumpName old,
                  std::string_view pack = "b.wad") {
    const nlohmann::json rows = outcome.json()["renamed"];
    for (const auto& row : rows)
        if (row["kind"] == kind && row["from"] == old.text() && row["pack"] == pack)
            return LumpName(row["to"].get<std::string>());
    return old;
}

TEST_F(Merge, PacksThatShareAPatchNameBothKeepTheirLook) {
    ASSERT_EXITS(merge(pack_of("A", 20), pack_of("B", 21)), 0);
    const auto set = load();
    EXPECT_EQ(colour_of(set, "A"), 20);
    EXPECT_EQ(colour_of(set, "B"), 21);
    EXPECT_EQ(colour_of(set, "STONE"), 2);
    EXPECT_EQ(set.textures()[0].name(), LumpName("AASHITTY"));
    EXPECT_THAT(std::vector(set.pnames().begin(), set.pnames().begin() + 7),
                testing::ElementsAreArray(load("base.wad").pnames()));
    EXPECT_EQ(wad().find("P2"), nullptr);
}

TEST_F(Merge, Texture2IsReadThroughItsOwnPnamesAndStaysWhereItWas) {
    const auto second =
        WadBuilder().list("TEXTURE2", {wall("B", "Q")}).pnames().patches({{"Q", 21}});
    ASSERT_EXITS(merge(pack_of("A", 20), second), 0);
    EXPECT_EQ(colour_of(load(), "B"), 21);
    EXPECT_EQ(colour_of(load(), "STONE"), 2);
    EXPECT_EQ(load().texture("B")->kind, doom::TextureKind::texture2);
}

TEST_F(Merge, ListWithoutPnamesGoesByTheNearestEarlierOne) {
    const auto first =
        WadBuilder().textures({wall("AA", "Q"), wall("A", "R")}).patches({{"Q", 20}, {"R", 21}});
    ASSERT_EXITS(merge(first, WadBuilder().list("TEXTURE2", {wall("B", "Q")})), 0);
    EXPECT_EQ(colour_of(load(), "B"), 20);

    // This one repeats the stock list, by the base's indexes.
    ASSERT_EXITS(merge(first, WadBuilder().list("TEXTURE1", stock_with({wall("B", "P2")}))), 0);
    EXPECT_EQ(colour_of(load(), "B"), 2);
}

TEST_F(Merge, OverrideGoesInPlaceAndOnlyTheFirstRecordCounts) {
    const auto skies = WadBuilder()
                           .list("TEXTURE1", {wall("AASHITTY", "P1"), wall("SKY3", "Q")})
                           .list("TEXTURE2", {wall("SKY3", "R")})
                           .pnames()
                           .patches({{"Q", 20}, {"R", 21}});
    EXPECT_THAT(merge(skies, WadBuilder().textures(stock_walls())).rules(),
                ElementsAre("hidden-texture"));
    EXPECT_EQ(names_of(load()), names_of(load("base.wad")));
    EXPECT_EQ(colour_of(load(), "SKY3"), 20);
}

TEST_F(Merge, ReplacedStockPatchDoesNotReachAnotherPacksTexture) {
    ASSERT_EXITS(merge(WadBuilder().patches({{"P2", 20}}),
                       WadBuilder().textures(stock_with({wall("B", "P2")}))),
                 0);
    EXPECT_EQ(colour_of(load(), "STONE"), 20);
    EXPECT_EQ(colour_of(load(), "B"), 2);
}

TEST_F(Merge, PatchNamedLikeAFlatIsRenamedForVanilla) {
    ASSERT_EXITS(
        merge(pack_of("A", 20), WadBuilder().flats({{"PATCH", 21}}), {"--target", "vanilla"}), 0);
    const auto set = load("out.wad", Port::vanilla);
    EXPECT_EQ(colour_of(set, "A"), 20);
    EXPECT_EQ(colour_of(set, "PATCH", Surface::flat), 21);
}

TEST_F(Merge, VerificationStopsAResultThatTheTargetWouldMisdraw) {
    const Outcome outcome =
        merge(pack_of("A", 20), WadBuilder().flats({{"P2", 21}}), {"--target", "vanilla"});
    EXPECT_THAT(outcome.rules(), ElementsAre("look-not-kept"));
    EXPECT_FALSE(exists(folder / "out.wad"));
}

TEST_F(Merge, EqualLooksFoldHoweverTheyAreMade) {
    const auto twin =
        WadBuilder().textures(stock_with({{"A", 8, 8, {{"Q"}, {"Q"}}}})).patches({{"Q", 20}});
    ASSERT_EXITS(merge(pack_of("A", 20), twin), 0);
    EXPECT_EQ(load().textures().size(), stock_walls().size() + 1);
}

TEST_F(Merge, ClashesAreAllListedAndNothingIsWritten) {
    const Outcome outcome =
        merge(pack_of("<A>", 20).flats({{"F", 30}}).text("CREDITS", "a"),
              pack_of("<A>", 21).flats({{"F", 31}}).text("CREDITS", "b"), {"--report", "r.html"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.rules(), ElementsAre("texture-clash", "flat-clash", "lump-clash"));
    EXPECT_FALSE(exists(folder / "out.wad"));
    EXPECT_THAT(folder.read("r.html"), HasSubstr("b.wad, 8x8"));
    EXPECT_THAT(folder.read("r.html"), Not(HasSubstr("<A>")));
}

TEST_F(Merge, ThePageReplacesNoneWrittenByHand) {
    folder.write("r.html", "<p>Mine");
    EXPECT_EQ(merge(pack_of("A", 20), pack_of("B", 21), {"--report", "r.html"}).status, 2);
    EXPECT_EQ(folder.read("r.html"), "<p>Mine");
    EXPECT_FALSE(exists(folder / "out.wad"));
}

TEST_F(Merge, FirstAndLastSettleAClash) {
    ASSERT_EXITS(merge(pack_of("STONE", 20), pack_of("STONE", 21), {"--on-clash", "first"}), 0);
    EXPECT_EQ(colour_of(load(), "STONE"), 20);
    ASSERT_EXITS(merge(pack_of("STONE", 20), pack_of("STONE", 21), {"--on-clash", "last"}), 0);
    EXPECT_EQ(colour_of(load(), "STONE"), 21);
}

TEST_F(Merge, RenameTakesAlongAnimationsSwitchesAndMaps) {
    const auto pack = [](int colour) {
        return WadBuilder()
            .textures(stock_with({wall("FIREBLU2", "Q"), wall("SW1WOOD", "Q")}))
            .patches({{"Q", colour}})
            .flats({{"F", colour}});
    };
    put("maps.wad", WadBuilder().map_using("MAP02", {"fireblu1", "STONE"}, {"F"}));
    const Outcome outcome =
        merge(pack(20).map_using("MAP01", {"FIREBLU1"}), pack(21).text("UMAPINFO", "sky = SW1WOOD"),
              {"--on-clash", "rename", "--maps", "maps.wad"});
    ASSERT_EXITS(outcome, 0);
    const auto set = load();
    const LumpName fire = new_name(outcome, "texture", "FIREBLU1");
    const LumpName off = new_name(outcome, "texture", "SW1WOOD");
    EXPECT_THAT(frames_shown(set, "FIREBLU1", 2), ElementsAre(4, 20));
    EXPECT_THAT(frames_shown(set, fire, 2), ElementsAre(4, 21));
    EXPECT_THAT(set.switches(),
                Contains(doom::Switch{off, new_name(outcome, "texture", "SW2WOOD"), 2}));

    const doom::Wad out = wad();
    std::array<doom::UsedNames, 2> used;
    for (const doom::MapLumps& map : find_maps(out))
        collect_names(map, used[map.name() == "MAP02" ? 1 : 0]);
    EXPECT_EQ(used[0].walls, doom::NameSet{"FIREBLU1"});
    EXPECT_EQ(used[1].walls, (doom::NameSet{fire, "STONE"}));
    EXPECT_EQ(colour_of(set, *used[1].flats.begin(), Surface::flat), 21);
    EXPECT_EQ(out.find("UMAPINFO")->text(), fmt::format("sky = {}", off));
}

TEST_F(Merge, MapFilesWithOneMapNameClashUnderTheirOwnNames) {
    put("x.wad", WadBuilder().map_using("MAP01", {"A"}));
    put("y.wad", WadBuilder().map_using("MAP01", {"B"}));
    for (const Words& maps : {Words{"--maps", "x.wad", "--maps", "y.wad"},
                              Words{"--maps", "a.wad=x.wad", "--maps", "b.wad=y.wad"}}) {
        const Outcome outcome = merge(pack_of("A", 20), pack_of("B", 21), maps);
        EXPECT_THAT(outcome.rules(), ElementsAre("lump-clash"));
        EXPECT_THAT(outcome.out, HasSubstr("MAP01 is different in x.wad and y.wad"));
        EXPECT_EQ(outcome.json()["findings"][0]["file"], "y.wad");
    }
    for (const auto& [policy, texture] : {std::pair("first", "A"), {"last", "B"}}) {
        ASSERT_EXITS(merge(pack_of("A", 20), pack_of("B", 21),
                           {"--maps", "x.wad", "--maps", "y.wad", "--on-clash", policy}),
                     0);
        const doom::Wad out = wad();
        doom::UsedNames used;
        for (const doom::MapLumps& map : find_maps(out))
            collect_names(map, used);
        EXPECT_EQ(used.walls, doom::NameSet{texture});
    }
    EXPECT_THAT(
        merge(pack_of("A", 20).map_using("MAP01", {"STONE"}), pack_of("B", 21), {"--maps", "x.wad"})
            .out,
        HasSubstr("MAP01 is different in a.wad and x.wad"));
}

TEST_F(Merge, TakesMapsFromAFolderOrAWildcard) {
    put("maps/1.wad", WadBuilder().map_using("MAP01", {"A"}));
    put("maps/2.WAD", WadBuilder().map_using("MAP02", {"B"}));
    put("maps/music.wad", WadBuilder().text("D_RUNNIN", "track"));
    for (const char* maps : {"maps", "maps/*.wad", "b.wad=maps", "b.wad=maps/?.wad", "."}) {
        ASSERT_EXITS(merge(pack_of("A", 20), pack_of("B", 21), {"--maps", maps}), 0);
        EXPECT_EQ(find_maps(wad()).size(), 2U) << maps;
    }
    for (const char* maps : {"maps/m*.wad", "maps/none*.wad", "out.wad"})
        ASSERT_EXITS(merge(pack_of("A", 20), pack_of("B", 21), {"--maps", maps}), 2);
}

TEST_F(Merge, MapFilesAmongThePacksFollowNewNames) {
    put("1.wad", WadBuilder().map_using("MAP01", {"A"}));
    put("2.wad", WadBuilder().map_using("MAP02", {"A"}).text("D_RUNNIN", "track"));
    const Outcome outcome = merge(pack_of("A", 20), pack_of("A", 21),
                                  {"--on-clash", "rename", "--maps", "1.wad", "2.wad"});
    ASSERT_EXITS(outcome, 0);
    const doom::Wad out = wad();
    EXPECT_EQ(find_maps(out).size(), 2U);
    doom::UsedNames used;
    for (const doom::MapLumps& map : find_maps(out))
        collect_names(map, used);
    EXPECT_EQ(used.walls, doom::NameSet{new_name(outcome, "texture", "A")});
    EXPECT_NE(out.find("D_RUNNIN"), nullptr);
}

TEST_F(Merge, FramesInsertedInAStockRangeStayThere) {
    std::vector<TextureDef> walls = stock_walls();
    walls.insert(walls.begin() + 4, wall("BETWEEN", "Q"));
    ASSERT_EXITS(merge(pack_of("A", 20), WadBuilder().textures(walls).patches({{"Q", 21}})), 0);
    EXPECT_THAT(frames_shown(load(), "FIREBLU1", 4), ElementsAre(4, 21, 5, 4));
}

TEST_F(Merge, RangeEndsAtTheFirstOfARepeatedNameAndKeepsRepeatsWithin) {
    std::vector<TextureDef> walls = stock_walls();
    walls.insert(walls.end(), {wall("A1", "P1"), wall("A1", "P2"), wall("A3", "P3"),
                               wall("STILL", "P4"), wall("A3", "P5")});
    const auto pack = WadBuilder().textures(walls).animated({{Surface::wall, "A1", "A3"}});
    ASSERT_EXITS(merge(pack_of("B", 20), pack), 0);
    EXPECT_THAT(frames_shown(load(), "A1", 4), ElementsAre(1, 2, 3, 1));
    EXPECT_THAT(frames_shown(load(), "STILL", 2), ElementsAre(4, 4));
}

TEST_F(Merge, TablesAddUpAndKeepTheStockEntries) {
    const auto a = WadBuilder().flats({{"A2", 21}}).switches({{"STONE", "SKY3"}});
    const auto b = WadBuilder()
                       .flats({{"A1", 20}, {"A2", 21}, {"A3", 22}})
                       .animated({{Surface::flat, "A1", "A3"}});
    EXPECT_THAT(merge(a, b).rules(), ElementsAre("becomes-animated"));
    const auto set = load();
    EXPECT_THAT(frames_shown(set, "A1", 3, Surface::flat), ElementsAre(20, 21, 22));
    EXPECT_THAT(frames_shown(set, "NUKAGE1", 3, Surface::flat), ElementsAre(12, 13, 14));
    EXPECT_EQ(set.switches().size(), doom::stock_switches().size() + 1);
    EXPECT_EQ(wad().find("TEXTURE1"), nullptr);
}

TEST_F(Merge, DifferentSpeedsAndPartnersClash) {
    const auto pack = [](int tics, LumpName partner) {
        return WadBuilder()
            .animated({{Surface::wall, "FIREBLU1", "FIREBLU2", tics}})
            .switches({{"STONE", partner}});
    };
    EXPECT_THAT(merge(pack(4, "SKY3"), pack(16, "SW2WOOD")).rules(),
                ElementsAre("switch-clash", "animation-clash"));
}

TEST_F(Merge, FlagsOffsetsAndStrifesLayoutSurvive) {
    const TextureDef def{"A", 8, 8, {{"P2", 0, -8}}, {0x8000, 16, 4}};
    const auto strife =
        WadBuilder().list("TEXTURE1", stock_with({def}), doom::ListLayout::strife).pnames();
    ASSERT_EXITS(merge(strife, WadBuilder().flats({{"F", 20}})), 0);
    EXPECT_EQ(load().texture("A")->def, def);
    EXPECT_EQ(load().layout(), doom::ListLayout::strife);
}

TEST_F(Merge, ZdoomTexturesSurviveAndFollowRenamedPatches) {
    const auto pack = [](LumpName name, int colour) {
        return WadBuilder()
            .text("TEXTURES", fmt::format("texture {}, 8, 8 {{ patch \"q\", 0, 0 }}", name))
            .patches({{"Q", colour}})
            .patches({{"TX", colour + 10}}, "TX_START", "TX_END");
    };
    EXPECT_THAT(merge(pack("A", 20), pack("B", 21)).rules(), ElementsAre("texture-clash"));
    const Outcome outcome = merge(pack("A", 20), pack("B", 21), {"--on-clash", "rename"});
    const auto set = load("out.wad", Port::zdoom);
    EXPECT_EQ(colour_of(set, "A"), 20);
    EXPECT_EQ(colour_of(set, "B"), 21);
    EXPECT_EQ(colour_of(set, "TX"), 30);
    EXPECT_EQ(colour_of(set, new_name(outcome, "texture", "TX")), 31);
}

TEST_F(Merge, OtherLumpsAreCarriedAndAPaletteClashes) {
    const auto a =
        pack_of("A", 20).text("CREDITS", "a").patches({{"TROOA1", 1}}, "SS_START", "S_END");
    const auto b = pack_of("B", 21).lump("PLAYPAL", Bytes(palette_bytes, 9));
    EXPECT_THAT(merge(a, b).rules(), ElementsAre("palette-clash"));
    ASSERT_EXITS(merge(a, b, {"--on-clash", "rename"}), 0);
    EXPECT_EQ(load().palette(), distinct_palette());
    const doom::Wad out = wad();
    EXPECT_EQ(out.find("CREDITS")->text(), "a");
    EXPECT_EQ(out.find("TROOA1")->section, doom::Section::sprites);
}

TEST_F(Merge, ListOfAnotherIwadIsOneFindingAndYieldsToRealChanges) {
    const auto walls = [](LumpName patch) {
        std::vector<TextureDef> all = stock_walls();
        for (int i = 0; i < 200; ++i)
            all.push_back(wall(LumpName(fmt::format("T{}", i)), patch));
        return all;
    };
    put("base.wad", tiny_game(walls("P1")));
    std::vector<TextureDef> changed = walls("P2");
    changed.back() = wall("T199", "Q");
    const auto real = WadBuilder().textures(changed).patches({{"Q", 20}});
    const Outcome outcome = merge(real, WadBuilder().textures(walls("P2")));
    ASSERT_EXITS(outcome, 0);
    EXPECT_THAT(outcome.rules(), ElementsAre("list-for-other-iwad"));
    EXPECT_EQ(colour_of(load(), "T199"), 20);
    EXPECT_EQ(colour_of(load(), "T0"), 2);

    const Outcome disputed = merge(real, WadBuilder().textures(walls("P3")));
    EXPECT_EQ(disputed.status, 1);
    EXPECT_THAT(disputed.rules(), ElementsAre("list-for-other-iwad"));
}

TEST_F(Merge, BadIndexIsAnErrorThatNamesTheTexture) {
    const auto broken = WadBuilder()
                            .list("TEXTURE2", {wall("FINE", "P2"), wall("BROKEN", "Q")})
                            .start_pnames({"P2"})
                            .pnames();
    const Outcome outcome = merge(pack_of("A", 20), broken);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.json()["findings"][0]["objects"], Words{"texture:BROKEN"});
}

TEST_F(Merge, RefusesMoreThan32767Patches) {
    const auto pack = [](char letter) {
        WadBuilder wad;
        TextureDef def{LumpName(std::string(1, letter)), 1, 1};
        const Bytes picture = write_picture(plain_picture(20, 1, 1));
        for (int i = 0; i < 16400; ++i) {
            def.patches.push_back({LumpName(letter + std::to_string(i))});
            wad.lump(*def.patches.back().patch, picture);
        }
        return wad.list("TEXTURE2", {def}).pnames();
    };
    const Outcome outcome = merge(pack('A'), pack('B'));
    EXPECT_THAT(outcome.err, HasSubstr("32,767 patches"));
    EXPECT_FALSE(exists(folder / "out.wad"));
}

TEST_F(Merge, ListsCountEvenInsideAnUnclosedSection) {
    const auto pack = WadBuilder()
                          .lump("PP_START")
                          .lump("Q", write_picture(plain_picture(21)))
                          .textures(stock_with({wall("B", "Q")}));
    ASSERT_EXITS(merge(pack_of("A", 20), pack), 0);
    EXPECT_EQ(colour_of(load(), "A"), 20);
    EXPECT_EQ(colour_of(load(), "B"), 21);
}

TEST_F(Merge, NeedsABaseAndWholeInputs) {
    EXPECT_THAT(merge(pack_of("A", 1), WadBuilder().text("TEXTURE1", "junk")).err,
                HasSubstr("b.wad:TEXTURE1: cut off"));
    EXPECT_THAT(bare({"merge", "a.wad", "-o", "out.wad"}).err, HasSubstr("--base is required"));
}

bool mentions(const Outcome& outcome, std::string_view kind, LumpName name) {
    return outcome.out.find(fmt::format("\"{}\"", object(kind, name).text())) != std::string::npos;
}

// Names and colours come from small stocks, so that packs collide in every way.
WadBuilder any_pack() {
    const auto any_of = [](std::initializer_list<LumpName> names) {
        return names.begin()[any_between(0, names.size() - 1)];
    };
    WadBuilder::Colours patches{{"Q", any_between(20, 22)}, {"R", any_between(20, 22)}};
    if (any_between(0, 2) == 0)
        patches.emplace_back(any_of({"P2", "P4", "P6"}), any_between(20, 22));
    std::vector<TextureDef> own;
    WadBuilder::Colours flats;
    for (int count = any_between(2, 5); count > 0; --count) {
        own.push_back(wall(any_of({"A", "B", "C", "D", "E", "STONE", "FIREBLU2", "SW1WOOD"}),
                           any_of({"Q", "R", "P2", "P4"})));
        flats.emplace_back(any_of({"F", "G", "H", "I", "FLOOR"}), any_between(30, 31));
    }
    const std::vector<TextureDef> walls = stock_with(own);
    std::vector<doom::Animation> animations = doom::stock_animations();
    if (const std::size_t stock = stock_walls().size(); walls.size() > stock + 1)
        animations.push_back({Surface::wall, walls[stock].name, walls.back().name});
    return WadBuilder().textures(walls).patches(patches).flats(flats).animated(animations);
}

RC_GTEST_PROP(MergeProperty, RandomPacksKeepEveryLook, ()) {
    const PackFolder packs;
    const Words files{"a.wad", "b.wad", "c.wad"};
    for (const std::string& file : files)
        packs.put(file, any_pack());
    const Outcome outcome =
        packs.wadtex({"merge", "a.wad", "b.wad", "c.wad", "-o", "out.wad", "--on-clash", "rename"});
    RC_LOG() << outcome;
    RC_ASSERT(outcome.status == 0);

    const auto stock = packs.load("base.wad");
    const auto merged = packs.load();
    for (const std::string& file : files) {
        const auto alone = packs.load(file);
        const auto check = [&](Surface surface, LumpName name) {
            const LumpName now = new_name(outcome, name_of(surface), name, file);
            RC_LOG() << file << ' ' << name << ' ' << now << '\n';
            RC_ASSERT(merged.knows(surface, now));
            // What a pack leaves as the base has it, another pack may change or animate.
            if (colour_of(alone, name, surface) != colour_of(stock, name, surface))
                RC_ASSERT(colour_of(merged, now, surface) == colour_of(alone, name, surface));
            if (!stock.knows(surface, name) && !mentions(outcome, "frame", now))
                RC_ASSERT(frames_shown(merged, now, 6, surface) ==
                          frames_shown(alone, name, 6, surface));
        };
        for (const LumpName name : names_of(alone))
            check(Surface::wall, name);
        for (const doom::Texture& flat : alone.flats())
            check(Surface::flat, flat.name());
    }
}

// Plays a demo of a few tics on MAP01, which loads the lists and draws them.
Outcome start_engine(const Scratch& folder, const std::string& engine, const std::string& wad) {
    Bytes demo{109, 2, 1, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0};
    demo.resize(demo.size() + 3 * 4);
    demo.push_back(128);
    folder.write("demo.lmp", demo);
    Words line{"SDL_VIDEODRIVER=dummy",
               "SDL_AUDIODRIVER=dummy",
               "HOME=" + folder.path().string(),
               "timeout",
               "60",
               "/usr/games/" + engine,
               "-nosound",
               "-iwad",
               freedoom2,
               "-file",
               wad,
               "-playdemo",
               "demo.lmp"};
    // Chocolate Doom would wait for a key on its closing screen, and for a click on an error.
    if (engine == "chocolate-doom")
        line.insert(line.end(),
                    {"-nogui", "-extraconfig", folder.write("extra.cfg", "show_endoom 0\n")});
    return run_program(folder, "env", line);
}

TEST_F(Merge, ResultStartsInRealEngines) {
    if (!exists(freedoom2) || !exists(Path("/usr/games/chocolate-doom")))
        GTEST_SKIP() << "needs the packages freedoom, chocolate-doom and dsda-doom";
    base = freedoom2;
    const auto a = WadBuilder().list("TEXTURE2", {wall("A", "Q")}).pnames().patches({{"Q", 20}});
    const auto b = WadBuilder()
                       .textures({wall("AASHITTY", "Q"), wall("B1", "Q"), wall("B2", "Q")})
                       .patches({{"Q", 21}})
                       .flats({{"NUKAGE1", 1}, {"NUKAGE2", 2}, {"NUKAGE3", 3}}, "F_START")
                       .animated({{Surface::wall, "B1", "B2"}});
    ASSERT_EXITS(merge(a, b), 0);
    for (const char* engine : {"chocolate-doom", "dsda-doom"})
        ASSERT_EXITS(start_engine(folder, engine, "out.wad"), 0);
    EXPECT_NE(start_engine(folder, "chocolate-doom", "b.wad").status, 0);
}

} // namespace
} // namespace mw::test
