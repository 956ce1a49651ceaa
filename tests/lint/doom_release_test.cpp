#include "lint/doom_release.hpp"

#include "base/text.hpp"
#include "game/doom/level_order.hpp"
#include "image/png.hpp"
#include "lint/doom_map.hpp"
#include "lint/least_target.hpp"
#include "lint/rules/doom/checks.hpp"
#include "support/doom_releases.hpp"
#include "support/expect.hpp"
#include "support/verdicts.hpp"

namespace mw::test {
namespace {

using Port::boom;
using Port::complevel_vanilla;
using Port::mbf21;
using Port::vanilla;
using Port::zdoom;

std::shared_ptr<const doom::Mod> mod_of(const Release& release, Port port,
                                        const DoomGame* game = nullptr) {
    static const doom::Wad first(Blob({"doom1.wad"}, tiny_iwad({"E1M1", "E1M2"})));
    static const doom::Wad second(Blob({"doom2.wad"}, tiny_iwad()));
    const doom::Wad own = release.wad();
    return std::make_shared<const doom::Mod>(
        doom::Mod::Files{{own.find("E1M1") != nullptr ? first : second}, {own}, {{own}}},
        target_of(port), game);
}

Findings findings_in(const Release& release, Port port, const DoomGame* game = nullptr) {
    const auto mod = mod_of(release, port, game);
    Findings findings = lint::check_doom_release(*mod);
    for (const doom::FoundMap& found : mod->maps())
        append(findings, lint::check_doom_map(read_map(found), found, true));
    // How the maps play is tested elsewhere.
    for (const doom::Checks* checks : {&doom::progress_checks, &doom::placement_checks})
        std::erase_if(findings, [&](const Finding& finding) {
            return std::ranges::count(checks->group.rules, finding.rule) > 0;
        });
    return findings;
}

// "error sprite-frame-skipped, warning ...".
std::string verdict_on(const Release& release, Port port, const DoomGame* game = nullptr) {
    return listed(verdicts(findings_in(release, port, game)));
}

Release release_of(const doom::Map& map, doom::LumpName name = "MAP01") {
    return Release().add_map(name, map);
}

doom::Map hall_holding(std::initializer_list<int> types) {
    doom::Map map = doom_hall();
    for (const int type : types)
        map.things.push_back(
            {.position = {40.0 * double(map.things.size()) + 60, 104}, .type = type});
    return map;
}

Release with_umapinfo(std::string_view text) {
    return release_of(doom_hall()).add("UMAPINFO", text);
}

TEST(DoomRelease, ASoundOneHasNoFindings) {
    for (const Port port : {vanilla, complevel_vanilla, boom, mbf21, zdoom})
        EXPECT_EQ(verdict_on(release_of(doom_hall()), port), "");
}

TEST(DoomRelease, SpritesAreJudgedAsEachEngineMergesThem) {
    const std::string invalid = "error sprite-name-invalid";
    const std::string lacking = "error sprite-rotations-missing";
    const std::string twice = "error sprite-rotation-twice";
    const std::tuple<std::vector<std::string>, std::string, std::string> cases[] = {
        {{"TROOA1", "TROOA2A8"}, "", ""},
        {{"TROOA0"}, "", ""},
        {{"TROOA2", "TROOA8"}, "", ""},
        {{"BAR1A0", "BAR1A0"}, "", ""},
        {{"BAR1C1", "BAR1C0"}, "", ""},
        {{"ZZZZA1", "ZZZZD0"}, "", ""},
        {{"BAR1C1", "BAR1C2C8"}, lacking, lacking},
        {{"BAR1D0"}, "error sprite-frame-skipped", ""},
        {{"BAR1A1"}, twice, ""},
        {{"TROOA2"}, twice, ""},
        {{"TROO_OLD"}, invalid, invalid},
        {{"TROOA"}, invalid, invalid},
        {{"TROOA9"}, invalid, "warning sprite-name-invalid"},
        {{"TROOa1"}, invalid, invalid},
        {{"trooa1"}, invalid, ""}};
    for (const auto& [names, in_vanilla, in_ports] : cases) {
        const Release release = Release().add_sprites(names);
        EXPECT_EQ(verdict_on(release, vanilla), in_vanilla) << listed(names);
        EXPECT_EQ(verdict_on(release, mbf21), in_ports) << listed(names);
        EXPECT_EQ(verdict_on(release, zdoom), "");
    }
}

TEST(DoomRelease, OnlyZdoomDrawsAPngSprite) {
    const Bytes png = write_png(std::vector<Rgba>(4), 2);
    const Release release =
        release_of(hall_holding({2035})).add("SS_START").add("BAR1A0", png).add("SS_END");
    EXPECT_EQ(verdict_on(release, vanilla), "error picture-unreadable");
    EXPECT_EQ(verdict_on(release, mbf21), "error picture-unreadable");
    EXPECT_EQ(verdict_on(Release(release).replace("THINGS", write_things(doom_hall())), mbf21),
              "warning picture-unreadable");
    EXPECT_EQ(verdict_on(release, zdoom), "");
}

TEST(DoomRelease, OnlyVanillaQuitsOnAPictureThatLeavesTheScreen) {
    for (const Bytes& picture : {screen_picture(426, 200), screen_picture(320, 200, 0, 1)}) {
        const Release release = Release().add("INTERPIC", picture);
        EXPECT_EQ(verdict_on(release, vanilla), "error picture-off-screen");
        EXPECT_EQ(verdict_on(release, complevel_vanilla), "warning picture-off-screen");
        EXPECT_EQ(verdict_on(release, mbf21), "");
    }
    EXPECT_EQ(verdict_on(Release().add("INTERPIC", screen_picture(300, 200, -20)), vanilla), "");
}

TEST(DoomRelease, VanillaQuitsOnAPictureThatLeavesTheStatusBar) {
    const auto verdict = [](const char* name, const Bytes& picture) {
        return verdict_on(Release().add(name, picture), vanilla);
    };
    EXPECT_EQ(verdict("STFST01", screen_picture(24, 29, 0, 1)), "error picture-off-screen");
    EXPECT_EQ(verdict("STFST01", screen_picture(24, 29, 0, -2)), "");
    EXPECT_EQ(verdict("STBAR", screen_picture(320, 33)), "error picture-off-screen");
    EXPECT_EQ(verdict("STBAR", screen_picture(320, 32)), "");
}

TEST(DoomRelease, SoundsAndMusic) {
    EXPECT_EQ(verdict_on(Release().add("DSPISTOL", doom_sound(11025)).add("DSSHOTGN"), vanilla),
              "");
    EXPECT_EQ(verdict_on(Release().add("DSUNUSED", doom_sound(0)), vanilla), "");
    EXPECT_EQ(verdict_on(Release().add("DSPISTOL", doom_sound(0)), mbf21),
              "warning sound-rate-zero");
    EXPECT_EQ(verdict_on(Release().add("DSPISTOL", doom_sound(11025, 101)), mbf21),
              "warning audio-unplayable");
    EXPECT_EQ(verdict_on(Release().add("D_RUNNIN", "OggS").add("D_STALKS", "IMPM"), mbf21), "");
    EXPECT_EQ(verdict_on(Release().add("D_RUNNIN", "la la la"), mbf21), "warning audio-unplayable");
}

TEST(DoomRelease, UmapinfoTakesWhatThePortsTake) {
    for (const char* text :
         {"", "// none\r\n/* open", "map map01{LevelName=\"a \\\"b\\\"\"label=clear partime=0x1E}",
          "MAP MAP01 { author = \"a\", 1.5, true, word intertext = \"a\", \"\" endpic = \"\" }",
          "MAP MAP01 { episode = clear episode = \"M_EPI1\", \"Halls\", \"h\" music = \"d_stalks\" "
          "}",
          "MAP MAP01 { bossaction = clear bossaction = fatso, 23, 666 bossaction = Deh_Actor_249, "
          "11, 0 }",
          "MAP MAP77 { skytexture = \"NOSUCH\" next = \"MAP99\" }",
          "MAP MAP01 { skytexture = \"NOSUCH\" } MAP MAP01 { }"}) {
        EXPECT_EQ(verdict_on(with_umapinfo(text), mbf21), "") << text;
    }
    for (const char* text :
         {"\xEF\xBB\xBFMAP MAP01 { }", "MAP MAP01 { }\x1A", "# note", "MAP \"MAP01\" { }",
          "MAP MAP1 { }", "MAP E1M1 { }", "MAP MAP01 \"Hall\" { }", "MAP MAP01 {",
          "MAP MAP01 { music = D_STALKS }", "MAP MAP01 { music = \"D_RUNNING\" }",
          "MAP MAP01 { partime = 1.5 }", "MAP MAP01 { partime = 08 }", "MAP MAP01 { endgame = 1 }",
          "MAP MAP01 { intertext = \"a\", }", "MAP MAP01 { intertext = \"a\" \"b\" }",
          "MAP MAP01 { levelname = \"a\"; }", "MAP MAP01 { next = \"MAP2\" }",
          "MAP MAP01 { bossaction = Mancubus, 23, 666 }"}) {
        EXPECT_EQ(verdict_on(with_umapinfo(text), mbf21), "error map-info-syntax") << text;
        EXPECT_EQ(verdict_on(with_umapinfo(text), vanilla), "") << text;
    }
}

TEST(DoomRelease, AMistakeInMapInfoHasItsLineAndColumn) {
    const Findings findings =
        findings_in(with_umapinfo("MAP MAP01\r\n{\r\n  music = D_STALKS\r\n}"), mbf21);
    ASSERT_EQ(findings.size(), 1);
    EXPECT_EQ(findings[0].text_position->line, 3);
    EXPECT_EQ(findings[0].text_position->column, 11);
}

TEST(DoomRelease, AMissingNameWeighsAsMuchAsThePortsMissIt) {
    const std::pair<const char*, const char*> cases[] = {
        {"skytexture = \"PSKY\"", "error"},  {"exitpic = \"FLOOR\"", "error"},
        {"endpic = \"NOSUCH\"", "error"},    {"levelpic = \"NOSUCH\"", "warning"},
        {"levelpic = \"PLAYPAL\"", "error"}, {"music = \"NOSUCH\"", "warning"},
        {"enterpic = \"NOSUCH\"", "note"}};
    for (const auto& [setting, severity] : cases)
        EXPECT_EQ(verdict_on(with_umapinfo(fmt::format("MAP MAP01 {{ {} }}", setting)), mbf21),
                  fmt::format("{} map-info-name-missing", severity));
    EXPECT_EQ(
        verdict_on(with_umapinfo("MAP MAP02 { enterpic = \"NOSUCH\" endgame = true }"), mbf21),
        "error map-info-name-missing");
    EXPECT_EQ(verdict_on(with_umapinfo("MAP MAP01 { interbackdrop = \"FLOOR\" }"), mbf21), "");
}

TEST(DoomRelease, TheChainOfLevelsIsFollowedToItsEnd) {
    const auto with_last = [](const doom::Map& last, std::string_view text) {
        return verdict_on(with_umapinfo(text).add_map("MAP40", last), mbf21);
    };
    const std::string onward = "MAP MAP01 { next = \"MAP40\" }";
    EXPECT_EQ(with_last(doom_hall(), onward), "error next-level-missing");
    EXPECT_EQ(with_last(doom_hall(), onward + "MAP MAP40 { endcast = true }"), "");
    EXPECT_THAT(with_last(doom_rooms(3), onward), testing::Not(testing::HasSubstr("next-level")));
    EXPECT_EQ(with_last(doom_hall(), ""), "warning next-level-missing");
    EXPECT_EQ(verdict_on(with_umapinfo("MAP MAP01 { nextsecret = \"MAP50\" }"), mbf21),
              "note next-level-missing");
    EXPECT_EQ(verdict_on(with_umapinfo("MAP MAP50 { episode = \"M_EPI1\" }"), mbf21),
              "error next-level-missing");
}

TEST(DoomRelease, OnlyZdoomReadsMapinfo) {
    const auto verdict = [](std::string_view text, Port port = zdoom) {
        return verdict_on(release_of(doom_hall()).add("MAPINFO", text), port);
    };
    EXPECT_EQ(verdict("map MAP01 \"a\" { sky1 = \"SKY1\", 0.5 next = \"EndGameC\" nojump }"), "");
    EXPECT_EQ(verdict("; Hexen's\nmap 1 \"a\"\nsky1 NOSUCH 0\nnext MAP02"),
              "warning map-info-name-missing");
    EXPECT_EQ(verdict("map MAP01 \"a\"\nnext endgame\n{\npic INTERPIC\n}\nepisode MAP77\noptional"),
              "");
    EXPECT_EQ(verdict("map MAP01 \"a\" { next = \"MAP77\" }"), "error next-level-missing");
    for (const char* text : {"map MAP01 \"a\" {", "}", "include \"nosuch.txt\"",
                             "map MAP01 \"a\" {\n music \"D_RUNNIN\" }"}) {
        EXPECT_EQ(verdict(text), "error map-info-syntax") << text;
        EXPECT_EQ(verdict(text, mbf21), "") << text;
    }
}

TEST(DoomRelease, TheSkyComesFromTheMapInfoThatThePortReadsOrElseFromTheGame) {
    const auto plain = mod_of(Release(), mbf21);
    EXPECT_EQ(sky_of(*plain, "MAP11"), "SKY1");
    EXPECT_EQ(sky_of(*plain, "MAP12"), "SKY2");
    EXPECT_EQ(sky_of(*plain, "MAP21"), "SKY3");
    EXPECT_EQ(sky_of(*mod_of(Release(), mbf21, &doom1_game), "E4M2"), "SKY4");
    EXPECT_EQ(sky_of(*mod_of(Release(), mbf21, &heretic_game), "E4M2"), "SKY1");
    const Release both = Release()
                             .add("MAPINFO", "defaultmap\nsky1 DAWN 0\nmap MAP01 \"a map\"")
                             .add("UMAPINFO", "MAP map01 { skytexture = \"dusk\" }");
    EXPECT_EQ(sky_of(*mod_of(both, zdoom), "MAP01"), "DAWN");
    EXPECT_EQ(sky_of(*mod_of(both, boom), "MAP01"), "DUSK");
    EXPECT_EQ(sky_of(*mod_of(both, vanilla), "MAP01"), "SKY1");
}

TEST(DoomRelease, ASectorSpecialStopsVanillaOnlyWhereAPlayerComes) {
    doom::Map map = doom_hall();
    map.sectors[add_square(map, {0, 256}, 64)].special = 6;
    EXPECT_EQ(verdict_on(release_of(map), vanilla), "note unknown-sector-special");
    map.sectors.back().special = 0;
    map.sectors[1].special = 6;
    EXPECT_EQ(verdict_on(release_of(map), vanilla), "error unknown-sector-special");
    EXPECT_EQ(verdict_on(release_of(map), complevel_vanilla), "warning unknown-sector-special");
    EXPECT_EQ(verdict_on(release_of(map), mbf21), "");
}

TEST(DoomRelease, NoPlayerStandsInAShallowRecess) {
    doom::Map map = doom_hall();
    map.sectors[2].special = 72;
    for (Vec2& vertex : map.vertices)
        vertex.x = std::min(vertex.x, 2.0 * doom_room_side + 16);
    EXPECT_EQ(verdict_on(release_of(map), vanilla), "warning unknown-sector-special");
}

TEST(DoomRelease, ADoorsSpecialOnAWallStopsVanilla) {
    doom::Map map = doom_hall();
    map.lines[6].special = {31};
    EXPECT_EQ(verdict_on(release_of(map), vanilla), "error door-without-sector");
    EXPECT_EQ(verdict_on(release_of(map), mbf21), "warning door-without-sector");
    map.lines[0].special = {1};
    map.sectors[1].heights.ceiling = 0; // Now the wall is a door's track.
    EXPECT_EQ(verdict_on(release_of(map), vanilla), "warning door-without-sector");
}

TEST(DoomRelease, VanillaHasRoomFor64Scrollers) {
    for (const int count : {64, 65}) {
        doom::Map map = doom_hall();
        add_scrollers(map, count);
        EXPECT_EQ(verdict_on(release_of(map), vanilla),
                  count > 64 ? "error too-many-scrollers" : "");
        EXPECT_EQ(verdict_on(release_of(map), boom), "");
    }
}

TEST(DoomRelease, ThingsOfLaterStandards) {
    const Release release = release_of(hall_holding({5001, 14101, 32000, -28630}));
    EXPECT_EQ(verdict_on(release, mbf21), "note needs-id24");
    EXPECT_EQ(count(findings_in(release, vanilla), Severity::error), 3);
}

TEST(DoomRelease, ThingsThatScriptsDefineAreLeftOutAndTheSummarySaysSo) {
    for (const char* script : {"DECORATE", "ZSCRIPT", "DECOHACK"}) {
        const Release release = release_of(hall_holding({7000})).add(script, "// things");
        EXPECT_EQ(verdict_on(release, mbf21), "");
        EXPECT_EQ(lint::doom_release_gaps(*mod_of(release, mbf21)).size(), 1);
    }
}

TEST(DoomRelease, StartsForMultiplayerAreAllOrNothing) {
    EXPECT_EQ(verdict_on(release_of(hall_holding({2, 3, 4, 11, 11, 11, 11})), mbf21), "");
    EXPECT_EQ(verdict_on(release_of(hall_holding({2})), mbf21), "warning too-few-starts");
    EXPECT_EQ(verdict_on(release_of(hall_holding({11, 11, 11})), mbf21), "warning too-few-starts");
}

TEST(DoomRelease, AMonsterOfDoom2CutsTheFirstGamesThingsShort) {
    doom::Map map = hall_holding({66});
    EXPECT_EQ(verdict_on(release_of(map, "E1M1"), vanilla), "warning monster-of-doom2");
    std::ranges::reverse(map.things);
    EXPECT_EQ(verdict_on(release_of(map, "E1M1"), vanilla), "error monster-of-doom2");
    EXPECT_EQ(verdict_on(release_of(map, "E1M1"), mbf21), "warning monster-of-doom2");
}

TEST(DoomRelease, HereticHasItsOwnThingsKeysAndSpecials) {
    const auto verdict = [](doom::Map map, int special) {
        map.lines[1].special = {special};
        map.sectors[1].special = 15;
        return verdict_on(release_of(map, "E1M1"), vanilla, &heretic_game);
    };
    EXPECT_EQ(verdict(hall_holding({73, 90, 1203, 56}), 28), "");
    EXPECT_EQ(verdict(hall_holding({13}), 28), "warning key-missing");
    EXPECT_EQ(verdict(hall_holding({3001}), 99), "error unknown-thing");
    EXPECT_EQ(verdict(doom_hall(), 117), "warning special-needs-boom");
}

TEST(DoomRelease, HexenAndStrifeAreNotJudgedAsDoom) {
    doom::Map map = hall_holding({7000});
    map.sectors[1].special = 200;
    map.lines[1].special = {193, {5}};
    EXPECT_EQ(verdict_on(release_of(map), vanilla, &strife_game), "");
    map.format = doom::MapFormat::hexen;
    map.lines[2].special = {74, {2}};
    EXPECT_EQ(verdict_on(release_of(map), vanilla, &hexen_game), "");
    EXPECT_THAT(lint::doom_release_gaps(*mod_of(Release(), vanilla, &hexen_game)),
                testing::ElementsAre(testing::HasSubstr("Hexen's things")));
}

TEST(DoomRelease, ExtendedNodesAreReadAndChecked) {
    const Bytes nodes = extended_nodes(doom_hall());
    Release release = release_of(doom_hall()).replace("NODES", tagged("XNOD", nodes));
    EXPECT_EQ(verdict_on(release, mbf21), "");
    EXPECT_EQ(verdict_on(release, vanilla), "error nodes-unusable");
    const doom::Wad wad = release.wad();
    const doom::NodeTree tree = nodes_of(find_maps(wad)[0], doom_hall());
    EXPECT_EQ(tree.sector_at(doom_hall(), {300, 64}), 2);

    const ByteView cut = ByteView(nodes).first(nodes.size() - 10);
    for (const Bytes& damaged : {tagged("XNOD", cut), tagged("ZNOD", nodes), tagged("XGLN", nodes)})
        EXPECT_EQ(verdict_on(release.replace("NODES", damaged), mbf21), "error nodes-unusable");
}

TEST(DoomRelease, ThePortsTakeASegOnNoSideForOneOnTheBack) {
    const doom::Wad wad = release_of(doom_hall()).wad();
    const std::vector<doom::Seg> segs =
        nodes_of(find_maps(wad)[0], read_map(find_maps(wad)[0])).segs;
    const auto on_a_back = std::ranges::find(segs, 1, &doom::Seg::side) - segs.begin();
    constexpr int words_a_seg = 6;
    const Release release =
        release_of(doom_hall()).set_word("SEGS", words_a_seg * on_a_back + 4, 2);
    EXPECT_EQ(verdict_on(release, mbf21), "");
    EXPECT_EQ(verdict_on(release, vanilla), "error nodes-unusable");
}

TEST(DoomRelease, BlockmapAndReject) {
    const Release sound = release_of(doom_hall());
    Release vast = sound;
    vast.lump("BLOCKMAP").resize(80'000, 0xFF);
    EXPECT_EQ(verdict_on(vast, vanilla), "");
    EXPECT_EQ(verdict_on(vast.set_word("BLOCKMAP", 4, 32768), vanilla), "error blockmap-unusable");
    EXPECT_EQ(verdict_on(vast, mbf21), "");
    EXPECT_EQ(verdict_on(Release(sound).set_word("BLOCKMAP", 41, 999), mbf21),
              "error blockmap-unusable");
    EXPECT_EQ(verdict_on(Release(sound).replace("BLOCKMAP", {}).replace("REJECT", {}), mbf21), "");
    EXPECT_EQ(verdict_on(Release(sound).remove("BLOCKMAP"), mbf21), "warning no-nodes");
    EXPECT_EQ(verdict_on(Release(sound).insert_before("BLOCKMAP", "NOTES", Bytes(20)), mbf21),
              "error map-lump-misplaced");
    EXPECT_EQ(verdict_on(Release(sound).add("NOTES", Bytes(20)), mbf21), "");
}

TEST(DoomRelease, ATranslucentLineMayNameATable) {
    doom::Map map = doom_hall();
    map.lines[0].special = {260};
    panel_of(map, 0, doom::Part::middle).texture = "MYTRAN";
    EXPECT_EQ(verdict_on(release_of(map), boom), "error unknown-texture");
    EXPECT_EQ(verdict_on(release_of(map).add("MYTRAN", Bytes(65536)), boom), "");
}

TEST(DoomRelease, TheLeastTargetIsNamedWithTheFeatureThatNeedsIt) {
    const auto least = [](const Release& release) {
        const lint::LeastTarget target = lint::least_target(*mod_of(release, mbf21));
        return std::pair(target.standard, target.needed_by);
    };
    using testing::HasSubstr;
    using testing::Pair;
    doom::Map map = doom_hall();
    EXPECT_THAT(least(with_umapinfo("MAP MAP01 { levelname = \"a\" }")),
                Pair(DoomStandard::vanilla, ""));
    EXPECT_THAT(least(release_of(map).add("INTERPIC", screen_picture(426, 200))),
                Pair(DoomStandard::boom, HasSubstr("INTERPIC")));
    map.lines[0].special = {242};
    EXPECT_THAT(least(release_of(map)), Pair(DoomStandard::boom, "line special 242 in MAP01"));
    map.sectors[1].special = 0x1000;
    EXPECT_THAT(least(release_of(map)), Pair(DoomStandard::mbf21, HasSubstr("sector special")));
    map.lines[1].special = {2048};
    EXPECT_THAT(least(release_of(map)), Pair(DoomStandard::id24, HasSubstr("2048")));
}

// Chocolate Doom plays the first two of these, and quits on the third.
TEST(DoomRelease, ARisingFloorOverflowsOnlyIfALateNeighbourIsHigherThanThe22nd) {
    const auto with_tall_pillar = [](int tall) {
        doom::Map map = doom_hall();
        map.lines[4].special = {18, {7}};
        map.sectors[1].tags = {7};
        for (int pillar = 0; pillar < 7; ++pillar)
            map.sectors[add_square(map, {136.0 + 16 * pillar, 8}, 8, 1)].heights.floor =
                pillar == tall ? 16 : 8;
        return verdict_on(release_of(map), vanilla);
    };
    EXPECT_EQ(with_tall_pillar(-1), "");
    EXPECT_EQ(with_tall_pillar(5), "");
    EXPECT_EQ(with_tall_pillar(6), "error too-many-neighbours");
}

TEST(DoomRelease, AKeyMayComeFromZDoomsScriptsInAMapOfDoomsFormat) {
    doom::Map map = doom_hall();
    map.lines[0].special = {26};
    EXPECT_EQ(verdict_on(release_of(map), zdoom), "warning key-missing");
    EXPECT_EQ(verdict_on(release_of(map).add("DECORATE", ""), zdoom), "note key-missing");
    EXPECT_EQ(verdict_on(release_of(map).add("DECORATE", ""), mbf21), "warning key-missing");
}

} // namespace
} // namespace mw::test
