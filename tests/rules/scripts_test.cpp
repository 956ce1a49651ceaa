#include "snapshot.hpp"

#include "support/doom_wads.hpp"

namespace mw::test {
namespace {

RuleCase con_script(const std::string& text, const std::string& dialect = "eduke32") {
    return {"conc check GAME.CON --dialect " + dialect, {{"GAME.CON", text}}};
}

RuleCase def_script(const std::string& text, const std::string& target = "eduke32") {
    return {"conc check duke3d.def --target " + target,
            {{"duke3d.def", text}, {"a.kvx", ""}, {"b.kvx", ""}}};
}

// {} in `text` counts from 0.
std::string many_times(int times, std::string_view text) {
    std::string all;
    for (int i = 0; i < times; ++i)
        all += fmt::format(fmt::runtime(text), i);
    return all;
}

// `text` after a whole game, whose pistol fires every 6 tics.
RuleCase ded_script(const std::string& text, const std::string& command = "check mod.ded") {
    const std::string game = R"(Sprite { ID = "PISG" }
State { ID = "NULL"; Tics = -1; Next state = "NULL"; }
State { ID = "GUN"; Sprite = "PISG"; Tics = 1; Action = "A_WeaponReady"; Next state = "GUN"; }
* State { ID = "GUNUP"; Action = "A_Raise"; Next state = "GUNUP"; }
* State { ID = "GUNDOWN"; Action = "A_Lower"; Next state = "GUNDOWN"; }
* State { ID = "GUN1"; Tics = 6; Action = "A_FirePistol"; Next state = "GUN2"; }
* State { ID = "GUN2"; Tics = 0; Action = "A_ReFire"; Next state = "GUN"; }
* State { ID = "FLASH"; Tics = 3; Action = ""; Next state = "NULL"; }
Values { Weapon Info { 1 { Type = "clip"; Per shot = "1"; Up = "GUNUP";
    Down = "GUNDOWN"; Ready = "GUN"; Atk = "GUN1"; Flash = "FLASH"; } } })";
    return {"conc " + command, {{"game.ded", game}, {"mod.ded", "Include \"game.ded\";\n" + text}}};
}

TEST_F(Rules, script_files) {
    fires("missing-include", con_script("include GAME2.CON"));
    fires("include-cycle", con_script("include GAME.CON"));
    fires("script-too-large", con_script("actor 1\n" + many_times(2001, "ifdead\n")));
    fires("script-too-large", con_script(many_times(5001, "define D{0} U{0}\n")));
    fires("missing-file", def_script(R"(voxel "c.kvx" { tile 1 })"));
    fires("file-name-case",
          {"conc check duke3d.def", {{"duke3d.def", "voxel a.kvx { tile 1 }"}, {"A.kvx", ""}}});
    fires("byte-order-mark", con_script("\xEF\xBB\xBF"
                                        "define X 1"));
    fires("script-not-loaded",
          {"conc check mod", {{"mod/duke3d.def", ""}, {"mod/part.con", "state a spawn B ends"}}});
}

TEST_F(Rules, con) {
    fires("syntax-error", con_script("actor 1 sizeto 4 fall enda"));
    fires("unknown-keyword", con_script("actor 1\nifded fall\nenda"));
    fires("keyword-of-other-port", con_script("gamevar x 0 0", "jfduke"));
    fires("undefined-name", con_script("define LIZARD 1 actor LIZRAD spawn EGG enda"));
    fires("number-out-of-range", con_script("actor 1 sound 450 enda", "jfduke"));
    fires("unclosed-block", con_script("actor 1 ifdead { fall enda"));
    fires("glued-word", con_script("actor 1 ifdead {fall } enda"));
    fires("extra-argument", con_script("actor 1 sizeto 4 4 4 enda"));
    fires("misplaced-statement", con_script("state s exit ends"));
    fires("unmatched-closer", con_script("actor 1 fall ends"));
    fires("else-without-if", con_script("actor 1 ifdead fall fall else killit enda"));
    fires("empty-branch", con_script("actor 1 { ifdead } enda", "jfduke"));
    fires("unreachable-code", con_script("fall killit"));
    fires("wrong-label-kind", con_script("define X 5 actor 1 0 action X enda"));
    fires("defined-twice", con_script("define X 1\ndefine X 2"));
    fires("unusable-name", con_script("define fall 5\nvar 2nd"));
    fires("malformed-number", con_script("define X 1.9"));
    fires("malformed-time", con_script("definelevelname 0 0 a.map 1:45 01:00 A"));
    fires("text-too-long", con_script("definesound 1 much_too_long.voc 0 0 0 0 0", "jfduke"));
    fires("table-full", con_script(many_times(4100, "define D{} 0\n"), "jfduke"));
    fires("table-full", con_script(many_times(2000, "var v{}\n")));
    fires("table-full", con_script("actor 1\n" + many_times(33000, "fall\n") + "enda", "jfduke"));
    fires("startup-length", con_script("gamestartup" + many_times(26, " {}") + "\r\n", "1.5"));
    fires("not-writable", con_script("state s set xdim 1 ends"));
    fires("unknown-member", con_script("var x state s set x sprite[].picnm ends"));
    fires("dos-file-handling", con_script("define X 1", "1.5"));
}

TEST_F(Rules, def) {
    fires("syntax-error", def_script(R"(voxel "a.kvx" { tile1 5 })"));
    fires("unknown-keyword",
          def_script("voxle \"a.kvx\" { tile 1 }\nvoxel \"b.kvx\" { tile 2 scael 2 }"));
    fires("keyword-of-other-port", def_script("copytile 1 { tile 2 }", "jfduke"));
    fires("undefined-name", def_script("define PIG 1\ndummytile PIGG 8 8"));
    fires("number-out-of-range", def_script("dummytile 40000 8 8"));
    fires("unclosed-block", def_script(R"(voxel "a.kvx" { tile 1)"));
    fires("tile-bound-twice", def_script("voxel \"a.kvx\" { tile 1 }\nvoxel \"b.kvx\" { tile 1 }"));
    fires("voxel-without-tile", def_script(R"(voxel "a.kvx" { tile0 1 })"));
    fires("too-many-voxels", def_script(many_times(2050, "voxel \"a.kvx\" {{ tile {} }}\n")));
    fires("reversed-range", def_script(R"(voxel "a.kvx" { tile0 5 tile1 1 })"));
}

TEST_F(Rules, ded) {
    fires("not-a-number", ded_script(R"(State Mods "GUN1" { Tics = 2.5 })"));
    fires("unknown-key", ded_script(R"(State Mods "GUN1" { Ticks = 2 })"));
    fires("stray-text", ded_script(R"(Stat { ID = "A" })"));
    fires("mods-without-target", ded_script(R"(State Mods "GUN9" { Tics = 2 })"));
    fires("zero-tic-loop", ded_script(R"(State Mods "GUN" { Tics = 0 })"));
    fires("zero-tic-loop", ded_script(R"(State Mods "GUN1" { Tics = 0 })"));
    fires("undefined-state", ded_script(R"(State Mods "FLASH" { Next state = "NUL" })"));
    fires("undefined-sprite", ded_script(R"(State Mods "GUN" { Sprite = "NONE" })"));
    fires("undefined-action", ded_script(R"(State Mods "GUN1" { Action = "A_FirePistl" })"));
    fires("unreachable-state", ded_script(R"(State Mods "GUN1" { Next state = "GUN" })"));
    fires("weapon-never-ready", ded_script(R"(State Mods "GUN" { Action = "" })"));
    fires("weapon-never-lowered", ded_script(R"(State Mods "GUNDOWN" { Action = "" })"));
    fires("flash-never-ends", ded_script(R"(State Mods "FLASH" { Next state = "FLASH" })"));
    fires("flash-out-of-step", ded_script(R"(State Mods "GUN1" { Action = "A_FirePlasma" })"));
    fires("action-not-modelled",
          ded_script(R"(State Mods "GUN1" { Action = "A_Explode" })", "weapon mod.ded pistol"));

    RuleCase with_art =
        ded_script(R"(State Mods "GUN1" { Frame = 1 })", "check mod.ded --base art.wad");
    const Bytes picture = doom::write_picture(plain_picture(1));
    with_art.files.emplace_back(
        "art.wad", WadBuilder().lump("S_START").lump("PISGA0", picture).lump("S_END").bytes());
    fires("missing-sprite-frame", with_art);
}

} // namespace
} // namespace mw::test
