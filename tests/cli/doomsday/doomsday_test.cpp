#include "fixture.hpp"

#include "support/apng.hpp"

namespace mw::test {
namespace {

using Tics = std::vector<int>;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string freedoom = "/usr/share/games/doom/freedoom";

TEST_F(Doomsday, EachFaultHasItsRule) {
    const std::pair<std::string, std::vector<std::string>> cases[] = {
        {"", {}},
        {R"(State Mods "gun" { next  STATE = "gun" } #> State { <# # State {)", {}},
        {R"(Map Info mods "MAP01" if not custom { Sky = "sky1"; })", {}},
        {R"(State Mods "FLASH" { Flags = fullbright | noautolight; Frame = 0x8001 })", {}},
        {R"ded(State Mods "GUN1" { Action = "self.fire(\"x\")" })ded", {}},
        {R"(State Mods "GUNDOWN" { Tics = 0 } State Mods "GUNUP" { Tics = 0 })", {}},
        {R"(State Mods "FLASH" { Next state = "NUL" })", {"undefined-state"}},
        {R"(Thing { ID = "IMP"; Spawn state = "IMP1" })", {"undefined-state"}},
        {R"(State Mods "GUN" { Sprite = "NONE" })", {"undefined-sprite"}},
        {R"(State Mods "GUN1" { Action = "A_FirePistl" })", {"undefined-action"}},
        {R"(State Mods "GUN" { Tics = 0 })", {"zero-tic-loop"}},
        {R"(State Mods "GUN1" { Tics = 0 })", {"zero-tic-loop"}},
        {R"(State Mods "GUN2" { Next state = "GUN1" })", {"weapon-never-ready"}},
        {R"(State Mods "GUN2" { Next state = "NULL" })", {"weapon-never-ready"}},
        {R"(State Mods "GUN1" { Tics = -1 })", {"weapon-never-ready"}},
        {R"(State Mods "GUNUP" { Action = "" })", {"weapon-never-ready"}},
        {R"(State Mods "GUNDOWN" { Action = "" })", {"weapon-never-lowered"}},
        {R"(State Mods "FLASH" { Next state = "FLASH" })", {"flash-never-ends"}},
        {R"(State Mods "GUN1" { Action = "A_FirePlasma" })", {"flash-out-of-step"}},
        {R"(State Mods "GUN1" { Next state = "GUN" })", {"unreachable-state"}},
        {R"(State Mods "GUN9" { Tics = 1 })", {"mods-without-target"}},
        {R"(State Mods "GUN" { Ticks = 1 })", {"unknown-key"}},
        {R"(State Mods "GUN" { Tics = 1.5 })", {"not-a-number"}},
        {R"(State Mods "GUN" { ID = "GUN" })", {"syntax-error"}},
        {R"(Copy State Mods "GUN" { })", {"syntax-error"}},
        {R"(Header { Version = 5; } Sprite { ID = "TROO" })", {"syntax-error"}},
        {R"(Stat { ID = "X"; } Sprite { ID = "TROO" })", {"stray-text"}},
        {R"(Model { Sub { )", {"unclosed-block"}},
        {R"(#> State {)", {"unclosed-block"}},
        {R"(ModelPath "a\")", {"unclosed-block"}},
        {R"(Include "gone.ded")", {"missing-include"}},
        {R"(Include "mod.ded")", {"include-cycle"}},
    };
    for (const auto& [text, rules] : cases)
        EXPECT_EQ(conc({"check", mod(text)}).rules(), rules) << text;
}

TEST_F(Doomsday, IncludesAreRelativeToTheirFileAndMayHangOnTheGame) {
    folder.write("sub/a.ded", R"(IncludeIf Not doom1 "B.DED" IncludeIf -fast "gone.ded")");
    folder.write("sub/b.ded", R"(SkipIf hacx; State Mods "GUN1" { Tics = 010 })");
    const std::string root = mod(R"(Include "sub\a.ded")");
    for (const auto& [game, tics] : {std::pair("doom2", 8), {"doom1", 6}, {"hacx", 6}})
        EXPECT_EQ(conc({"weapon", root, "pistol", "--game", game}).json()["ready_tic"], tics);
}

TEST_F(Doomsday, LineEndingsAndAByteOrderMarkChangeNothing) {
    for (const char* ending : {"\n", "\r\n", "\r"}) {
        folder.write("saved.ded", fmt::format("\xEF\xBB\xBF"
                                              "Include \"game.ded\" # Faster:{}"
                                              "State Mods \"GUN1\" {{ Tics = 2 }}",
                                              ending));
        EXPECT_EQ(conc({"weapon", "saved.ded", "pistol"}).json()["ready_tic"], 2);
    }
}

TEST_F(Doomsday, AnAddOnWithoutItsGameGetsNoError) {
    folder.write("alone.ded",
                 R"(State { ID = "X"; Sprite = "TROO"; Tics = 1; Next state = "PLAY" })");
    const Outcome outcome = conc({"check", "alone.ded"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr("libdoom.pk3"));
}

TEST_F(Doomsday, TheTriggerIsReadOnlyByReadyAndRefire) {
    EXPECT_EQ(conc({"weapon", "game.ded", "pistol", "--hold", "12"}).json()["shots"], (Tics{0, 6}));
    EXPECT_EQ(conc({"weapon", "game.ded", "1", "--presses", "0,2-5,9"}).json()["shots"],
              (Tics{0, 9}));
}

TEST_F(Doomsday, AFlashLosesItsFirstTic) {
    const auto timeline = conc({"weapon", "game.ded", "pistol"}).json()["timeline"];
    EXPECT_EQ(timeline[1]["flash"], "FLASH");
    EXPECT_TRUE(timeline[2]["flash"].is_null());
}

TEST_F(Doomsday, RunningDryPutsTheWeaponAway) {
    const auto json = conc({"weapon", "game.ded", "pistol", "--hold", "99", "--ammo", "2"}).json();
    EXPECT_EQ(json["shots"], (Tics{0, 6}));
    EXPECT_EQ(json["ending"], "put away");
    EXPECT_EQ(json["timeline"].size(), 12 + 16);
}

TEST_F(Doomsday, ABrokenWeaponEndsTheRunNotTheProgram) {
    for (const auto& [text, ending] : {std::pair(R"(State Mods "GUN1" { Tics = 0 })", "hangs"),
                                       {R"(State Mods "GUN2" { Next state = "GUN1" })", "stuck"},
                                       {R"(State Mods "GUN2" { Next state = "NULL" })", "gone"}}) {
        const Outcome outcome = conc({"weapon", mod(text), "pistol"});
        EXPECT_EQ(outcome.json()["ending"], ending);
        EXPECT_EQ(outcome.rules().size(), 1);
    }
}

TEST_F(Doomsday, AnActionThatIsNotModelledIsNamed) {
    const Outcome outcome =
        conc({"weapon", mod(R"(State Mods "GUN1" { Action = "A_Explode" })"), "pistol"});
    EXPECT_THAT(outcome.rules(), ElementsAre("action-not-modelled"));
    EXPECT_EQ(outcome.json()["unmodelled"][0], "A_Explode");
}

TEST_F(Doomsday, TheGraphHasStatesAndJumpsAndNeverReplacesAnInclude) {
    ASSERT_EQ(conc({"weapon", "game.ded", "pistol", "--graph", "gun.dot"}).status, 0);
    EXPECT_THAT(folder.read("gun.dot"),
                HasSubstr(R"(s4 [label="GUN1\nPISG A, 6 tics\nA_FirePistol"];)"));
    EXPECT_THAT(folder.read("gun.dot"), HasSubstr(R"(s5 -> s4 [style=dashed, label="trigger"];)"));
    EXPECT_EQ(conc({"weapon", mod(""), "pistol", "--graph", "game.ded"}).status, 2);
}

TEST_F(Doomsday, TheNineWeaponsKeepTheGamesTiming) {
    SKIP_WITHOUT_DOOMSDAY();
    struct Timing {
        const char* weapon;
        int ammo;
        int period;
        Tics tap;
        int ready;
    };
    for (const Timing& row : {Timing{"fist", 0, 17, {4}, 22},
                              {"pistol", 1, 14, {4}, 19},
                              {"shotgun", 1, 37, {3}, 44},
                              {"supershotgun", 2, 51, {3}, 62},
                              {"chaingun", 1, 4, {0, 4}, 8},
                              {"rocketlauncher", 1, 20, {8}, 20},
                              {"plasma", 1, 3, {0}, 23},
                              {"bfg", 40, 40, {30}, 60},
                              {"chainsaw", 0, 4, {0, 4}, 8}}) {
        const auto json = conc({"weapon", libdoom, row.weapon, "--hold", "1"}).json();
        EXPECT_EQ(json["ammo_per_shot"], row.ammo) << row.weapon;
        EXPECT_DOUBLE_EQ(json["shots_per_minute"], 2100.0 / row.period) << row.weapon;
        EXPECT_EQ(json["shots"], row.tap) << row.weapon;
        EXPECT_EQ(json["ready_tic"], row.ready) << row.weapon;
    }
}

TEST_F(Doomsday, TheBfgWaitsForANewPress) {
    SKIP_WITHOUT_DOOMSDAY();
    // Released for A_ReFire on tic 40, and down again before A_WeaponReady on tic 60.
    EXPECT_EQ(conc({"weapon", libdoom, "bfg", "--presses", "0,50-70"}).json()["shots"], Tics{30});
}

TEST_F(Doomsday, OfTheShippedSetsOnlyDoom64HasFaults) {
    SKIP_WITHOUT_DOOMSDAY();
    for (const char* game : {"libdoom.pk3", "libheretic.pk3", "libhexen.pk3"})
        EXPECT_THAT(conc({"check", doomsday_data + game}).rules(), IsEmpty()) << game;
    const std::vector<std::string> rules = conc({"check", doomsday_data + "libdoom64.pk3"}).rules();
    EXPECT_EQ(std::ranges::count(rules, "undefined-state"), 3);
    EXPECT_EQ(std::ranges::count(rules, "flash-never-ends"), 0);
}

TEST_F(Doomsday, AnAddOnLoadsOnTopOfTheGameInBase) {
    SKIP_WITHOUT_DOOMSDAY();
    folder.write("fast.ded",
                 R"(State Mods "CHAIN1" { Tics = 2 } State Mods "CHAIN2" { Tics = 2 })");
    EXPECT_THAT(conc({"check", "fast.ded", "--base", libdoom}).rules(), IsEmpty());
    EXPECT_EQ(conc({"weapon", "fast.ded", "chaingun", "--hold", "40", "--base", libdoom})
                  .json()["shots"]
                  .size(),
              20);
}

TEST_F(Doomsday, SpriteFramesAreSoughtInTheWads) {
    SKIP_WITHOUT_DOOMSDAY();
    EXPECT_THAT(conc({"check", libdoom, "--base", freedoom + "2.wad"}).rules(), IsEmpty());
    const Outcome outcome = conc({"check", libdoom, "--base", freedoom + "1.wad"});
    EXPECT_THAT(outcome.rules(), Contains("missing-sprite-frame"));
    EXPECT_THAT(outcome.out, HasSubstr("no WAD has SHT2 A"));
}

TEST_F(Doomsday, TheChaingunPlaysFromFreedoom) {
    SKIP_WITHOUT_DOOMSDAY();
    EXPECT_EQ(conc({"weapon", libdoom, "chaingun", "-o", "gun.png"}).status, 2);
    ASSERT_EQ(
        conc({"weapon", libdoom, "chaingun", "-o", "gun.png", "--base", freedoom + "2.wad"}).status,
        0);
    Tics tics;
    for (const ApngFrame& frame : read_apng(read_file(folder / "gun.png").bytes())) {
        tics.push_back(frame.tics);
        EXPECT_EQ(frame.tics_per_second, 35);
    }
    EXPECT_THAT(tics, ElementsAre(4, 4, 1));
}

} // namespace
} // namespace mw::test
