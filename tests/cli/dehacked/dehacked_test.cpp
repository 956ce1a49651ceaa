#include "fixture.hpp"

#include <algorithm>

namespace mw::test {
namespace {

struct Verdicts {
    std::string text;
    Lines in_vanilla;
    Lines in_ports;
};

TEST_F(Dehacked, each_engine_reads_lines_its_own_way) {
    const Lines stray{"warning stray-text"};
    const Verdicts cases[] = {
        {"Thing 12 (Imp)\r\n# Tougher\r\nhit points = 90\r\n\r\nAmmo 0\r\nMax ammo = 9\r\n",
         {},
         {}},
        {"thing 82\nMass = 1\n", stray, {}},
        {"Thing 82\nID #=7\nMass  = 1\n",
         {"warning thing-type-taken"},
         {"warning syntax-error", "warning syntax-error"}},
        {"Thing 82\n Mass = 1\nSpeed = 2\nHeight = 3\n", {}, stray},
        {"Thing 82\nMass = 1\nThing 83\nMass = 2\n", stray, stray},
        {"Thing 82\nMass = 0x10\n", {"warning not-a-number"}, {}},
        {"Thing 82\nMass = 010\n", {}, {"warning not-a-number"}},
        {"Thing 82\nBits = SOLID|SHADOW\n", {"warning not-a-number"}, {}},
        {"Thing 82\nHitpoints = 5\n", {"warning unknown-key"}, {"warning unknown-key"}},
        {"Thing 500\nMass = 1\n", {"warning number-out-of-range"}, {}},
        {"Frame 966\nSprite number = 1\n", {"error number-out-of-range"}, {}},
        {"Text 17 19\nlevel 1: entrywaylevel 1: a long way\n", {}, {}},
        {"Text 17 20\nlevel 1: entrywaylevel 1: a long hall\n", {"error text-too-long"}, {}},
        {"# *allow-long-strings*\nText 4 9\nExitWay\r\nout!!\n", {}, {}},
        {"# *allow-extended-strings*\n[STRINGS]\nHUSTR_1=A\nOB_IMP=B\n",
         {},
         {"warning syntax-error", "note syntax-error"}},
        {"Text 4 3\nExitAway\n", stray, stray},
        {"[CODEPTR]\nFRAME 14 = FireShotgun\n# Next\nFRAME 15 = Light1\n",
         {"warning keyword-of-other-port"},
         stray},
        {"[STRINGS]\nHUSTR_1 = A \\\n  hall\n\nHUSTR_2 = B\n\n[PARS]\npar 1 45\n",
         {"note keyword-of-other-port", "note keyword-of-other-port"},
         {}},
    };
    const auto sorted = [](Lines lines) {
        std::ranges::sort(lines);
        return lines;
    };
    for (const auto& [text, in_vanilla, in_ports] : cases) {
        EXPECT_EQ(sorted(faults("vanilla", text)), sorted(in_vanilla)) << text;
        EXPECT_EQ(faults("mbf21", text), in_ports) << text;
    }
}

TEST_F(Dehacked, a_mistake_has_its_line_and_column) {
    folder.write("a.bex", patch_header + "Thing 12\nBits = SOLID+SHOTABLE\n");
    const nlohmann::json finding = tool("conc", {"check", "a.bex"}).json().at("findings").at(0);
    EXPECT_EQ(finding.at("line"), 5);
    EXPECT_EQ(finding.at("column"), 14);
    EXPECT_THAT(finding.at("message").get<std::string>(), testing::HasSubstr("SHOOTABLE"));
}

TEST_F(Dehacked, only_vanilla_needs_the_signature) {
    for (const std::string& start : Lines{"# Mine\n" + patch_header, "\xEF\xBB\xBF" + patch_header,
                                          "Patch File for DeHackEd v3.0 \n", ""}) {
        folder.write("a.deh", start);
        EXPECT_EQ(faults_in(tool("conc", {"check", "a.deh", "--target", "vanilla"})),
                  Lines{"error patch-signature-missing"});
        EXPECT_EQ(tool("conc", {"check", "a.deh"}).status, 0);
    }
}

TEST_F(Dehacked, frames_that_stop_the_game_are_errors) {
    const std::pair<std::string, std::string> cases[] = {
        {"Frame 886\nDuration = 4\nNext frame = 88600\n", "undefined-state"},
        {"Frame 13\nDuration = 0\nNext frame = 13\n", "zero-tic-loop"},
        {"Weapon 1\nShooting frame = 16\n", "zero-tic-loop"},
        {"Pointer 6 (Frame 14)\nCodep Frame = 176\n", "misplaced-action"},
        {"Frame 886\nSprite number = 300\n", "undefined-sprite"},
        {"Thing 82\nBits = 1\n", "unknown-pickup"},
        {"Thing 12\nAlert sound = 900\n", "number-out-of-range"},
    };
    for (const auto& [text, rule] : cases) {
        EXPECT_EQ(faults("vanilla", text), Lines{"error " + rule}) << text;
        EXPECT_EQ(faults("mbf21", text), Lines{"error " + rule}) << text;
        EXPECT_THAT(faults("zdoom", text), testing::Each(testing::StartsWith("warning"))) << text;
    }
    const std::string lamp_loop = "Frame 886\nDuration = 4\nNext frame = 887\n\n"
                                  "Frame 887\nDuration = 0\nNext frame = 887\n";
    EXPECT_EQ(faults("vanilla", lamp_loop), Lines{"error zero-tic-loop"});
    EXPECT_EQ(faults("mbf21", lamp_loop), Lines{"warning zero-tic-loop"});
}

TEST_F(Dehacked, tricks_that_work_pass) {
    for (const char* text : {
             "Frame 11\nDuration = 0\n\nFrame 12\nDuration = 0\n", // Instant switching.
             "Frame 886\nNext frame = 88600\n",                    // It lasts for ever.
             "Frame 886\nDuration = 0\nNext frame = 886\n", // So does a first one of no tics.
             "Pointer 0 (Frame 886)\nCodep Frame = 14\n",   // Its action never runs.
             "Frame 894\nDuration = 0\nNext frame = 894\n", // Nothing enters it.
         })
        for (const char* target : {"vanilla", "mbf21"})
            EXPECT_EQ(faults(target, text), Lines{}) << text;
}

TEST_F(Dehacked, the_ports_refuse_some_numbers_at_start_up) {
    const std::string args = "Frame 13\nArgs1 = 1\n\n[CODEPTR]\nFrame 13 = ";
    EXPECT_EQ(faults("mbf21", args + "WeaponSound\n"), Lines{});
    EXPECT_THAT(faults("mbf21", args + "A_WeaponSound\n"),
                testing::UnorderedElementsAre("warning undefined-action", "error too-many-args"));
    EXPECT_EQ(faults("boom", args + "WeaponSound\n"), Lines{"warning keyword-of-other-port"});
    const std::string cells = "Misc 0\nBFG Cells/Shot = 30\n\n";
    const std::string per_shot = "Weapon 6\nAmmo per shot = 20\n\n";
    EXPECT_EQ(faults("mbf21", cells + per_shot), Lines{"error bfg-cells-mismatch"});
    EXPECT_EQ(faults("mbf21", per_shot + cells), Lines{});
}

TEST_F(Dehacked, a_file_can_include_another) {
    folder.write("b.bex", "Frame 13\nDuration = 0\nNext frame = 13\n");
    EXPECT_EQ(faults("mbf21", "INCLUDE b.bex\n"), Lines{"error zero-tic-loop"});
    EXPECT_EQ(faults("mbf21", "INCLUDE a.deh\n"), Lines{"error include-cycle"});
}

TEST_F(Dehacked, a_fault_that_no_map_meets_is_a_note) {
    const std::string text = patch_header + "Frame 886\nDuration = 4\nNext frame = 88600\n";
    folder.write("lamp.wad", showing(2028).text("DEHACKED", text).bytes());
    folder.write("barrel.wad", showing(2035).text("DEHACKED", text).bytes());
    EXPECT_EQ(faults_in(tool("conc", {"check", "lamp.wad"})), Lines{"error undefined-state"});
    EXPECT_EQ(faults_in(tool("conc", {"check", "barrel.wad"})), Lines{"note undefined-state"});
    EXPECT_THAT(faults_in(tool("modwright", {"check", "lamp.wad"})),
                testing::Contains("error undefined-state"));
}

TEST_F(Dehacked, its_things_count_in_maps) {
    const std::string text = patch_header + "Thing 82\nID # = 7000\n";
    folder.write("a.deh", text);
    folder.write("bare.wad", showing(7000).bytes());
    folder.write("lump.wad", showing(7000).text("DEHACKED", text).bytes());
    folder.write("gone.wad", showing(2028).text("DEHACKED", text).bytes());
    folder.write("pair/a.wad", showing(7000).bytes());
    folder.write("pair/a.deh", text);
    const auto is_known = [&](Lines arguments) {
        arguments.insert(arguments.end(), {"--target", "vanilla"});
        const Lines rules = tool("mapcheck", arguments).rules();
        return std::ranges::count(rules, "unknown-thing") == 0;
    };
    EXPECT_FALSE(is_known({"bare.wad"}));
    EXPECT_TRUE(is_known({"bare.wad", "--deh", "a.deh"}));
    EXPECT_TRUE(is_known({"lump.wad"}));
    EXPECT_TRUE(is_known({"pair"}));
    EXPECT_FALSE(is_known({"gone.wad"}));
}

TEST_F(Dehacked, a_renumbered_thing_is_drawn_as_before) {
    folder.write("game.wad", tiny_game().bytes());
    const auto shot = [&](const std::string& name, const WadBuilder& wad) {
        folder.write(name + ".wad", wad.bytes());
        tool("render-verify", {"shoot", name + ".wad", "--base", "game.wad", "-o", name});
        const Lines files = folder.files(name);
        const auto png =
            std::ranges::find_if(files, [](auto& file) { return file.ends_with(".png"); });
        return folder.read(Path(name) / files.at(png - files.begin()));
    };
    const std::string barrel = shot("stock", showing(2035));
    EXPECT_NE(shot("unknown", showing(7000)), barrel);
    EXPECT_EQ(shot("patched", showing(7000).text("DEHACKED", "Thing 31\nID # = 7000\n")), barrel);
}

TEST_F(Dehacked, pictures_and_sounds_are_looked_up_in_the_game) {
    SKIP_WITHOUT_FILE(freedoom2);
    const Lines base{"--base", freedoom2.string()};
    const Lines missing{"error missing-sprite-frame"};
    EXPECT_EQ(faults("mbf21", "Text 4 4\nCOLULAMP\n", base), missing);
    EXPECT_EQ(faults("vanilla", "Frame 14\nSprite subnumber = 20\n", base), missing);
    EXPECT_EQ(faults("vanilla", "Frame 14\nSprite subnumber = 20\nDuration = 0\n", base), Lines{});
    EXPECT_EQ(faults("mbf21", "Frame 886\nSprite number = 138\n", base), Lines{});
    EXPECT_EQ(faults("vanilla", "Text 6 3\npistolpew\n", base),
              Lines{"error patched-lump-missing"});
    EXPECT_EQ(faults("mbf21", "[MUSIC]\nrunnin = hall\n", base),
              Lines{"warning patched-lump-missing"});

    // The first game has no super shotgun.
    folder.write("a.wad", showing(82).bytes());
    EXPECT_THAT(faults_in(tool("mapcheck", {"a.wad", "--base", freedoom1.string()})),
                testing::Contains("error thing-picture-missing"));
    EXPECT_THAT(tool("mapcheck", {"a.wad", "--base", freedoom2.string()}).rules(),
                testing::Not(testing::Contains("thing-picture-missing")));
}

TEST_F(Dehacked, prune_keeps_the_flat_that_a_patch_names) {
    folder.write("game.wad", tiny_game().bytes());
    folder.write("pack.wad", WadBuilder().flats({{"STORY", 1}, {"SPARE", 2}}).bytes());
    folder.write("maps.wad", showing(2035).bytes());
    folder.write("a.bex", "[STRINGS]\nBGFLAT06 = STORY\n");
    const Outcome outcome = tool("wadtex", {"prune", "pack.wad", "--maps", "maps.wad", "--base",
                                            "game.wad", "--deh", "a.bex", "-o", "out.wad"});
    ASSERT_EQ(outcome.status, 0) << outcome;
    const doom::Wad pruned(read_file(folder / "out.wad"));
    EXPECT_NE(pruned.find("STORY"), nullptr);
    EXPECT_EQ(pruned.find("SPARE"), nullptr);
}

TEST_F(Dehacked, freedooms_own_patches_pass) {
    SKIP_WITHOUT_FILE(freedoom2);
    for (const Path& game : {freedoom1, freedoom2})
        for (const char* target : {"vanilla", "mbf21"})
            EXPECT_THAT(faults_in(tool("conc", {"check", game.string(), "--target", target})),
                        testing::Each(testing::StartsWith("note")));
}

class PatchedWeapon : public Dehacked {
protected:
    nlohmann::json play(const std::string& text, Lines arguments) const {
        folder.write("a.deh", patch_header + text);
        arguments.insert(arguments.begin(), {"weapon", "a.deh"});
        return tool("conc", arguments).json();
    }
    std::vector<int> shots(const std::string& text, const Lines& arguments) const {
        return play(text, arguments).at("shots").get<std::vector<int>>();
    }
};

TEST_F(PatchedWeapon, fires_as_fast_as_its_frames_say) {
    EXPECT_THAT(
        shots("Frame 13\nDuration = 2\n\nFrame 14\nDuration = 3\n", {"pistol", "--hold", "30"}),
        testing::ElementsAre(2, 11, 20, 29));
}

TEST_F(PatchedWeapon, runs_the_actions_of_mbf21) {
    const std::string burst = "Weapon 1\nShooting frame = 1100\nAmmo per shot = 3\n\n"
                              "Frame 1100\nDuration = 0\nNext frame = 1101\n\n"
                              "Frame 1101\nDuration = 7\nNext frame = 1102\nArgs3 = 3\n\n"
                              "Frame 1102\nDuration = 2\nNext frame = 10\nArgs1 = 1100\n\n"
                              "[CODEPTR]\nFrame 1100 = ConsumeAmmo\nFrame 1101 = "
                              "WeaponBulletAttack\nFrame 1102 = RefireTo\n";
    EXPECT_THAT(shots(burst, {"pistol", "--hold", "60", "--ammo", "10"}),
                testing::ElementsAre(0, 7, 14));
    EXPECT_THAT(shots(burst, {"pistol", "--hold", "60", "--target", "boom"}), testing::IsEmpty());

    // Every other pull of the trigger jumps past the shot.
    const std::string dud =
        "Frame 13\nArgs1 = 15\nArgs2 = 128\n\n[CODEPTR]\nFrame 13 = WeaponJump\n";
    EXPECT_THAT(shots(dud, {"pistol", "--hold", "30"}), testing::ElementsAre(4, 22));
}

TEST_F(PatchedWeapon, spends_ammunition_as_the_target_does) {
    const std::string both_barrels = "Pointer 6 (Frame 14)\nCodep Frame = 36\n";
    const auto left = [&](const std::string& target) {
        const nlohmann::json report =
            play(both_barrels, {"pistol", "--ammo", "1", "--target", target});
        return report.at("timeline").back().at("ammo").get<int>();
    };
    EXPECT_EQ(left("vanilla"), -1);
    EXPECT_EQ(left("mbf21"), 0);
    EXPECT_THAT(shots("", {"chaingun", "--ammo", "1"}), testing::ElementsAre(0));
}

TEST_F(Dehacked, zdoom_takes_sounds_by_name_and_any_action_on_a_weapon) {
    for (const std::string text : {"Thing 12\nDeath sound = weapons/rocklx\n",
                                   "Pointer 6 (Frame 14)\nCodep Frame = 176\n"}) {
        EXPECT_EQ(faults("zdoom", text), Lines{}) << text;
        EXPECT_NE(faults("mbf21", text), Lines{}) << text;
    }
}

TEST_F(Dehacked, a_prompt_must_fit_the_screen) {
    const Bytes picture = doom::write_picture(plain_picture(1, 8, 8));
    folder.write("game.wad", tiny_game()
                                 .lump("STCFN087", picture)
                                 .lump("S_START")
                                 .lump("PISGA0", picture)
                                 .lump("S_END")
                                 .bytes());
    const auto faults_of = [&](const std::string& target, const std::string& text) {
        return faults(target, text, {"--base", "game.wad"});
    };
    const std::string half(30, 'w');
    const std::string strings = "# *allow-extended-strings*\n[STRINGS]\n";
    const std::string wide = "QUITMSG = " + half + "\\\n  " + half + "\n";
    EXPECT_EQ(faults_of("vanilla", strings + wide), Lines{"error message-too-wide"});
    EXPECT_EQ(faults_of("mbf21", strings + wide), Lines{"warning message-too-wide"});
    EXPECT_EQ(faults_of("zdoom", strings + wide), Lines{});
    EXPECT_EQ(faults_of("vanilla", strings + "QUITMSG = " + half + "\\n" + half + "\n"), Lines{});
    EXPECT_EQ(faults_of("vanilla", strings + "QUITMSG2 = " + half + half + "\n"),
              Lines{"warning message-too-wide"});
    EXPECT_EQ(faults_of("vanilla",
                        "# *allow-long-strings*\nText 34 60\ngo ahead and leave. see if i care." +
                            half + half + "\n"),
              Lines{"error message-too-wide"});
}

} // namespace
} // namespace mw::test
