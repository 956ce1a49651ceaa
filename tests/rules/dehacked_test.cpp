#include "snapshot.hpp"

#include "support/doom_maps.hpp"

namespace mw::test {
namespace {

// Enough of a game for pictures and sounds to be looked up.
InputFile game_with_sprites() {
    const Bytes picture = doom::write_picture(plain_picture(1));
    WadBuilder game = tiny_game();
    game.lump("STCFN087", picture)
        .lump("DSPISTOL")
        .lump("SS_START")
        .lump("PISGA0", picture)
        .lump("SS_END");
    return {"game.wad", game.bytes()};
}

RuleCase deh_patch(const std::string& text, const std::string& target = "mbf21") {
    return {"conc check a.deh --base game.wad --target " + target,
            {{"a.deh", "Patch File for DeHackEd v3.0\n\n" + text}, game_with_sprites()}};
}

TEST_F(Rules, dehacked_lines) {
    fires("patch-signature-missing",
          {"conc check a.deh --target vanilla", {{"a.deh", "# Mine\n"}}});
    fires("text-too-long", deh_patch("Text 4 8\nExitWay out!\n", "vanilla"));
    fires("stray-text", deh_patch("Thing 82\nMass = 1\nThing 83\n\nMass = 2\n"));
    fires("syntax-error", deh_patch("Thing 82\nMass=1\n"));
    fires("unknown-key not-a-number", deh_patch("Thing 82\nHitpoints = 1\nMass = 1.5\n"));
    fires("undefined-name", deh_patch("Thing 82\nBits = SOLD\n"));
    fires("undefined-action", deh_patch("[CODEPTR]\nFrame 14 = A_FirePistol\n"));
    fires("number-out-of-range", deh_patch("Thing 500\nMass = 1\n", "vanilla"));
}

TEST_F(Rules, dehacked_tables) {
    fires("too-many-args", deh_patch("Frame 14\nArgs1 = 1\n"));
    fires("bfg-cells-mismatch",
          deh_patch("Misc 0\nBFG Cells/Shot = 30\n\nWeapon 6\nAmmo per shot = 20\n"));
    fires("thing-type-taken", deh_patch("Thing 82\nID # = 3001\n", "vanilla"));
    fires("patched-lump-missing", deh_patch("Text 6 3\npistolpew\n", "vanilla"));
    fires("message-too-wide", deh_patch("[STRINGS]\nQUITMSG = " + std::string(41, 'W') + "\n"));
    fires("misplaced-action", deh_patch("[CODEPTR]\nFrame 14 = Chase\n"));
    fires("unknown-pickup", deh_patch("Thing 82\nBits = SPECIAL\n"));
    fires("undefined-state", deh_patch("Frame 14\nNext frame = 5000\n"));
    fires("zero-tic-loop", deh_patch("Frame 13\nDuration = 0\nNext frame = 13\n"));
    fires("undefined-sprite", deh_patch("Frame 886\nSprite number = 300\n"));
    fires("missing-sprite-frame", deh_patch("Text 4 4\nCOLULAMP\n"));

    doom::Map map = doom_rooms(3);
    map.things.push_back({.position = {200, 64}, .type = 2028});
    fires("thing-picture-missing", {"mapcheck a.wad --base game.wad",
                                    {{"a.wad", map_wad(map).bytes()}, game_with_sprites()}});
}

} // namespace
} // namespace mw::test
