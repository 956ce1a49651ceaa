// `modwright check` finds an error in a release if, and only if, a real engine fails to play it.
// MODWRIGHT_EDITS="FIRST COUNT" tries other seeds.

#include "edits.hpp"

#include "base/text.hpp"
#include "support/run.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace mw::test {
namespace {

struct Engine {
    Path program;
    std::string target;
    std::vector<std::string> options; // The release follows the last.
    Bytes demo_header;
    std::size_t turn_bytes;
};

constexpr std::uint8_t ultra_violence = 3;

Engine chocolate_doom() {
    return {"/usr/games/chocolate-doom",
            "vanilla",
            {"-nogui", "-noblit", "-extraconfig", "play.cfg", "-dehlump", "-merge"},
            {109, ultra_violence, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0},
            1};
}

Engine dsda_doom() {
    constexpr std::size_t compatibility_flags = 23;
    constexpr std::size_t places_for_players = 32;
    ByteWriter header;
    header.append(Bytes{221, 0x1D, 'M', 'B', 'F', 0xE6, 0, ultra_violence, 1, 1, 0, 0});
    header.append(Bytes{1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 128, 0, 1, 1, 0, 1, 0}); // Defaults.
    header.u8(compatibility_flags);
    header.append(Bytes(compatibility_flags));
    header.u8(1);
    header.append(Bytes(places_for_players - 1));
    return {"/usr/games/dsda-doom", "mbf21", {"-config", "play.cfg", "-file"}, header.finish(), 2};
}

// In each of two maps: turns round, runs east, uses the switch and clicks through the intermission.
Bytes demo_for(const Engine& engine) {
    constexpr int use = 2;
    constexpr int end_of_demo = 0x80;
    ByteWriter out;
    out.append(engine.demo_header);
    const auto add_tics = [&](int count, int run, int turn, int buttons) {
        for (int tic = 0; tic < count; ++tic) {
            out.u8(run);
            out.append(Bytes(engine.turn_bytes)); // No strafing, and no fraction of a turn.
            out.u8(turn);
            out.u8(buttons);
        }
    };
    for (int map = 0; map < 2; ++map) {
        add_tics(8, 0, 32, 0);
        add_tics(36, 50, 0, 0);
        for (int click = 0; click < 7; ++click) {
            add_tics(1, 0, 0, use);
            add_tics(2, 0, 0, 0);
        }
    }
    out.u8(end_of_demo);
    return out.finish();
}

Outcome play(const Engine& engine, const Scratch& folder) {
    folder.write("play.lmp", demo_for(engine));
    folder.write("play.cfg", "show_endoom 0\nrender_wipescreen 0\nfullscreen 0\nuse_fullscreen 0\n"
                             "videomode \"Software\"\nscreen_resolution \"320x200\"\n"
                             "window_width 320\nwindow_height 240\n");
    std::vector<std::string> words{"-i",
                                   "HOME=" + folder.path().string(),
                                   "SDL_VIDEODRIVER=dummy",
                                   "SDL_AUDIODRIVER=dummy",
                                   "/usr/bin/timeout",
                                   "-s",
                                   "KILL",
                                   "60",
                                   "/usr/bin/prlimit",
                                   "--cpu=5",
                                   "--core=0",
                                   engine.program,
                                   "-iwad",
                                   freedoom2,
                                   "-nosound",
                                   "-timedemo",
                                   "play.lmp"};
    words.insert(words.end(), engine.options.begin(), engine.options.end());
    words.emplace_back("release.wad");
    return run_program(folder, "/usr/bin/env", words);
}

std::pair<unsigned, unsigned> seeds_to_try() {
    const char* setting = std::getenv("MODWRIGHT_EDITS");
    const std::vector<std::string_view> words = split_words(setting != nullptr ? setting : "0 8");
    return {parse_number<unsigned>(words.at(0)).value(),
            parse_number<unsigned>(words.at(1)).value()};
}

void compare_with(const Engine& engine) {
    if (!exists(engine.program) || !exists(freedoom2))
        GTEST_SKIP() << "needs the packages freedoom and " << engine.program.filename();
    const auto [first, count] = seeds_to_try();
    unsigned failures = 0;
    for (unsigned seed = first; seed < first + count; ++seed) {
        const Scratch folder;
        const EditedRelease edited = edited_release(seed);
        folder.write("release.wad", edited.release.bytes());
        const Outcome played = play(engine, folder);
        const std::string said = played.out + played.err;
        const bool has_finished = said.find("gametics in") != said.npos;
        const Outcome checked = run(
            folder, "modwright",
            {"check", "release.wad", "--quick", "--base", freedoom2, "--target", engine.target});
        EXPECT_EQ(checked.status, has_finished ? 0 : 1)
            << "seed " << seed << ": " << edited.edit << '\n'
            << checked << "The engine ended with " << played.status << ": "
            << said.substr(said.size() - std::min<std::size_t>(said.size(), 160));
        failures += has_finished ? 0 : 1;
    }
    fmt::print("{} failed on {} of {} edits\n", engine.program.filename().string(), failures,
               count);
}

TEST(Engines, ChocolateDoomAgrees) {
    compare_with(chocolate_doom());
}

TEST(Engines, DsdaDoomAgrees) {
    compare_with(dsda_doom());
}

} // namespace
} // namespace mw::test
