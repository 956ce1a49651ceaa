// Seeded patches, with the engines as judges. MODWRIGHT_PATCHES says how many to try in each.

#include "fixture.hpp"

#include "base/text.hpp"

#include <cstdlib>
#include <random>

namespace mw::test {
namespace {

// Stands still in MAP01 and fires the pistol, so that its frames and the puff's are all drawn.
Bytes firing_demo(bool is_vanilla) {
    constexpr std::size_t mbf21_options = 44;
    Bytes demo{109, 0, 1, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0};
    if (!is_vanilla) {
        demo = {221, 29, 'M', 'B', 'F', 230, 0, 0, 1, 1, 0, 0};
        Bytes options{1, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 128, 0, 1, 1, 0, 1, 0, 23};
        options.resize(mbf21_options);
        demo.insert(demo.end(), options.begin(), options.end());
        demo.push_back(1);
        demo.resize(demo.size() + 31); // No other players.
    }
    for (int tic = 0; tic < 70; ++tic) {
        demo.resize(demo.size() + (is_vanilla ? 3 : 4));
        demo.push_back(1);
    }
    demo.push_back(0x80);
    return demo;
}

// Two edits, each harmless or fatal, and perhaps written so that an engine misses it.
std::string seeded_patch(unsigned seed) {
    std::mt19937 random(seed);
    const auto pick = [&](const Lines& choices) { return choices[random() % choices.size()]; };
    std::string text = pick({patch_header, patch_header, patch_header, patch_header, "# Mine\n"});
    for (const Lines& frames : {Lines{"13", "14", "15"}, Lines{"94", "95"}}) {
        const std::string heading = pick({"Frame ", "Frame ", "Frame ", "frame "});
        text += heading + pick(frames) + "\n";
        text += pick({"", "", "", " Unknown 2 = 0\n", "# A comment\n"});
        const std::string edit = pick({"Duration=5", "Duration=3", "Next frame=900000", "Args2=1",
                                       "Sprite number=200", "Sprite number=0", "Unknown 2=4"});
        const std::size_t equals = edit.find('=');
        text += edit.substr(0, equals) + pick({" = ", " = ", " = ", "="}) + edit.substr(equals + 1);
        text += "\n\n";
    }
    return text + pick({"", "", "", "Text 4 4\nPUFFNONE\n", "Text 4 4\nPUFFTFOG\n",
                        "Text 17 20\nlevel 1: entrywaylevel 1: a long hall\n",
                        "Thing 2\nSplash group = -1\n"});
}

class Engines : public Dehacked {
protected:
    void compare(const std::string& engine, const std::string& target, const Lines& options) const {
        folder.write("play.lmp", firing_demo(target == "vanilla"));
        folder.write("play.cfg",
                     "show_endoom 0\nrender_wipescreen 0\nfullscreen 0\nuse_fullscreen 0\n"
                     "videomode \"Software\"\nscreen_resolution \"320x200\"\n");
        Lines command{"HOME=" + folder.path().string(),
                      "SDL_VIDEODRIVER=dummy",
                      "SDL_AUDIODRIVER=dummy",
                      "timeout",
                      "60",
                      engine,
                      "-iwad",
                      freedoom2.string(),
                      "-nosound",
                      "-timedemo",
                      "play.lmp",
                      "-deh",
                      "a.deh"};
        command.insert(command.end(), options.begin(), options.end());
        const char* const asked = std::getenv("MODWRIGHT_PATCHES");
        const unsigned count = parse_number<unsigned>(asked != nullptr ? asked : "").value_or(8);
        std::set<bool> outcomes;
        for (unsigned seed = 0; seed < count; ++seed) {
            const std::string text = seeded_patch(seed);
            folder.write("a.deh", text);
            const Outcome played = run_program(folder, "env", command);
            const bool finished =
                (played.out + played.err).find("gametics in") != std::string::npos;
            const Outcome checked =
                run(folder, "conc",
                    {"check", "a.deh", "--base", freedoom2.string(), "--target", target});
            EXPECT_EQ(checked.status, finished ? 0 : 1) << text << checked;
            outcomes.insert(finished);
        }
        EXPECT_EQ(outcomes.size(), 2U) << "the engine should play some and refuse some";
    }
};

TEST_F(Engines, chocolate_doom_stops_on_the_patches_with_errors) {
    SKIP_WITHOUT_FILE(freedoom2);
    SKIP_WITHOUT_FILE("/usr/games/chocolate-doom");
    compare("/usr/games/chocolate-doom", "vanilla",
            {"-nogui", "-noblit", "-extraconfig", "play.cfg"});
}

TEST_F(Engines, dsda_doom_stops_on_the_patches_with_errors) {
    SKIP_WITHOUT_FILE(freedoom2);
    SKIP_WITHOUT_FILE("/usr/games/dsda-doom");
    compare("/usr/games/dsda-doom", "mbf21", {"-config", "play.cfg"});
}

} // namespace
} // namespace mw::test
